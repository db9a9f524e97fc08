"""Checking whole scripts: findings and their silences, fixes, and the choice of site."""

import pytest

import hpcsite
from hpcsite.model.edits import apply

PERLMUTTER = "#!/bin/bash\n#SBATCH -A m0000 -C gpu -q regular -t 30\n#SBATCH -N 1 --gpus-per-node=4\n"
POLARIS = (
    "#!/bin/bash -l\n#PBS -A abc\n#PBS -q debug\n#PBS -l select=1\n#PBS -l walltime=00:30:00\n"
    "#PBS -l filesystems=home\ncd $PBS_O_WORKDIR\n"
)
SUMMIT = "#!/bin/bash\n#BSUB -P ABC123\n#BSUB -W 0:30\n#BSUB -nnodes 1\njsrun -n 6 -a 2 -c 6 -g 1 ./app  # shared\n"
TOO_BIG = "srun -n 400 ./app"


def serious(text, site="perlmutter", **more):
    return [
        (each.severity, each.rule) for each in hpcsite.check(text, site, **more).findings if each.severity != "note"
    ]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (TOO_BIG, [("error", "step-does-not-fit")]),
        (f"for f in *.in; do {TOO_BIG}; done", [("error", "step-does-not-fit")]),
        ("srun -n ${N:-400} ./app", [("warning", "step-does-not-fit")]),
        (f'if [ "$MACHINE" = big ]; then {TOO_BIG}; fi', [("warning", "step-does-not-fit")]),
        ("srun -n $1 ./app", []),
        (f"{TOO_BIG}  # hpcsite: ignore step-does-not-fit", []),
        (f"# hpcsite: ignore gpus-idle, step-does-not-fit\n{TOO_BIG}", []),
        (f"# hpcsite: ignore step-does-not-fit\ndate\n{TOO_BIG}", [("error", "step-does-not-fit")]),
        (f"{TOO_BIG}\n# hpcsite: ignore-file step-does-not-fit", []),
        ("#sbatch --dependency=afterany:1 next.slurm\nsrun -n 4 ./app", []),
        ("#sbatch --exclusive\nsrun -n 4 ./app", [("warning", "misspelt-directive")]),
        ("#sbatch -J name\nsrun -n 4 ./app", [("warning", "misspelt-directive")]),
        ("export CUDA_VISIBLE_DEVICES=$SLURM_LOCALID\nsrun -n 4 ./app", [("warning", "rank-expanded-early")]),
        ("srun -n 4 bash -c 'CUDA_VISIBLE_DEVICES=$SLURM_LOCALID ./app'", []),
        (
            "srun -n 4 --gpus-per-task=1 bash -c 'CUDA_VISIBLE_DEVICES=$SLURM_LOCALID ./app'",
            [("warning", "gpu-index-not-visible")],
        ),
        ("export OMP_NUM_THREADS=2\nsrun -n 4 -c 1 --cpu-bind=cores ./app", []),
    ],
)
def test_findings_and_silences(body, expected):
    assert serious(f"{PERLMUTTER}{body}\n") == expected


@pytest.mark.parametrize(
    ("site", "text", "expected"),
    [
        ("polaris", f"{POLARIS}srun -n 4 ./app\n", [("warning", "unsupported-launcher")]),
        (
            "polaris",
            f"{POLARIS}export CUDA_VISIBLE_DEVICES=0\nmpiexec -n 4 --ppn 4 ./app\n",
            [("warning", "gpus-idle")],
        ),
        ("polaris", POLARIS.replace("\n", "\r\n"), [("error", "dos-line-endings")]),
        ("perlmutter", "#!/bin/bash\r\ndate\r\n", [("error", "dos-line-endings")]),
        ("perlmutter", "date\r\n", []),
        ("perlmutter", PERLMUTTER.replace("-q regular -t 30", "-p regular -t 4:00:00"), []),
        (
            "frontier",
            "#!/bin/bash\n#SBATCH -A a -N 1 -t 9\nexport OMP_NUM_THREADS=2\nsrun -n 2 ./a\n",
            [("warning", "threads-exceed-cpus")],
        ),
        ("summit", SUMMIT.replace("-a 2", "-a 1").replace("-W", "-o /gpfs/alpine/abc/out\n#BSUB -W"), []),
    ],
)
def test_findings_on_other_sites(site, text, expected):
    assert serious(text, site) == expected


def test_what_comes_at_submission_counts():
    bare = "#!/bin/bash\n#SBATCH -A m0000 -t 10 -N 1\nsrun -n ${RANKS:?} ./app\n"
    assert serious(bare) == [("error", "missing-option")]
    assert serious(bare, submit_options="-C cpu") == []
    assert serious(bare, submit_options="-C cpu", variables={"RANKS": 999}) == [("error", "step-does-not-fit")]
    assert serious(bare, ignore=["missing-option"]) == []


def test_a_pasted_line_is_resolved_inside_the_salloc_above_it():
    pasted = "salloc -A m0000 -C gpu -q interactive -t 30 -N 2 --gpus-per-node=4\nsrun -n {} --gpus-per-task=1 ./app\n"
    assert serious(pasted.format(8)) == []
    assert hpcsite.check(pasted.format(9), "perlmutter").status == "error"


def test_an_unchecked_script_is_never_called_clean(cli, tmp_path):
    (tmp_path / "job.sh").write_text(f"{PERLMUTTER}$LAUNCHER ./app\n")
    ran = cli("check --site perlmutter", tmp_path / "job.sh")
    assert ran.status == 0 and "not checked" in ran.out and ": ok" not in ran.out
    assert cli("check --site perlmutter --format json", tmp_path / "job.sh").json["files"][0]["status"] == "partial"


def test_fix_makes_the_smallest_edit_once(cli, tmp_path):
    path = tmp_path / "job.lsf"
    original = SUMMIT.encode() + b"# caf\xe9, with no line end"
    path.write_bytes(original)
    path.chmod(0o750)
    assert "+#BSUB -alloc_flags gpumps" in cli("check --site summit --diff", path).out
    assert path.read_bytes() == original and cli("check --site summit --strict", path).status == 1
    assert cli("check --site summit --fix --strict", path).status == 0
    mended = original.replace(b"jsrun", b"#BSUB -alloc_flags gpumps\njsrun")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (mended, 0o750)
    assert "fixed" not in cli("check --site summit --fix", path).out and path.read_bytes() == mended


def test_fix_goes_on_until_nothing_safe_is_left():
    clean = f"{PERLMUTTER}srun -n 4 ./app\n"
    saved = "\ufeff" + clean.replace("#SBATCH -N", "#SBATCH \u2013N").replace("\n", "\r\n")
    assert hpcsite.fix(saved, "perlmutter").text == clean


def test_one_fault_on_several_lines_is_one_finding_that_mends_them_all():
    indented = PERLMUTTER.replace("#SBATCH", "  #SBATCH")
    [finding] = hpcsite.check(indented, "perlmutter").findings
    assert (finding.rule, finding.severity) == ("directive-ignored", "error") and "on line 3" in finding.why
    assert apply(indented, finding.fixes[0].edits) == PERLMUTTER


def test_a_fix_that_changes_the_job_is_only_offered():
    text = PERLMUTTER.replace("regular -t 30", "debug -t 60")
    written = hpcsite.fix(text, "perlmutter")
    assert written.text == text and written.report.findings[0].fixes[0].edits


def test_the_site_is_taken_from_the_surest_sign(monkeypatch, tmp_path):
    def chosen(text):
        report = hpcsite.check(f"#!/bin/bash\n#SBATCH -N 1\n{text}\n")
        return report.site.id, report.site_from

    monkeypatch.chdir(tmp_path)
    assert chosen("") == ("", None)
    assert chosen("cd /pscratch/sd/a") == ("perlmutter", "signs in the script")
    monkeypatch.setenv("NERSC_HOST", "perlmutter")
    assert chosen("") == ("perlmutter", "this machine")
    (tmp_path / ".hpcsite.yaml").write_text("site: Tursa\n")
    assert chosen("") == ("tursa", "the settings")
    monkeypatch.setenv("HPCSITE_SITE", "lumi")
    assert chosen("") == ("lumi", "HPCSITE_SITE")
    assert chosen("# hpcsite: site=frontier") == ("frontier", "a comment in the script")
    assert hpcsite.detect_site().id == "lumi" and hpcsite.detect_site(search_path=()) is None


def test_with_no_site_the_scheduler_s_own_rules_still_apply():
    assert serious("#!/bin/bash\n#SBATCH --mem=1.5G\nsrun ./app\n", None) == [("error", "invalid-option-value")]
    assert hpcsite.check("#!/bin/bash\n#SBATCH --mem=2G\nsrun ./app\n").status == "partial"


def test_a_stale_limit_says_so_and_a_finding_says_where_to_report(cli, tmp_path):
    (tmp_path / "job.sh").write_text(PERLMUTTER.replace("regular -t 30", "debug -t 60"))
    assert "may have changed" not in cli("check --site perlmutter --on 2026-12-25", tmp_path / "job.sh").prose
    later = cli("check --site perlmutter --on 2030-01-01", tmp_path / "job.sh").prose
    assert "may have changed" in later and "wrong fact?" in later


def test_a_syntax_error_behind_a_carriage_return_is_said_to_be_the_converted_texts():
    text = "#!/bin/bash\n#SBATCH -t 60\n./app\n}\n"
    said = [
        [each.message for each in hpcsite.check(version).findings if each.rule == "shell-syntax"]
        for version in (text, text.replace("\n", "\r\n"))
    ]
    assert said == [["the shell does not expect `}` here"], ["with Unix line ends, the shell does not expect `}` here"]]
