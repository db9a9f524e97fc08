"""`#PBS` lines and qsub's command line, read into options as qsub reads them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from hpcsite.dialects.directives import DIRECTIVES_KEPT, Directive, DirectiveScanner, has_variable
from hpcsite.dialects.options import UNREAD, is_placeholder, part_of_span, read_options, spell_option
from hpcsite.dialects.schedulers.pbs import SYNTAX
from hpcsite.dialects.schedulers.pbs.tables import cite, qsub_table, refused
from hpcsite.dialects.schedulers.pbs.torque import Torque
from hpcsite.knowledge.caching import cache_recent
from hpcsite.model.edits import replace
from hpcsite.model.finding import Edit, Finding, Fix, Span
from hpcsite.model.job import Header, Option
from hpcsite.model.rules import COMMENT_IN_DIRECTIVE, DIRECTIVE_IGNORED, MALFORMED_DIRECTIVE
from hpcsite.model.script import Word

_SCANNER = DirectiveScanner(SYNTAX, "qsub", cite("qsub"))
_MUST_PARSE = ("select", "walltime", "place", "q", "N", "J")
_TAKEN_LITERALLY = ("A", "C", "e", "M", "o", "P", "S", "u", "v", "W")


@cache_recent(4)  # read to tell the flavour, as OpenPBS, and as Torque
def read_header(lines: Sequence[str], torque: Torque | None = None, *, prefix: str) -> Header:
    """Read the directives as OpenPBS does; with `torque`, what Torque accepts is no fault either."""
    scanner = _SCANNER if prefix == SYNTAX.prefix else _SCANNER.with_prefix(prefix)
    directives, skipped = scanner.scan(lines)
    read = [_read_plain(directive) or _read_directive(directive, lines, torque) for directive in directives]
    options = [option for each in read for option in each.options]
    findings = [*(finding for each in read for finding in each.findings), *skipped]
    numbers = [number for directive in directives for number in directive.lines]
    kept, repeats = _first_resources(options, torque)
    return Header(kept, tuple(numbers), (*findings, *repeats))


def read_words(words: Sequence[Word], torque: Torque | None = None) -> tuple[Header, tuple[Word, ...]]:
    """The options, with each `-l` list taken apart, and the words after them."""
    parsed = read_options(words, torque.table if torque else qsub_table())
    options: list[Option] = [UNREAD] if parsed.incomplete else []
    findings = list(parsed.findings)
    for option in parsed.options:
        if option.name != "l":
            options.append(option)
        elif option.value is None:
            options += _partly_known_resources(option, words)
        elif option.value.rstrip().endswith(",") or not all(re.match(r"\s*\w", each) for each in _items(option.value)):
            findings.append(_broken_list(option))
            options += [*_resources(option), UNREAD]
        else:
            options += _resources(option)
    return Header(tuple(options), findings=tuple(findings)), parsed.rest


def is_resource(name: str) -> bool:
    return len(name) > 1 and name != "version"


@lru_cache(maxsize=DIRECTIVES_KEPT)
def _read_plain(directive: Directive) -> Header | None:
    """Read a directive that has no fault, comment or variable, on which OpenPBS and Torque agree; None for others."""
    if directive.unclosed or any(word.shown.startswith("#") or "$" in word.shown for word in directive.words):
        return None
    header, rest = read_words(directive.words)
    return None if rest or header.findings or any(map(_misread, header.options)) else header


def _read_directive(directive: Directive, lines: Sequence[str], torque: Torque | None) -> Header:
    words, findings = _up_to_comment(directive, lines, torque)
    header, rest = read_words(words, torque)
    options = []
    for option in header.options:
        if torque and option.name in (*torque.expands, *torque.keeps_variable) and "$" in (option.value or ""):
            options.append(option._replace(value=None))
            continue
        misread = _misread(option)
        options.append(option._replace(value=None) if misread else option)
        findings += misread
    if rest and not header.findings:
        findings.append(_allow_for_torque(_stray(rest[0], header.options[-1] if header.options else None), torque))
    return Header((*options, *([UNREAD] if rest else [])), findings=(*findings, *header.findings))


def _up_to_comment(
    directive: Directive, lines: Sequence[str], torque: Torque | None
) -> tuple[Sequence[Word], list[Finding]]:
    """Return the words that are meant as options, and the fault in what ends them."""
    words = directive.words
    for index, word in enumerate(words):
        assert word.span is not None
        line = lines[word.span.line - 1].removesuffix("\\")
        rest = line[word.span.column - 1 :]
        if rest.startswith("#") and not (index and _awaits_value(words[index - 1])):
            return words[:index], [] if torque and _torque_passes_over(rest) else [_comment(line, word.span)]
    if directive.unclosed:
        return words, [_directive_error("a quote in this directive is never closed", words[-1].span)]
    return words, []


def _torque_passes_over(comment: str) -> bool:
    """Return whether Torque ignores a comment: it skips stray words, but reads the options and quotes among them."""
    return not re.search(r"""\s-\S|["']""", re.sub(r""""[^"]*"|'[^']*'""", "", comment))


def _allow_for_torque(stray: Finding, torque: Torque | None) -> Finding:
    if not torque or stray.severity != "error":
        return stray
    why = 'OpenPBS stops with "directive error", and Torque submits the job without it.'
    if torque.certain:
        why = "Torque submits the job without it."
    return stray._replace(severity="warning", why=why, sources=(*stray.sources, *torque.sources))


def _awaits_value(word: Word) -> bool:
    table = qsub_table()
    return table.takes.get(table.names.get(word.shown, "")) == "value"


def _directive_error(message: str, span: Span | None, *fixes: Fix) -> Finding:
    why = 'qsub stops with "directive error" and submits nothing.'
    return MALFORMED_DIRECTIVE.finding(message, span, why=why, fixes=fixes, sources=cite("qsub"))


def _stray(word: Word, before: Option | None) -> Finding:
    if is_placeholder(word.shown):
        return _SCANNER.blank(word.shown, word.span)
    if "=" in word.shown and before and before.name == "v":
        fix = Fix("write the list with commas and no blanks, as in -v A=1,B=2")
        return _directive_error(f"a blank ends the list of -v before {word.shown}", word.span, fix)
    if "=" in word.shown:
        fix = Fix(f"-l {word.shown}", replace(word.span, f"-l {word.shown}"))
        return _directive_error(f"{word.shown} has no -l before it", word.span, fix)
    fix = Fix("remove the space or quote the value; to switch the line off, start it with ##PBS")
    return _directive_error(f"{word.shown} is neither an option nor an option's value", word.span, fix)


def _comment(line: str, word: Span) -> Finding:
    gap = Span(word.line, len(line[: word.column - 1].rstrip()) + 1, word.line, word.column)
    return COMMENT_IN_DIRECTIVE.finding(
        "qsub takes this comment for more arguments of the directive",
        word._replace(end_column=len(line) + 1),
        why='OpenPBS knows no comments on a #PBS line, and stops with "directive error".',
        fixes=(Fix("put the comment on a line of its own", (Edit(gap, "\n"),), safe=True),),
        sources=cite("qsub"),
    )


def _misread(option: Option) -> list[Finding]:
    value = option.value or ""
    if has_variable(value):
        given = f"-l {spell_option(option)}" if is_resource(option.name) else spell_option(option)
        fix = None
        if option.name in ("o", "e") and "PBS_" in value:
            fix = Fix(f"name a folder (-{option.name} logs/), in which PBS names the file after the job's id")
        finding = _SCANNER.unexpanded(option, refused=option.name not in _TAKEN_LITERALLY, given=given, fix=fix)
        return [finding._replace(severity="error" if option.name in _MUST_PARSE else "warning")]
    pieces = re.split("[:=+]", value) if is_resource(option.name) else [value]
    if any(map(is_placeholder, pieces)) or value in ("HH:MM:SS", "hh:mm:ss") or re.search("<.*>", value[:200]):
        return [_SCANNER.blank(spell_option(option), option.span)]
    return []


def _items(text: str) -> list[str]:
    """The parts of a `-l` list, which joined by commas give it back."""
    if text.startswith("preempt_targets"):
        return [text]
    return [match[1] for match in re.finditer(r"""(?:^|,)((?:"[^"]*"|'[^']*'|[^,])*)""", text)]


def _resources(option: Option) -> Iterator[Option]:
    items = _items(option.value or "")
    offset = 0
    for item in items:
        name, _, value = item.partition("=")
        end = offset + len(item.rstrip())
        span = option.span if len(items) == 1 else part_of_span(option.value_span, offset, end) or option.span
        where = part_of_span(option.value_span, end - len(value.strip()), end)
        if is_resource(name.strip()):
            yield _without_inner_quotes(Option(name.strip().lower(), value.strip(), span, where, name.strip()))
        offset += len(item) + 1


def _without_inner_quotes(resource: Option) -> Option:
    """A resource less the quotes that reached its value. qsub removes one kind, and the server the other in select."""
    text = resource.value or ""
    quote = next((sign for sign in text if sign in "\"'"), None)
    if quote is None or text.count(quote) % 2:
        return resource
    text = text.replace(quote, "")
    if resource.name == "select":
        text = re.sub(r"""=(["'])([^:+"']*)\1""", r"=\2", text)
        if re.search("[\"']", text):  # a value that holds one of the statement's own signs
            return resource._replace(value=None, value_span=None)
        text = "".join(piece.strip() for piece in re.split("([:+=])", text))
    return resource._replace(value=text, value_span=None)


def _partly_known_resources(option: Option, words: Sequence[Word]) -> Iterator[Option]:
    """From `-l select=$1,walltime=1:00:00`: which resources are given, and the values that are written out."""
    end = option.span and option.span[2:]
    shown = next((word.shown for word in words if end and word.span and word.span[2:] == end), "$")
    for resource in _resources(option._replace(value=shown.removeprefix("-l"), value_span=None)):
        if re.fullmatch(r"\w+", resource.name):
            yield resource._replace(value=None) if re.search("[$`]", resource.value or "") else resource
    if not re.fullmatch(r"(?:-l)?\w+=[^$`]*(?:\$\{?\w+\}?[^$`]*)*", shown):
        yield UNREAD


def _broken_list(option: Option) -> Finding:
    fix = Fix("separate resources by one comma and no space, or give each a -l of its own")
    return refused(option, f"the resource list {option.value} has an empty or nameless entry", fix)


def _first_resources(options: Sequence[Option], torque: Torque | None) -> tuple[tuple[Option, ...], list[Finding]]:
    """Drop repeated resources. Among directives the first value stands, where for other options the last does."""
    first: dict[str, Option] = {}
    kept, findings = [], []
    for option in options:
        earlier = first.setdefault(option.name, option)
        if earlier is option or not is_resource(option.name):
            kept.append(option)
        elif earlier.value == option.value or None in (earlier.value, option.value):
            continue
        elif torque and torque.certain:
            kept.append(option)
            first[option.name] = option
            findings.append(_overridden(earlier, option, torque))
        elif torque:
            kept.append(option._replace(value=None))
            findings.append(_given_twice(earlier, option, torque))
        else:
            findings.append(
                DIRECTIVE_IGNORED.finding(
                    f"{spell_option(option)} has no effect, since {spell_option(earlier)} comes first",
                    option.span,
                    why="When directives give a resource twice, qsub keeps the first value.",
                    fixes=(Fix(f"keep one {option.name}"),),
                    sources=cite("qsub"),
                )
            )
    return tuple(kept), findings


def _overridden(earlier: Option, later: Option, torque: Torque) -> Finding:
    return DIRECTIVE_IGNORED.finding(
        f"{spell_option(earlier)} has no effect, since {spell_option(later)} follows",
        earlier.span,
        why="When directives give a resource twice, Torque keeps the last value.",
        fixes=(Fix(f"keep one {later.name}"),),
        sources=torque.sources,
    )


def _given_twice(earlier: Option, later: Option, torque: Torque) -> Finding:
    return DIRECTIVE_IGNORED.finding(
        f"only one of {spell_option(earlier)} and {spell_option(later)} counts",
        later.span,
        why="OpenPBS keeps the first value of a resource, and Torque the last.",
        fixes=(Fix(f"keep one {later.name}"),),
        sources=(*cite("qsub"), *torque.sources),
        severity="note",
    )
