"""Read and write qsub's options, as `#$` lines and as arguments.

A resource of `-l` is an option under its own name, and a soft one is `soft.NAME`. `-pe smp 4` is `pe.smp` with the
value 4, and `-ac allow=L` is `ac.allow`.
"""

import re
from collections.abc import Iterator, Sequence

from hpcsite.dialects.directives import Directive, DirectiveScanner, has_variable, lines_of_text
from hpcsite.dialects.options import (
    DASHES,
    UNREAD,
    Parsed,
    is_placeholder,
    part_of_span,
    read_options,
    span_of_words,
    spell_option,
)
from hpcsite.dialects.schedulers.gridengine import SYNTAX, sources
from hpcsite.dialects.schedulers.gridengine.tables import facts, may_be_fork, resource_named, table, unless_fork
from hpcsite.model.edits import insert_before, remove, replace, whole_line
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.job import Header, Option
from hpcsite.model.names import nearest
from hpcsite.model.rules import DIRECTIVE_IGNORED, INVALID_OPTION_VALUE, MALFORMED_DIRECTIVE, UNKNOWN_OPTION
from hpcsite.model.script import Word
from hpcsite.model.site import Site

_SCANNER = DirectiveScanner(SYNTAX, "qsub", sources.QSUB)
_PATHS = ("o", "e", "i", "wd")
_EXPANDED_IN_PATHS = r"\$(?:HOME|USER|JOB_ID|JOB_NAME|HOSTNAME|TASK_ID)"
_FREE_TEXT = ("v", "M", "sc", "C", "A", "hold_jid", "hold_jid_ad", "N", "S", *_PATHS)
"""Options that take any text, so that a variable in them is not refused."""


def read_header(lines: Sequence[str], site: Site, submitted: Sequence[Option] = ()) -> Header:
    prefix = next((option.value for option in reversed(submitted) if option.name == "C"), SYNTAX.prefix)
    if not prefix:
        return Header((UNREAD,) if prefix is None else ())
    directives, findings = _SCANNER.with_prefix(prefix).scan(lines)
    quoted = lines_of_text(lines) if directives or findings else set()
    findings = [each for each in findings if each.line not in quoted]
    directives = [each for each in directives if each.words]
    # A script that only writes a job's text is not itself submitted.
    if all(each.lines[0] in quoted for each in directives):
        directives = []
    options: list[Option] = []
    for each in directives:
        line_options, faults = _read_line(each, lines, site)
        options += line_options
        findings += faults
    return Header(tuple(options), tuple(each.lines[0] for each in directives), tuple(findings))


def _read_line(line: Directive, lines: Sequence[str], site: Site) -> tuple[list[Option], list[Finding]]:
    parsed = read_words(line.words, site)
    options, faults = [], list(parsed.findings)
    for option in parsed.options:
        fault = _misread(option, site)
        faults += [fault] if fault else []
        options.append(option._replace(value=None) if fault and option.name not in _PATHS else option)
    if parsed.rest and not faults:
        faults.append(_stray_words(parsed, line, lines))
    if not faults:
        faults += _words_after_quote(line, lines, site)
    if line.words[-1].text == "-soft":
        faults.append(
            DIRECTIVE_IGNORED.finding(
                "-soft does not reach the next line",
                line.words[-1].span,
                why="qsub reads each directive by itself, so the requests on later lines are hard ones.",
                fixes=(Fix("write -soft and its requests on one line"),),
                sources=sources.CODE,
            )
        )
    return options, faults


def read_words(words: Sequence[Word], site: Site, command: str = "qsub") -> Parsed:
    """Read options up to the first word that is none."""
    options: list[Option] = []
    findings: list[Finding] = []
    known, soft, position = table(command), False, 0
    while position < len(words) and words[position].shown.startswith(("-", *DASHES)):
        word = words[position]
        count = _word_count(words[position : position + 2], site, command)
        taken = words[position : position + (count or 1)]
        if count is None:
            findings.append(_unknown(word, site, command))
            options.append(UNREAD._replace(span=word.span))
            takes_value = words[position + 1 :] and not words[position + 1].shown.startswith("-")
            position += 2 if takes_value and "=" not in word.shown else 1
            continue
        position += count
        if word.shown in facts()["fork_options"] or (word.shown == "-binding" and count == 3):
            value = taken[-1].text if len(taken) == count else None
            options.append(Option(word.shown[1:], value, span_of_words(taken), None, word.shown))
            continue
        if word.shown == "-pe" and len(taken) == 2:
            findings.append(_without_slots(taken))
            options.append(Option("pe.*", None, span_of_words(taken), None, "-pe"))
            continue
        parsed = read_options(taken, known)
        findings += parsed.findings
        for option in parsed.options:
            soft = {"soft": True, "hard": False}.get(option.name, soft)
            options += _itemised(option, taken, site, soft=soft)
    return Parsed(tuple(options), tuple(words[position:]), tuple(findings), UNREAD.name in (o.name for o in options))


def _word_count(words: Sequence[Word], site: Site, command: str) -> int | None:
    """Return how many words make up the option that the first one starts; None if it starts none."""
    spelling, known = words[0].shown, table(command)
    if spelling[0] in DASHES:
        spelling = "-" + spelling.lstrip(DASHES)
    elif spelling == "-binding" and words[-1].text in ("env", "pe", "set"):
        return 3
    elif spelling in facts()["fork_options"] and may_be_fork(site):
        return 1 + facts()["fork_options"][spelling]
    return {"flag": 1, "value": 2, "pair": 3}[known.takes[known.names[spelling]]] if spelling in known.names else None


def _itemised(option: Option, words: Sequence[Word], site: Site, *, soft: bool) -> Iterator[Option]:
    """Yield the options that one of qsub's stands for."""
    if option.name == "pe" and len(words) == 3:
        name = words[1].text or "*"
        yield Option(f"pe.{name}", words[2].text, option.span, words[2].literal, f"-pe {words[1].shown}")
    elif option.name in ("l", "ac") and option.value is None:
        yield UNREAD._replace(span=option.span)
    elif option.name in ("l", "ac") and option.value is not None:
        items = list(re.finditer(r"(?:<[^<>]{0,80}>|[^, ])+" if option.name == "l" else r"[^,]+", option.value))
        for item in items:
            key, equals, value = item[0].partition("=")
            span = option.span if len(items) == 1 else part_of_span(option.value_span, *item.span()) or option.span
            value_span = part_of_span(option.value_span, item.end() - len(value), item.end()) if equals else None
            if option.name == "ac":
                yield Option(f"ac.{key}", value, span, value_span, key)
            else:
                yield Option(resource_option(key, site, soft=soft), value if equals else "TRUE", span, value_span, key)
    elif option.name not in ("soft", "hard"):
        yield option._replace(name="soft.q") if soft and option.name == "q" else option


def resource_option(key: str, site: Site, *, soft: bool = False) -> str:
    """Return the option's name for a resource. One that is spelt like an option of qsub is `l.NAME`."""
    resource = resource_named(key, site)
    name = resource.name if resource else key
    if not name or "." in name or _is_option(name):
        name = f"l.{name}"
    return f"soft.{name}" if soft else name


def resource_of(name: str) -> str | None:
    """Return the resource that an option of this name asks for, whether hard or soft; None if it is no resource."""
    name = name.removeprefix("soft.")
    if name.startswith("l."):
        return name[2:]
    return None if _is_option(name) or not name or name.startswith(("pe.", "ac.")) else name


def _is_option(name: str) -> bool:
    return f"-{name}" in table("qrsh").names or f"-{name}" in facts()["fork_options"]


def _unknown(word: Word, site: Site, command: str) -> Finding:
    spelling, known = word.shown, table(command).names
    name = spelling.partition("=")[0]
    attached = next((each for each in ("-pe", "-l", "-q", "-N", "-t", "-o", "-e") if spelling.startswith(each)), "")
    fixes: tuple[Fix, ...] = ()
    if name in facts()["foreign_options"]:
        fixes = (Fix(f"Grid Engine's option is {facts()['foreign_options'][name]}"),)
    elif name in known or (attached and not spelling[1:].isalpha()):
        option = name if name in known else attached
        text = f"{option} {spelling[len(option) :].removeprefix('=')}"
        fixes = (Fix(text, replace(word.literal, text)),)
    elif spelling[1:] in known:
        fixes = (Fix(spelling[1:], replace(word.literal, spelling[1:])),)
    elif len(spelling) > 2:
        fixes = tuple(Fix(each, replace(word.literal, each)) for each in nearest(spelling, known)[:2])
    # The forks' own options are all words in lower case.
    may_exist = may_be_fork(site) and re.fullmatch(r"-[a-z_]{2,}", spelling)
    why = f"{command} refuses the job."
    return UNKNOWN_OPTION.finding(
        f"{command} has no option {spelling}" + (" that hpcsite knows of" if may_exist else ""),
        word.span,
        why=f"Unless this Grid Engine is a fork that has added it, {why}" if may_exist else why,
        fixes=fixes,
        sources=sources.QSUB,
        severity="warning" if may_exist else "error",
    )


def _without_slots(words: Sequence[Word]) -> Finding:
    both = re.fullmatch(r"(.*[A-Za-z])[=: ]([0-9-]+)", words[1].shown[:200])
    text = f"{both[1]} {both[2]}" if both else ""
    return INVALID_OPTION_VALUE.finding(
        "-pe needs two words: a parallel environment, and a number of slots",
        span_of_words(words),
        why='qsub refuses the job: "-pe option must have range as 2nd argument".',
        fixes=(Fix(f"-pe {text}", replace(words[1].span, text)) if both else Fix("write it like -pe smp 4"),),
        sources=sources.QSUB,
    )


def _misread(option: Option, site: Site) -> Finding | None:
    """Return the finding on a template's blank, or on a variable that nothing will expand."""
    value = option.value or ""
    if option.name in _PATHS:
        value = re.sub(_EXPANDED_IN_PATHS, "", value)
    if option.name in ("v", "M", "sc") or option.name.startswith("ac."):
        return None
    key = resource_of(option.name)
    resource = resource_named(key or "", site)
    is_text = option.name in _FREE_TEXT or (key and (not resource or not resource.type))
    # `$pe_slots` and its like are values of a fork's -par.
    if has_variable(value) and option.name != "par":
        fix = None
        if option.name in _PATHS:
            mended = re.sub(r"\$\{?(?:SGE_(?=TASK_ID))?(\w+)\}?", r"$\1", option.value or "")
            if "$" not in re.sub(_EXPANDED_IN_PATHS, "", mended):
                fix = Fix(spell_option(option, mended), replace(option.value_span, mended))
        given = f"-l {spell_option(option)}" if resource_of(option.name) else ""
        return _SCANNER.unexpanded(option, refused=not is_text, given=given, fix=fix)
    if is_placeholder(value.replace(":", "")) or is_placeholder(option.name.removeprefix("pe.")):
        blank = _SCANNER.blank(spell_option(option), option.span)
        return blank if is_text else blank._replace(severity=unless_fork(site))
    return None


def _stray_words(parsed: Parsed, line: Directive, lines: Sequence[str]) -> Finding:
    first, number = parsed.rest[0], line.lines[0]
    stray = " ".join(word.shown for word in parsed.rest)
    previous = parsed.options[-1] if parsed.options else None
    fix = Fix("remove it, or put # before it")
    if f"-{first.shown}" in table().names:
        fix = Fix(f"-{stray}", insert_before(first.span, "-"))
    elif previous is None:
        fix = Fix("if the line is a comment, start it with ##", insert_before(whole_line(lines, number), "#"))
    elif previous.name == "v" and "=" in first.shown:
        fix = Fix("write the list with commas and no blanks, as in -v A=1,B=2")
    elif resource_of(previous.name) and re.match(r"\w+=", first.shown):
        fix = Fix(f"-l {stray}", insert_before(first.span, "-l "))
    return MALFORMED_DIRECTIVE.finding(
        f"{stray[:80]} belongs to no option",
        first.span,
        why=f'qsub reads every line that starts with {line.prefix} as options, and refuses the job: "Unknown option".',
        fixes=(fix,),
        sources=sources.QSUB,
    )


def _words_after_quote(line: Directive, lines: Sequence[str], site: Site) -> Iterator[Finding]:
    """Yield the finding on a quoted word that is not the line's last, since qsub takes its closing quote to open."""
    text = lines[line.lines[0] - 1]
    for word in line.words[:-1]:
        raw = text[word.span.column - 1 : word.span.end_column - 1] if word.span else ""
        quotes = [part_of_span(word.span, index, index + 1) for index, letter in enumerate(raw) if letter in "\"'"]
        if quotes:
            fix = Fix("put the options after it on a line of their own")
            if " " not in word.shown:
                fix = Fix(word.shown, tuple(edit for span in quotes for edit in remove(span)))
            yield MALFORMED_DIRECTIVE.finding(
                f"qsub takes all that follows {raw} for a part of it",
                word.span,
                why="In Son of Grid Engine a quoted word runs to the line's end, so the job is refused or misread.",
                fixes=(fix,),
                sources=sources.CODE,
                severity="warning" if _takes_any_text(line, word) else unless_fork(site),
            )
            return


def _takes_any_text(line: Directive, word: Word) -> bool:
    before = line.words[line.words.index(word) - 1].shown
    return before in ("-v", "-M", "-ac", "-sc", "-hold_jid", "-S", "-o", "-e", "-i", "-wd")


def directive(words: Sequence[str]) -> str:
    for word in words:
        if not word.isprintable() or re.search(r"""["'#]""", word) or (" " in word and word is not words[-1]):
            raise RequestError(f"a {SYNTAX.prefix} line cannot hold {word!r}")
    return " ".join([SYNTAX.prefix, *(f'"{word}"' if " " in word else word for word in words)])
