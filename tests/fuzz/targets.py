"""What the fuzzer runs. A target takes any bytes, and raises only if hpcsite is at fault."""

import gzip
import io
import json
import os
import re
import tempfile
from contextlib import suppress
from functools import cache
from unittest.mock import patch

from hpcsite.dialects.variables import provided
from hpcsite.engine.context import load_site
from hpcsite.logs.known import shared_messages
from hpcsite.logs.search import Search
from hpcsite.model.edits import split_lines
from hpcsite.model.errors import HpcsiteError
from hpcsite.model.site import Site
from hpcsite.report.check import report_lines
from hpcsite.report.diagnosis import render as render_diagnoses
from hpcsite.report.efficiency import render
from hpcsite.report.style import Style
from hpcsite.report.summary import render as render_summary
from hpcsite.shell import read_script
from hpcsite.tasks.check import check
from hpcsite.tasks.diagnose import diagnose
from hpcsite.tasks.efficiency import efficiency
from hpcsite.tasks.explain import explain
from hpcsite.tasks.fix import fix
from hpcsite.tasks.import_site import import_site
from hpcsite.tasks.port import port
from hpcsite.tasks.summary import summary

DAY = "2026-06-01"
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
KNOWN = {"SLURM_NNODES": "2", "SLURM_TASKS_PER_NODE": "4(x2)", "SLURM_CPUS_PER_TASK": None}
LINES = {"PBS_NODEFILE": 8, "LSB_HOSTS": 85}
HOSTS = {"PBS_NODEFILE": 2, "LSB_HOSTS": 3, "SLURM_JOB_NODELIST": 2}


def shell(data):
    """The evaluator alone. A word that claims a place in the text must stand there, since fixes rewrite that place."""
    text = data.decode("utf-8", "surrogateescape").replace("\r", "")
    lines = text.split("\n")
    with suppress(HpcsiteError):
        script = read_script(text, KNOWN, LINES, HOSTS, provided=provided("slurm"))
        for command in script.commands[:200]:
            values = [variable.value for variable in command.variables.values() if variable.value]
            for word in (*command.words, *values):
                assert word.text is None or "\0" not in word.text, word
                assert word.literal is None or _text_at(lines, word.literal) == word.text, word
        for finding in script.findings:
            _text_at(lines, finding.span)


def options(data):
    """A script through `check --fix`. Its comment `# hpcsite: site ID` picks the site, and so the option readers."""
    with suppress(HpcsiteError):
        _check(data.decode("utf-8", "surrogateescape"), None)


def site(data):
    """A site file. One that loads must also be fit to judge a script and to explain a request."""
    with tempfile.TemporaryDirectory() as folder, suppress(HpcsiteError):
        path = os.path.join(folder, "fuzzed.yaml")
        with open(path, "wb") as file:
            file.write(data)
        loaded = load_site(path, on=DAY, search_path=[])
        _check(loaded.data.get("example") or "#!/bin/bash\n#SBATCH -N 2 -t 5\nsrun -n 4 ./app\n", loaded)
        json.dumps(explain(loaded, nodes=2, on=DAY, search_path=[]).to_dict(), allow_nan=False)


def imports(data):
    """Saved output, through `import`. A draft must load, and be fit to explain a request."""
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "saved.txt")
        with open(path, "wb") as file:
            file.write(data)
        try:
            import_site(path, name="fuzzed", into=folder, search_path=[])
        except HpcsiteError:
            return
        loaded = load_site("fuzzed", search_path=[folder])
        with suppress(HpcsiteError):
            json.dumps(explain(loaded, nodes=1, search_path=[]).to_dict(), allow_nan=False)


def porting(data):
    """A script through `port`, to each bare scheduler. What it writes must have no error that the script had not."""
    text = data.decode("utf-8", "surrogateescape")
    for target in ("slurm", "pbs", "torque", "gridengine", "lsf", "flux"):
        with suppress(HpcsiteError):
            written = port(text, to=target, on=DAY, search_path=[])
            assert "\0" in text or "\0" not in written.text, written.text
            assert written.report.ok or not check(text, on=DAY, search_path=[]).ok, written.text


def accounting(data):
    """Pasted job records through `efficiency`, with no site and on one that has prices."""
    for where in (None, "expanse"):
        with suppress(HpcsiteError):
            result = efficiency(io.BytesIO(data), site=where, on=DAY, search_path=[])
            json.dumps(result.to_dict(), allow_nan=False)
            assert not CONTROL.search("\n".join(render(result, "", Style())))


def log(data):
    """A job's output through `diagnose`. One input in four is packed and cut short first."""
    packed = gzip.compress(data, mtime=0)[:-12] if len(data) % 4 == 0 else data
    with suppress(HpcsiteError), patch("hpcsite.tasks.diagnose.Search", lambda *_: _shared_search()):
        result = diagnose(io.BytesIO(packed), site=Site(), on=DAY, search_path=[])
        json.dumps(result.to_dict(), allow_nan=False)
        assert not CONTROL.search("\n".join(render_diagnoses(result, Style())))
        assert all(1 <= each.line <= data.count(b"\n") + 1 for each in result.diagnoses if each.line)


@cache
def _shared_search():
    """Made once, since that takes far longer than to search a short log."""
    return Search(shared_messages())


def summaries(data):
    """One file through `summary`: as a training log, as a pod's description, and as a monitor's samples."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        for role in ("log", "launcher", "monitor"):
            with suppress(HpcsiteError):
                result = summary(**{role: file.name}, step=10)
                json.dumps(result.to_dict(), allow_nan=False)
                assert not CONTROL.search("\n".join(render_summary(result, Style())))
                if run := result.training:
                    speeds = [each.total for each in (*run.at_steps, *run.from_start, *run.quarters, *run.curve)]
                    counts = (run.gpus, run.steps, run.seconds, run.samples_per_second)
                    assert all(figure >= 0 for figure in (*counts, *speeds) if figure is not None), run


def _check(text, where):
    mended, report, applied = fix(text, where, on=DAY, search_path=[])
    json.dumps(report.to_dict(), allow_nan=False)
    assert not CONTROL.search("\n".join(report_lines(report, split_lines(mended), Style())))
    assert not applied or not fix(mended, where, on=DAY, search_path=[]).applied, "a second --fix changes more"


def _text_at(lines, span):
    assert 1 <= span.line <= span.end_line <= len(lines), span
    rows = lines[span.line - 1 : span.end_line]
    rows[-1] = rows[-1][: span.end_column - 1]
    return "\n".join(rows)[span.column - 1 :]


TARGETS = {
    "shell": shell,
    "options": options,
    "site": site,
    "import": imports,
    "port": porting,
    "accounting": accounting,
    "log": log,
    "summary": summaries,
}
