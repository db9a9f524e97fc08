"""Where each general rule speaks, how loudly, and where it holds its tongue.

A row gives the site, the directives (one a line, split at `;`), the body, and the severity: None for silence.
"""

import pytest

import hpcsite

HEADERS = {
    "perlmutter": ("#SBATCH", "-A m0000;-q regular;-t 1:00:00"),
    "satori": ("#SBATCH", "-t 4:00:00"),
    "roihu": ("#SBATCH", "-A project_2000000;-t 1:00:00"),
    "cirrus": ("#SBATCH", "-A t01;-t 1:00:00;-p standard;--qos=standard"),
    "tursa": ("#SBATCH", "-A t01;-t 1:00:00;--qos=standard;-N 1;--ntasks-per-node=32;-c 1;--gres=gpu:4"),
    "frontier": ("#SBATCH", "-A ABC123;-t 1:00:00;-N 2"),
    "polaris": ("#PBS", "-A MyProject;-q debug;-l walltime=30:00"),
    "aurora": ("#PBS", "-A MyProject;-q debug;-l walltime=30:00"),
    "summit": ("#BSUB", "-P ABC123;-W 1:00;-nnodes 1"),
    "satori-lsf": ("#BSUB", "-q normal;-n 8;-R span[ptile=8]"),
}
CPU = "-C cpu;-N 1"
GPU = "-C gpu;-N 2;--ntasks-per-node=4;-c 32;--gpus-per-node=4"
SETS = "jsrun -n 6 -a 1 -c 7 -g 1"
ONE, TWO = (f"-l select={nodes},place=scatter,filesystems=home:eagle" for nodes in (1, 2))
CROWDED = "-C gpu;-N 1;--ntasks-per-node=16;-c 8;--gpus-per-node=4"


def picking(expression):
    return f"srun bash -c 'export CUDA_VISIBLE_DEVICES={expression}; exec ./app'"


def tmpdir(length, command="python pool.py"):
    return f"export TMPDIR={'/x'.ljust(length, 'x')}\n{command}"


ROWS = {
    "directive-ignored": [
        ("perlmutter", "-C hbm80g;-C gpu;-N 1", "./app", "warning"),
        ("perlmutter", "-C gpu;-C hbm80g;-N 1", "./app", "warning"),
        ("perlmutter", "-C gpu;-C cpu;-N 1", "./app", "note"),
        ("perlmutter", "-C gpu;-C gpu;-N 1", "./app", None),
        ("perlmutter", '-C gpu;-C "gpu&hbm80g";-N 1', "./app", None),
    ],
    "file-pattern-not-expanded": [
        ("summit", "-o out.%j", "./app", "note"),
        ("summit", "-eo err.%j", "./app", "note"),
        ("summit", "-o out.%J", "./app", None),
        ("polaris", f"{ONE};-o out.%j", "./app", "note"),
        ("perlmutter", f"{CPU};-o out.%j", "./app", None),
    ],
    "ranks-per-node-not-given": [
        ("polaris", TWO, "mpiexec -n 8 ./app", "note"),
        ("polaris", TWO, "mpiexec -n 8 --ppn 4 ./app", None),
        ("polaris", TWO, "mpiexec -n 2 ./app", None),
        ("polaris", ONE, "mpiexec -n 4 ./app", None),
    ],
    "ranks-share-cores": [
        ("polaris", ONE, "mpiexec -n 32 --ppn 32 --depth 2 --cpu-bind depth ./app", "note"),
        ("polaris", ONE, "mpiexec -n 32 --ppn 32 --depth 3 --cpu-bind depth ./app", "warning"),
        ("polaris", ONE, "mpiexec -n 16 --ppn 16 --depth 2 --cpu-bind depth ./app", None),
        ("polaris", ONE, "mpiexec -n 32 --ppn 32 --depth 1 --cpu-bind core ./app", None),
        ("polaris", ONE, "mpiexec -n 1 --ppn 1 --depth 64 --cpu-bind depth ./app", None),
    ],
    "threads-not-bound": [
        ("polaris", ONE, "mpiexec -n 4 --ppn 4 --env OMP_NUM_THREADS=8 ./app", "note"),
        ("polaris", ONE, "mpiexec -n 4 --ppn 4 --env OMP_NUM_THREADS=1 ./app", None),
        ("polaris", ONE, "mpiexec -n 4 --ppn 4 --env OMP_NUM_THREADS=8 --cpu-bind numa ./app", None),
        ("polaris", ONE, "export OMP_NUM_THREADS=8\nmpiexec -n 4 --ppn 4 env OMP_NUM_THREADS=1 ./app", None),
    ],
    "socket-path-too-long": [
        ("polaris", ONE, "mpiexec -n 1 pool.py", "note"),
        ("polaris", ONE, "export TMPDIR=/tmp\nmpiexec -n 1 pool.py", None),
    ],
    "file-system-not-declared": [
        ("polaris", ONE, "cd /grand/MyProject\nmpiexec -n 1 ./app", "note"),
        ("polaris", ONE, "cd /eagle/MyProject\nmpiexec -n 1 ./app", None),
        ("polaris", "-l select=1", "cd /eagle/MyProject\nmpiexec -n 1 ./app", None),
        ("aurora", "-l select=1,filesystems=home", "cd /lus/flare/projects/x\nmpiexec -n 1 ./app", "note"),
        ("aurora", "-l select=1,filesystems=home:flare", "cd /eagle/x\nmpiexec -n 1 ./app", None),
    ],
    "gpu-index-not-visible": [
        ("perlmutter", CROWDED, picking("$((3-SLURM_LOCALID))"), "warning"),
        ("perlmutter", GPU, picking("$((3-SLURM_LOCALID))"), None),
        ("perlmutter", CROWDED, picking("$((3 - SLURM_LOCALID % 4))"), None),
        ("perlmutter", CROWDED, picking("-1"), None),
        ("perlmutter", CROWDED, picking("$((SLURM_LOCALID < 4 ? SLURM_LOCALID : -1))"), None),
        ("perlmutter", GPU, "srun --gpus-per-task=1 lmp -k on g 4 -sf kk", "warning"),
        ("perlmutter", GPU, "srun --gpus-per-task=1 lmp -k on g 1 -sf kk", None),
        ("perlmutter", GPU, "srun --gpus-per-task=1 --gpu-bind=none lmp -k on g 4 -sf kk", None),
        ("perlmutter", GPU, "srun lmp -k on g 4 -sf kk", None),
        ("perlmutter", GPU, picking("$SLURM_PROCID"), "warning"),
        ("perlmutter", GPU, picking('"${PMI_RANK}"'), "warning"),
        ("perlmutter", f"{GPU};-N 1", picking("$SLURM_PROCID"), None),
        ("perlmutter", GPU, picking("$((SLURM_PROCID % 4))"), None),
        ("perlmutter", GPU, picking("$SLURM_LOCALID"), None),
        ("perlmutter", CROWDED, picking("$SLURM_LOCALID"), "warning"),
        ("perlmutter", CROWDED, picking("$((SLURM_LOCALID / 4))"), None),
        ("summit", "", picking("$OMPI_COMM_WORLD_LOCAL_RANK").replace("srun", SETS), "warning"),
        ("summit", "", picking("$OMPI_COMM_WORLD_LOCAL_RANK").replace("srun", "jsrun -n 1 -a 6 -c 42 -g 6"), None),
    ],
    "gpus-not-requested": [
        ("summit", "", "module load cuda\njsrun -n 6 -c 7 ./app", "warning"),
        ("summit", "", "jsrun --smpiargs=-gpu -n 6 -c 7 ./app", "warning"),
        ("summit", "", "jsrun --smpiargs=-disable_gpu_hooks -n 6 -c 7 ./app", None),
        ("summit", "", "jsrun -n 6 -c 7 ./app", None),
        ("summit", "", "module load cuda\njsrun -n 6 -c 7 -g 0 ./app", None),
        ("summit", "", f"module load cuda\njsrun -n 1 ./mesh\n{SETS} ./app", None),
        ("summit", "", "module load cuda\njsrun -n 6 $OPTIONS ./app", None),
    ],
    "gpu-wrapper-missing": [
        ("perlmutter", GPU, "srun ./app", "note"),
        ("perlmutter", GPU, "srun --gpu-bind=none ./app", None),
        ("perlmutter", GPU, "srun --gpus-per-task=1 ./app", None),
        ("perlmutter", GPU, "srun python train.py", None),
        ("perlmutter", GPU, "srun ./select_gpu ./app", None),
        ("summit", "", "jsrun -n 1 -a 6 -c 42 -g 6 js_task_info ./app", "note"),
    ],
    "gpu-sharing-not-enabled": [
        ("satori-lsf", "-gpu num=4:mode=exclusive_process", "mpirun ./app", "warning"),
        ("satori-lsf", "-gpu num=4:mode=exclusive_process:mps=yes", "mpirun ./app", None),
        ("satori-lsf", "-gpu num=4:mode=exclusive_process", "mpirun -np 4 ./app", None),
        ("satori-lsf", "-gpu num=4", "mpirun ./app", None),
    ],
    "gpus-idle": [
        ("frontier", "", "srun -n 8 -c 7 --gpus-per-node=4 --gpu-bind=closest ./app", "note"),
        ("frontier", "", "srun -n 16 -c 7 --gpus-per-node=8 --gpu-bind=closest ./app", None),
        ("perlmutter", "-C gpu;-N 1;-G 1", "srun ./app", "note"),
        ("perlmutter", "-C gpu;-N 1;-G 1;-t 8:00:00", "srun ./app", "note"),
        ("perlmutter", "-C gpu;-N 1;-G 2;-t 8:00:00", "srun ./app", "note"),
        ("satori", "-N 1;--gres=gpu:1;--exclusive", "python train.py", "note"),
        ("perlmutter", GPU, "export CCTBX_GPUS_PER_NODE=1\nsrun ./app", "warning"),
        ("perlmutter", GPU, "export CCTBX_GPUS_PER_NODE=1 DIFFBRAGG_USE_KOKKOS=1\nsrun ./app", None),
        ("perlmutter", GPU, picking("0"), "warning"),
        ("perlmutter", GPU, picking("0").replace("srun", "srun --gpus-per-task=1"), None),
        ("perlmutter", GPU, picking("$SLURM_LOCALID"), None),
    ],
    "threads-exceed-cpus": [
        ("perlmutter", CPU, "export OMP_NUM_THREADS=16\nsrun -n 128 -c 2 env A=1 OMP_NUM_THREADS=1 app", None),
        ("perlmutter", CPU, "export OMP_NUM_THREADS=1\nsrun -n 128 -c 2 env OMP_NUM_THREADS=16 app", "warning"),
        ("perlmutter", CPU, "export OMP_NUM_THREADS=16\nsrun -n 128 -c 2 env OMP_NUM_THREADS=$1 app", None),
        ("perlmutter", CPU, "srun -n 128 -c 2 ./app OMP_NUM_THREADS=16", None),
        ("tursa", "-p gpu", "export OMP_NUM_THREADS=8\nsrun -n 4 --hint=nomultithread ./app", "warning"),
        ("tursa", "-p gpu", "export OMP_NUM_THREADS=8\nsrun -n 4 -c 8 --hint=nomultithread ./app", None),
    ],
    "work-not-launched": [
        ("summit", "", "./run_model input.nml", "warning"),
        ("summit", "", "python run_training.py", "warning"),
        ("summit", "", "./case.run", None),
        ("summit", "", "python project.py run", None),
        ("summit", "", "python run_libensemble.py", None),
    ],
    "cores-idle": [
        ("perlmutter", f"{GPU};-c 16", "export OMP_NUM_THREADS=16\nsrun --cpu-bind=cores ./app", "warning"),
        ("perlmutter", f"{GPU};-c 16", "export OMP_NUM_THREADS=8\nsrun --cpu-bind=cores ./app", "note"),
        ("perlmutter", GPU, "export OMP_NUM_THREADS=32\nsrun --cpu-bind=cores ./app", None),
        ("perlmutter", CPU, "export OMP_NUM_THREADS=2\nsrun -n 4 -c 2 --cpu-bind=cores ./app", "note"),
        ("perlmutter", "-C gpu;-N 1;-G 2", "srun -n 2 -c 32 ./app", None),
        ("perlmutter", "-C cpu;-n 1", "python analyse.py", "note"),
        ("perlmutter", "-C cpu;-n 1;-c 256", "python analyse.py", None),
        ("perlmutter", "-C cpu;-n 1;-q shared", "python analyse.py", None),
        ("perlmutter", CPU, "python analyse.py", None),
    ],
    "launcher-in-launcher": [
        ("perlmutter", CPU, "srun -n 8 mpirun -np 8 ./app", "warning"),
        ("perlmutter", CPU, "srun -n 1 mpirun -np 8 ./app", None),
        ("perlmutter", CPU, "srun -n 2 mpirun --host localhost:4 ./app", None),
    ],
    "unusable-file-system": [
        ("summit", "", f"{SETS} ./app --output-dir $HOME/results", "warning"),
        ("summit", "", f"{SETS} ./app --output_dir=/ccs/proj/abc123", "warning"),
        ("summit", "", f"{SETS} ./app -o ~/result.h5", "warning"),
        ("summit", "", f'{SETS} ./app -o "~/result.h5"', None),
        ("summit", "", f'cd $MEMBERWORK/abc123; cd "~/x"\n{SETS} ./app', None),
        ("summit", "", f"cd ~/x\n{SETS} ./app", "warning"),
        ("summit", "", f"{SETS} --chdir $HOME/run ./app", "warning"),
        ("summit", "", f"{SETS} --chdir=$HOME/run ./app", "warning"),
        ("summit", "", f"cd $HOME\n{SETS} --chdir $MEMBERWORK/abc123 ./app", None),
        ("summit", "", f"{SETS} $HOME/app --input $HOME/deck > $HOME/log", None),
        ("summit", "", f"export CUPY_CACHE_DIR=$HOME/.cupy\n{SETS} python app.py", "warning"),
        ("summit", "", f"export CUPY_CACHE_DIR=$MEMBERWORK/abc123\n{SETS} python app.py", None),
        ("perlmutter", GPU, "export HF_HOME=$HOME/hub\nsrun python train.py", "note"),
        ("perlmutter", GPU, "export HF_HOME=$SCRATCH/hub\nsrun python train.py", None),
    ],
    "tmpdir-too-long": [
        ("perlmutter", CPU, tmpdir(75), None),
        ("perlmutter", CPU, tmpdir(76), "warning"),
        ("perlmutter", CPU, tmpdir(76, "srun -n 1 ./pool.py"), "warning"),
        ("perlmutter", CPU, tmpdir(76, "srun -n 1 ./app"), None),
        ("perlmutter", CPU, f"export TMPDIR=$BASE/{'x' * 80}\npython pool.py", "warning"),
        ("perlmutter", CPU, f"export TMPDIR=${'LONG_NAME' * 10}/tmp\npython pool.py", None),
    ],
}


def findings(site, directives, body, rule):
    """Each as its severity and the line that it sits on."""
    prefix, usual = HEADERS[site]
    lines = ["#!/bin/bash", *(f"{prefix} {each}" for each in f"{usual};{directives}".split(";") if each)]
    lines += body.splitlines()
    report = hpcsite.check("\n".join(lines) + "\n", site, search_path=())
    return [(each.severity, each.line and lines[each.line - 1]) for each in report.findings if each.rule == rule]


@pytest.mark.parametrize(
    ("rule", "site", "directives", "body", "severity"), [(rule, *row) for rule, rows in ROWS.items() for row in rows]
)
def test_severity(rule, site, directives, body, severity):
    assert [each for each, _ in findings(site, directives, body, rule)] == ([severity] if severity else [])


@pytest.mark.parametrize(
    ("directives", "culprit"),
    [
        ("-p interactive;-n 1;-c 33", "-c 33"),
        ("-p interactive;-n 33;-c 1", "-n 33"),
        ("-p small;-n 384;--mem-per-cpu=4G", "--mem-per-cpu=4G"),
        ("-p small;-n 385;--mem-per-cpu=1G", "-n 385"),
    ],
)
def test_a_queue_limit_sits_on_the_option_that_breaks_it(directives, culprit):
    assert findings("roihu", directives, "srun ./app", "queue-limit") == [("error", f"#SBATCH {culprit}")]


def test_an_option_that_large_jobs_need_is_missed_at_the_size():
    assert ("error", "#SBATCH -n 576") in findings("cirrus", "-n 576", "srun ./app", "missing-option")


@pytest.mark.parametrize(
    ("other_step", "advice"),
    [("", "export OMP_NUM_THREADS=4"), (f"{SETS} -b rs ./app", "put env OMP_NUM_THREADS=4 before the program")],
)
def test_fewer_threads_are_advised_without_slowing_another_step(other_step, advice):
    header = "#!/bin/bash\n#BSUB -P ABC123 -W 30 -nnodes 1\nexport OMP_NUM_THREADS=7\n"
    report = hpcsite.check(f"{header}jsrun -n 1 ./prepare\n{other_step}\n", "summit", search_path=())
    (finding,) = (each for each in report.findings if each.rule == "threads-exceed-cpus")
    assert [(fix.text, bool(fix.edits)) for fix in finding.fixes] == [(advice, True)]
