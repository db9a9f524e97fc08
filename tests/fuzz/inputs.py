"""Inputs to start from, taken from the project's own files, and ways to change them that keep most of their form."""

import re
from functools import cache
from pathlib import Path

import yaml

from hpcsite.knowledge import sites, yaml_io
from hpcsite.logs.known import shared_messages
from tests.dialects.pbs.test_import import TORQUE_OUTPUT
from tests.dialects.test_accounting import FORMS
from tests.logs import test_bars, test_reasons, test_usage
from tests.shell.test_against_bash import Generator
from tests.tasks.test_port_between_schedulers import CARRIED
from tests.tasks.test_port_on_slurm import generated
from tests.tasks.test_summary import FINISHED, LAST_STATE, benchmark_log

ROOT = Path(__file__).parents[2]
ODD_VALUES = (
    *("", "0", "1", "2", "3", "7", "64", "-1", "00", "1.5", "1e9", "2-4", "4-2", "1,2", "1:2:3", "1-0", "4k", "0G"),
    *("99999", "2147483648", "9" * 19, "9" * 400, "9" * 5000, "\u0663", "\u00b2", "nan", "inf", "0x", "0xff", "1_0"),
    *("$X", "$1", '"$(a)"', "''", "<x>", "*", "[", "(", ":", ",", "=", "+", "%", "{}", "\\", "\x1b[2J", "\udcff"),
    *("all", "none", "ALL_CPUS", "gpu:0", "gpu:a:2", "map_gpu:0*9999999", "list:0-99999999", "ppr:0:node", "a=1:b"),
)
SHELL_WORDS = (  # noqa: SIM905
    "if then elif else fi for while until do done case esac in function time eval local declare unset shift set let "
    "break continue return exit read printf wait env bash -c -A -i -v -- ( ) { } [[ ]] (( )) $(( $( ${ ` ; ;; & && | "
    "|| < > <<E <<< ' \" \\ ! # $@ $* $? $! IFS= a=( a[ ]= += :- ## // [@] seq expr cut sed tr wc bc $PBS_NODEFILE"
).split()
GAPS = {"shell": r"\s", "site": r"\n", "accounting": r"[\s|]", "import": r"\b", "log": r"\b", "summary": r"\b"}
LOG_NOISE = (
    "\r",
    "\n",
    "\n ",
    "\n\n",
    "\x00",
    "\x1b]0;",
    "\x1b[",
    "\x7f",
    "\x9b",
    "\xa0",
    "\u2028",
    "\n3: ",
    "[rank1]",
)


def _read(path):
    return yaml_io.trusted(str(path))


def _site_data():
    return {name: _read(path) for name, path in sites.site_paths(()).items()}


def _rule_examples():
    pages = [page for path in sorted(ROOT.glob("hpcsite/rules/pages/*.yaml")) for page in _read(path).values()]
    return [(page.get("site"), page[key]) for page in pages for key in ("bad", "good") if page.get(key)]


def _scripts():
    examples = [(name, data["example"]) for name, data in _site_data().items() if "example" in data]
    examples += [("arena", (ROOT / "examples/mpijob.yaml").read_text()), *_rule_examples()]
    return [f"{text}# hpcsite: site {name}\n" if name else text for name, text in examples]


def _site_files():
    """Small files, since validation is slow: each shipped site, extended by the start of one of its own sections."""
    files = [path.read_text() for path in sorted(ROOT.glob("examples/*.yaml")) if "extends" not in path.read_text()]
    for name, data in _site_data().items():
        for key, block in data.items():
            if isinstance(block, dict | list) and key not in ("extends", "sources", "aliases"):
                blocks = isinstance(block, dict) and all(isinstance(each, dict) for each in block.values())
                start = dict(list(block.items())[:2]) if blocks else block
                head = {"format": 1, "id": "fuzzed", "extends": name, "source": {"title": "staff", "date": "2026-01"}}
                files.append(yaml.safe_dump(head | {key: start}, sort_keys=False, width=1000))
    return files


def _failed_logs():
    """The messages' samples, a few to a log, and the logs and records that have more form than one line."""
    samples = [message.sample for message in shared_messages()]
    mixed = ["\n".join(samples[start::100]) + "\n" for start in range(100)]
    return [*mixed, *FORMS, test_reasons.TRACEBACK, test_reasons.NEXTFLOW]


def _summary_files():
    steps = range(0, 401, 50)
    trainer = "".join(test_bars.bar(step, 400, 2 * step) for step in steps)
    epochs = [test_bars.bar(step, 400, step, f"Epoch {n}: ", ", v_num=0, loss=0.5") for n in (0, 1) for step in steps]
    horovod = "".join(f"Iter #{step}: 9{step}.5 img/sec per GPU\n" for step in range(5))
    return [
        *(path.read_text() for path in sorted(ROOT.glob("examples/logs/**/*.*"))),
        *(FINISHED + LAST_STATE, test_usage.SAR, test_usage.UNNUMBERED),
        benchmark_log(steps=30, prefix="{rank}: ") + "Accuracy @ 5 = 0.91\n",
        "Devices: ['horovod/gpu:0', 'horovod/gpu:1']\n" + benchmark_log(ranks=1, steps=30) * 2,
        benchmark_log(ranks=1, steps=30) * 2,
        f"Number of GPUs: 4\n{horovod}Total img/sec on 4 GPU(s): 370.0\n",
        test_bars.HEADER + trainer + test_bars.LOSS + test_bars.CLOSING,
        test_bars.HEADER + test_bars.CLOSING,
        test_bars.CLOSING,
        "".join(epochs),
    ]


@cache
def seeds(target):
    if target in ("log", "summary"):
        return _failed_logs() if target == "log" else _summary_files()
    if target == "accounting":
        return [*FORMS, *(path.read_text() for path in sorted(ROOT.glob("examples/accounting/*.txt")))]
    if target == "shell":
        return [Generator(seed, True).script() for seed in range(40)] + [text for _, text in _rule_examples()]
    if target == "import":
        saved = [path.read_text() for path in sorted(ROOT.glob("examples/*-output.txt"))]
        return [*saved, TORQUE_OUTPUT]
    moving = [generated(seed).text for seed in range(20)]
    if target == "port":
        return [*moving, *(text for text, _ in CARRIED)]
    return [*_scripts(), *moving] if target == "options" else _site_files()


@cache
def _option_names(prefix):
    """Whatever the tables of one family of dialects hold that could be an option's name or value."""
    folders = {"#SBATCH": ["slurm"], "#BSUB": ["lsf", "mpi"], "#PBS": ["pbs", "mpi"], "#$": ["gridengine"]}.get(
        prefix, ["flux", "kubernetes"]
    )
    paths = [path for folder in folders for path in sorted(ROOT.glob(f"hpcsite/dialects/**/{folder}/*.*"))]
    names = set()
    for path in paths:
        names.update(re.findall(r"-*[A-Za-z][\w-]*" if path.suffix == ".yaml" else r'"([\w-]+)"', path.read_text()))
    tables = "".join(path.read_text() for path in paths if path.suffix == ".py")
    return sorted(name for name in names if name[0] == "-" or f'"{name}"' in tables or len(name) == 1)


@cache
def _schema_keys():
    return sorted(set(re.findall(r'"(\w+)": \{', (ROOT / "schema/site.schema.json").read_text())))


def _value(chance, names):
    return chance.choice([chance.choice(ODD_VALUES), str(chance.randint(0, 9)), chance.choice(names).lstrip("-")])


def _insertion(target, text, chance):
    if target == "import":
        return chance.choice(ODD_VALUES)
    if target in ("log", "summary"):
        return chance.choice([*ODD_VALUES, *LOG_NOISE, "e300", "e-300", "-"])
    if target == "accounting":
        return chance.choice(["", "+", "_", ".", "_[", "|", " "]) + chance.choice(ODD_VALUES)
    if target == "shell":
        return " " + chance.choice([*SHELL_WORDS, *ODD_VALUES])
    if target == "site":
        indent = " " * chance.choice([0, 2, 4, 6])
        return f"\n{indent}{chance.choice(_schema_keys())}: {_value(chance, [*_schema_keys(), 'null', 'true', '[]'])}"
    names = _option_names(next((prefix for prefix in ("#SBATCH", "#BSUB", "#PBS", "#$") if prefix in text), ""))
    name = chance.choice(names)
    spelt = name if name[0] == "-" else f"-{name}" if len(name) == 1 else f"--{name}"
    value = _value(chance, names) + chance.choice(["", "", f"{chance.choice(':,=')}{_value(chance, names)}"])
    return f" {spelt}{chance.choice(' =') if len(spelt) > 2 else ' '}{value}"


def mutated(target, text, chance):
    """One change: a value replaced, a word or an option put in, or a line dropped, repeated or borrowed."""
    kind = chance.randrange(6)
    lines = text.split("\n")
    if kind < 2 and (values := list(re.finditer(r"\b\d+\b" if kind else r"(?<=[ =:])[^\s=:,\]}]+", text))):
        start, end = chance.choice(values).span()
        return text[:start] + _value(chance, re.findall(r"\w+", text) or ["a"]) + text[end:]
    if kind < 5:
        gaps = GAPS.get(target, r" (?=-|\./)")
        at = chance.choice([match.start() for match in re.finditer(gaps, text)] or [len(text)])
        return text[:at] + _insertion(target, text, chance) + text[at:]
    at = chance.randrange(len(lines))
    borrowed = chance.choice(chance.choice(seeds(target)).split("\n"))
    lines[at : at + 1] = chance.choice([[], [lines[at]] * 2, [lines[at], borrowed]])
    return "\n".join(lines)
