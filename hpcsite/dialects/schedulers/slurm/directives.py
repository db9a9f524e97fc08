"""Read #SBATCH lines exactly as sbatch does."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from hpcsite.dialects.directives import DIRECTIVES_KEPT, Directive, DirectiveScanner, has_variable
from hpcsite.dialects.options import (
    OptionTable,
    Parsed,
    is_placeholder,
    last_by_name,
    part_of_span,
    spell_option,
    unchecked_at,
)
from hpcsite.dialects.schedulers.slurm import SYNTAX, tables
from hpcsite.dialects.schedulers.slurm.values import PARSERS
from hpcsite.dialects.schedulers.slurm.versions import Release, candidates
from hpcsite.knowledge.caching import cache_recent
from hpcsite.model.edits import replace, set_value
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Edit, Finding, Fix, Severity, Span
from hpcsite.model.job import Header, Option
from hpcsite.model.rules import INVALID_OPTION_VALUE, UNFILLED_PLACEHOLDER, VARIABLE_IN_DIRECTIVE, Rule
from hpcsite.model.script import Word
from hpcsite.model.site import Site

_PASSED_TO_LATER_COMPONENTS = (
    *("account", "begin", "chdir", "clusters", "comment", "deadline", "dependency", "error", "exclude", "export"),
    *("input", "job-name", "mem", "output", "qos", "reservation", "signal", "time", "time-min", "wckey"),
)

_SCANNER = DirectiveScanner(SYNTAX, "sbatch", tables.manual("sbatch"))
_NAMES = ("account", "partition", "qos", "constraint", "reservation", "clusters", "licenses", "dependency")
_PATHS = ("output", "error", "input")
_FREE_TEXT = ("wrap", "comment", "extra")
_COMMAND_LINE_SIGNS = r"\$\{?[@*1]|SLURM_(NNODES|JOB_NUM_NODES|NTASKS)\b|\bsbatch .*(-[Nn]|--nodes|--ntasks)"
_PATTERNS = {"SLURM_JOB_ID": "%j", "SLURM_JOBID": "%j", "SLURM_JOB_NAME": "%x", "USER": "%u"}
_PATTERNS |= {"SLURM_ARRAY_JOB_ID": "%A", "SLURM_ARRAY_TASK_ID": "%a"}


def read_header(lines: Sequence[str], site: Site, submitted: Sequence[Option] = ()) -> Header:
    directives, findings = _SCANNER.scan(lines)
    numbers = [directive.lines[0] for directive in directives]
    releases = candidates(site)
    plain = [_plain_options(directive, releases) for directive in directives if directive.words]
    if all(plain):
        options = tuple(option for each in plain for option in each)
        return _sized_at_submission(Header(options, tuple(numbers), tuple(findings)), lines)
    components: list[list[Word]] = [[]]
    own_lines: list[list[int]] = [[]]
    for directive in directives:
        words = list(takewhile(lambda word: word.text, directive.words))  # an empty word ends the line
        if directive.unclosed and (span := directive.words[-1].span):
            message = f"a quote in {lines[span.line - 1][span.column - 1 :]} is never closed"
            findings.append(_fault(INVALID_OPTION_VALUE, message, span))
        if words and words[0].shown.lower() in ("hetjob", "packjob"):
            components.append(words[1:])
            own_lines.append([])
        else:
            components[-1] += words
        own_lines[-1].append(directive.lines[0])
    first, *others = (_component(words, site) for words in components)
    findings += [finding for component in (first, *others) for finding in component.findings]
    header = Header(first.options, tuple(numbers), tuple(findings))
    if not others:
        return _sized_at_submission(header, lines)
    later = [Header(each.options, tuple(own)) for each, own in zip(others, own_lines[1:], strict=True)]
    return heterogeneous(header._replace(lines=tuple(own_lines[0] or numbers)), later)


@lru_cache(maxsize=DIRECTIVES_KEPT)
def _plain_options(directive: Directive, releases: tuple[Release, ...]) -> tuple[Option, ...]:
    """Return the options of a directive that has no fault, and means the same whatever is around it; else none."""
    parsed = None if directive.unclosed else tables.read_standard("sbatch", directive.words, releases)
    if parsed is None or parsed.rest or not all(word.text for word in directive.words):
        return ()
    takes = tables.table_of("sbatch", releases).takes
    return () if any(_misread(option, takes[option.name]) for option in parsed.options) else parsed.options


def _sized_at_submission(header: Header, lines: Sequence[str]) -> Header:
    """Alone, --gpus-per-task is refused. But a script that takes arguments, or asks for its size, is given one."""
    options = last_by_name(header.options)
    if "gpus-per-task" not in options or options.keys() & {"nodes", "ntasks", "gpus"}:
        return header
    if not any(re.search(_COMMAND_LINE_SIGNS, line) for line in lines):
        return header
    span = options["gpus-per-task"].span
    reason = "the directives give no number of nodes or tasks, so that is taken to come from sbatch's command line"
    return header._replace(
        options=(Option("nodes", None, spelling="--nodes"), *header.options),
        unchecked=(unchecked_at(span, reason),),
    )


def heterogeneous(first: Header, later: Sequence[Header]) -> Header:
    """Return the header of a job with further components, each of which keeps some options of the one before."""
    components = [first]
    for header in later:
        own = {option.name for option in header.options}
        if own & {"mem-per-cpu", "mem-per-gpu"}:
            own.add("mem")
        before = last_by_name(components[-1].options)
        kept = [before[name] for name in _PASSED_TO_LATER_COMPONENTS if name in before and name not in own]
        components.append(header._replace(options=(*kept, *header.options)))
    arrays = [option for header in components for option in header.options if option.name == "array"]
    why = 'sbatch stops with "Invalid job array specification".'
    faults = [
        _fault(INVALID_OPTION_VALUE, "a heterogeneous job cannot be an array", each.span, why=why) for each in arrays
    ]
    return first._replace(findings=(*first.findings, *faults[:1]), later=tuple(components[1:]))


def _fault(rule: Rule, message: str, span: Span | None, *fixes: Fix, why: str = "", harmless: bool = False) -> Finding:
    severity: Severity = "warning" if harmless else "error"
    return rule.finding(
        message,
        span,
        why=why or "sbatch refuses the script.",
        fixes=fixes,
        sources=tables.manual("sbatch"),
        severity=severity,
    )


@cache_recent(2)  # a fix of the body leaves the words as they were
def _component(words: list[Word], site: Site) -> Header:
    """sbatch joins all the directives into one command line, and refuses a word that belongs to no option."""
    options: list[Option] = []
    findings: list[Finding] = []
    table = tables.table_for("sbatch", words, site)
    for parsed in _readings(words, table, site):
        findings += parsed.findings
        if parsed.rest and not parsed.findings:
            findings.append(_stray(parsed.rest, parsed.options, table.takes))
        for option in parsed.options:
            misread = _misread(option, table.takes[option.name])
            findings += [misread] if misread else []
            cut_short = parsed.rest and option is parsed.options[-1] and _lost_its_value(option)
            options.append(option._replace(value=None) if misread or cut_short else option)
    return Header(tuple(options), findings=tuple(findings))


def _readings(words: list[Word], table: OptionTable, site: Site) -> list[Parsed]:
    """Read the words all at once. If anything is amiss, read them line by line, so that one fault hides no other."""
    whole = tables.read(words, table, site)
    if (
        whole.rest
        or whole.findings
        or whole.incomplete
        or any(each.span and each.span.line != each.span.end_line for each in whole.options)
    ):
        return [tables.read(group, table, site) for group in _groups(words)]
    return [whole]


def _groups(words: list[Word]) -> Iterator[list[Word]]:
    """The words of each line; a line that starts with no option may hold the value for the one before."""
    group: list[Word] = []
    line = None
    for word in words:
        if word.span and word.span.line != line and group and not word.shown[0].isalnum():
            yield group
            group = []
        line = word.span and word.span.line
        group.append(word)
    if group:
        yield group


def _lost_its_value(option: Option) -> bool:
    """Whether a blank stands beside its equals sign, as in `--time = 10` and `--time= 10`."""
    return option.value == "=" or (option.value == "" and option.value_span is not None)


def _stray(rest: Sequence[Word], before: Sequence[Option], takes: Mapping[str, str]) -> Finding:
    word = rest[0]
    on_line = [each.span for each in rest if each.span and word.span and each.span.line == word.span.line]
    text = " ".join(each.shown for each in rest[: len(on_line)])
    if is_placeholder(text) or word.shown.startswith(("{", "%", "$", "@")):
        why = "Unless a tool fills it in first, sbatch refuses the script."
        return _fault(UNFILLED_PLACEHOLDER, f"{text} is a template's blank", word.span, why=why, harmless=True)
    last = before[-1] if before else None
    if last and _lost_its_value(last):
        value = text.lstrip("= ")
        joined = spell_option(last, value)
        edits = (Edit(last.span.through(on_line[-1]), joined),) if last.span else ()
        fixes = [Fix(joined, edits, safe=" " not in value)]
    else:
        fixes = [Fix(f"# {text}", replace(part_of_span(word.span, 0, 0), "# "), remark="if it is a comment")]
        if last and last.span and word.span and last.span.end_line == word.span.line:
            from hpcsite.dialects.schedulers.slurm.split_values import rejoined

            is_adjacent = word.span.column - last.span.end_column == 1
            if meant := rejoined(last, takes[last.name], text, is_adjacent=is_adjacent):
                joined = spell_option(last, meant) if last.value else f"--{last.name}={meant}"
                fixes.insert(0, Fix(joined, (Edit(last.span.through(on_line[-1]), joined),)))
    why = f'sbatch stops with "Invalid directive found in batch script: {word.shown}".'
    return _fault(INVALID_OPTION_VALUE, f"{word.shown} belongs to no option", word.span, *fixes, why=why)


def _misread(option: Option, takes: str) -> Finding | None:
    value = option.value or ""
    if takes == "flag" and value:
        return _fault(INVALID_OPTION_VALUE, f"{option.spelling} takes no value", option.span)
    if option.name in _FREE_TEXT:
        return None
    if has_variable(value):
        return _variable(option, value)
    if value.startswith("~") and option.name in _PATHS:
        why = "No shell reads a directive. Slurm looks for a folder named ~, and the job fails without a word."
        message = f"sbatch does not expand ~, as in {spell_option(option)}"
        return _fault(VARIABLE_IN_DIRECTIVE, message, option.span, Fix("write the path out"), why=why, harmless=True)
    if is_placeholder(value) or (
        option.name in PARSERS and value.startswith(("%", "__")) and re.fullmatch(r"%\(?\w+\)?[sd]?|__\w+__", value)
    ):
        return _SCANNER.blank(spell_option(option), option.span)
    return None


def _variable(option: Option, value: str) -> Finding:
    patterned = re.sub(r"\$\{(\w+)\}|\$(\w+)", lambda found: _PATTERNS.get(found[1] or found[2], found[0]), value)
    fix = None
    if option.name in ("output", "error") and "$" not in patterned:
        fix = Fix(spell_option(option, patterned), set_value(option, patterned), safe=True)
    return _SCANNER.unexpanded(option, refused=option.name in PARSERS or option.name in _NAMES, fix=fix)


def spell(name: str, value: str) -> tuple[str, ...]:
    return (f"--{name}={value}" if value else f"--{name}",)


def directive(words: Sequence[str]) -> str:
    def quoted(word: str) -> str:
        if not word.isprintable() and re.search(r"[\x00-\x08\x0a-\x1f\x7f\x85\u2028\u2029]", word):
            raise RequestError(f"a directive cannot hold a line break or control character: {word!r}")
        name, equals, value = word.partition("=") if word.startswith("--") else ("", "", word)
        if not re.search(r"""[\s"'\\#]""", value):
            return word
        escaped = value.replace("\\", "\\\\").replace('"', '\\"')
        return f'{name}{equals}"{escaped}"'

    return " ".join([SYNTAX.prefix, *map(quoted, words)])
