"""Answer the checker page's questions. This runs in the browser."""

import io
import json
import re
from difflib import unified_diff
from pathlib import Path
from typing import Any

import jinja2

from hpcsite import dialects
from hpcsite.catalog.addresses import rule_page
from hpcsite.catalog.browser.picture import pictures
from hpcsite.catalog.hidden import without_hidden_queues
from hpcsite.engine.checking import Checker, checker
from hpcsite.engine.context import Surroundings
from hpcsite.engine.detect import choose_site
from hpcsite.engine.fixing import fixed
from hpcsite.engine.planning.request import BINDINGS
from hpcsite.logs.sizing import memory_text
from hpcsite.model import edits, units
from hpcsite.model.errors import HpcsiteError, InputError, RequestError
from hpcsite.model.finding import Edit, Finding, Fix, Span
from hpcsite.model.site import Site
from hpcsite.report import check as wording
from hpcsite.report import efficiency as efficiency_report
from hpcsite.report.style import Style
from hpcsite.rules.manual import general_pages
from hpcsite.system.files import MAX_SCRIPT_BYTES
from hpcsite.tasks.diagnose import diagnose
from hpcsite.tasks.efficiency import efficiency
from hpcsite.tasks.script import script

MAX_LOG_BYTES = 5_000_000

Question = dict[str, Any]
Answer = dict[str, object]

_SCRIPT, _PASTED = "job.sh", "the text"
_SHOWN_EDIT_LINES = 8
_PRINTED_COLUMNS = 68


class Answers:
    """The facts are those of `day`, or else today's."""

    def __init__(self, day: str | None) -> None:
        self._context = Surroundings(day)
        self._templates = _templates()

    def answer(self, question: str) -> str:
        """Take a question and return its answer, both as JSON. `html` is for the page to show."""
        asked = json.loads(question)
        tasks = {
            "check": self._check,
            "edit": self._edit,
            "fix": self._fix,
            "write": self._write,
            "after": self._after,
            "prepare": self._prepare,
        }
        try:
            return json.dumps(tasks[asked["task"]](asked))
        except HpcsiteError as error:
            return json.dumps({"html": self._render("refusal", reason=str(error))})

    def _render(self, name: str, **values: object) -> str:
        return self._templates.get_template(f"{name}.html").render(values)

    def _checker(self, asked: Question) -> Checker:
        return checker(self._context, asked["site"] or None)

    def _check(self, asked: Question) -> Answer:
        text = _within(asked["text"], MAX_SCRIPT_BYTES)
        checked = self._checker(asked).check(text)
        report = checked.report
        candidates = []
        if not report.site.id:
            # The page has its own way to ask for the site; the report's advice names a flag.
            choice = choose_site(text, self._context)
            candidates = [self._context.load(name) for name in choice.candidates]
            advised = [each for each in report.unchecked if each.reason.endswith(choice.how_to_name_it)]
            reworded = [each._replace(reason="the system's nodes, queues and rules") for each in advised]
            report = report._replace(unchecked=(*reworded, *(each for each in report.unchecked if each not in advised)))
        return {
            "html": self._render("check", report=report, text=text, candidates=candidates),
            "drawing": self._render("drawing", pictures=pictures(checked.jobs)),
            "marks": [{"severity": each.severity, **each.span._asdict()} for each in report.findings if each.span],
        }

    def _edit(self, asked: Question) -> Answer:
        return {"text": edits.apply(asked["text"], [Edit(Span(*span), text) for span, text in asked["edits"]])}

    def _fix(self, asked: Question) -> Answer:
        return {"text": fixed(self._checker(asked), asked["text"], None).text}

    def _write(self, asked: Question) -> Answer:
        site = self._context.load(asked["site"])
        fields = {name: value.strip() for name, value in asked["fields"].items() if value.strip()}
        contents = {name: fields.pop(name, None) for name in ("name", "array", "framework", "image")}
        command, modules = fields.pop("command", ""), fields.pop("modules", "").split()
        choices = _choices(site)
        try:
            text, report, _ = script(site, command, fields, modules=modules, on=site.on, search_path=(), **contents)
        except HpcsiteError as error:
            return {"html": self._render("refusal", reason=str(error)), "choices": choices}
        jobs = checker(self._context, site).check(text).jobs if text else ()
        submit = site.scheduler.submit or dialects.scheduler_info(site).submit
        return {
            "html": self._render("write", report=report, text=text, submit=submit),
            "drawing": self._render("drawing", pictures=pictures(jobs)),
            "text": text,
            "choices": choices,
        }

    def _after(self, asked: Question) -> Answer:
        """Read the text both as a log and as accounting, since a job's output may end with its record."""
        content = _within(asked["text"], MAX_LOG_BYTES).encode(errors="replace")
        site, day, path = asked["site"] or None, self._context.day, None
        if asked["script"].strip():
            path = _SCRIPT
            Path(path).write_bytes(asked["script"].encode(errors="replace"))
        found = diagnose(_pasted(content), site=site, script=path, on=day, search_path=())
        try:
            use = efficiency(_pasted(content), site=site, script=path, on=day, search_path=())
        except InputError as error:
            reason = "" if found.diagnoses else str(error).removeprefix(f"{_PASTED}:").strip()
            return {"html": self._render("after", found=found, no_use=reason)}
        except RequestError as error:
            return {"html": self._render("after", found=found, no_use=str(error))}
        is_one_job = len(use.jobs) == 1 and not use.jobs[0].array
        printed = "" if is_one_job else "\n".join(efficiency_report.render(use, "", Style(width=_PRINTED_COLUMNS)))
        return {"html": self._render("use", use=use, printed=printed, script=asked["script"], found=found)}

    def _prepare(self, asked: Question) -> Answer:
        """Answer made-up questions of a tab's, so that its code is compiled before the user asks."""
        examples = vars(self._templates.get_template("examples.html").module)
        if asked["tab"] == "check":
            self._check({"site": "", "text": str(examples["of_no_site"])})
        elif asked["tab"] == "after":
            self._after({"site": "", "text": str(examples["record"]), "script": ""})
        return {}


def _pasted(content: bytes) -> io.BytesIO:
    file = io.BytesIO(content)
    file.name = _PASTED
    return file


def _within(text: str, limit: int) -> str:
    if len(text.encode(errors="replace")) > limit:
        raise InputError(f"the text is larger than this page's limit of {limit:,} bytes")
    return text


def _choices(site: Site) -> dict[str, list[str]]:
    """Return the values to suggest for the request's fields."""
    models = (node.gpus.model for node in site.node_types.values() if node.gpus and node.gpus.model)
    return {
        "queue": [name for name, queue in site.queues.items() if queue.listed],
        "qos": [name for name, queue in site.qos.items() if queue.listed],
        "node_type": list(site.node_types),
        "stack": list(site.stacks),
        "gpu_binding": list(BINDINGS),
        "gpu_model": list(dict.fromkeys(models)),
    }


def _changed_lines(fix: Fix, text: str) -> list[tuple[str, str]]:
    """Return the lines that a fix removes and adds, each with its sign; none if they are too many to show."""
    before, after = edits.split_lines(text), edits.split_lines(edits.apply(text, fix.edits))
    differences = list(unified_diff(before, after, n=0))[2:]
    lines = [(line[0], line[1:]) for line in differences if not line.startswith("@")]
    return lines if len(lines) <= _SHOWN_EDIT_LINES else []


def _page_of(rule: str, site: Site | None) -> str | None:
    """Return the address of a rule's page, if the catalog has one."""
    if site and rule in without_hidden_queues(site).rules:
        return rule_page(rule, site)
    return rule_page(rule) if rule in general_pages() else None


def _has_safe_fix(finding: Finding) -> bool:
    return any(fix.safe for fix in finding.fixes)


def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("hpcsite.catalog", "templates/checker/answers"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "wording": wording,
        "units": units,
        "page_of": _page_of,
        "changed_lines": _changed_lines,
        "memory_text": memory_text,
        "spent_text": efficiency_report.spent_text,
        "saving_text": efficiency_report.saving_text,
    }
    environment.filters["silenced_text"] = wording.silenced_text
    environment.tests["safely_fixable"] = _has_safe_fix
    environment.tests["web_address"] = lambda url: bool(re.match(r"(?i)https?://", url or ""))
    return environment
