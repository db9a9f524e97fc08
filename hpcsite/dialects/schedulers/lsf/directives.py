"""Read and write bsub's options, as `#BSUB` lines and as arguments."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from hpcsite.dialects.directives import DIRECTIVES_KEPT, DirectiveScanner, has_variable
from hpcsite.dialects.options import OptionTable, Parsed, is_placeholder, option_table, read_options, spell_option
from hpcsite.dialects.schedulers.lsf import SYNTAX, sources
from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model.edits import replace
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Edit, Finding, Fix
from hpcsite.model.job import Header, Option
from hpcsite.model.names import nearest
from hpcsite.model.rules import INVALID_OPTION_VALUE, UNKNOWN_OPTION
from hpcsite.model.script import Word
from hpcsite.model.site import Site

_SCANNER = DirectiveScanner(SYNTAX, "bsub", sources.SCRIPTS)
_RUN_BY_A_SHELL = ("E", "Ep", "env", "a")
_MUST_PARSE = ("n", "nnodes", "W", "We", "q", "ln_slots")
_OTHER_SCHEDULERS = {"-nodes": "-nnodes", "--nodes": "-nnodes", "--time": "-W", "--account": "-P", "--ntasks": "-n"}


@cache
def table() -> OptionTable:
    rows = data_file("dialects", "schedulers", "lsf", "bsub.yaml")["options"]
    return option_table("bsub", rows, sources=sources.BSUB)


def read_header(lines: Sequence[str], site: Site, submitted: Sequence[Option] = ()) -> Header:
    directives, findings = _SCANNER.scan(lines)
    read = [_read_directive(directive.words) for directive in directives]
    options = tuple(option for each in read for option in each.options)
    findings += [finding for each in read for finding in each.findings]
    return Header(options, tuple(each.lines[0] for each in directives), tuple(findings))


@lru_cache(maxsize=DIRECTIVES_KEPT)
def _read_directive(words: tuple[Word, ...]) -> Header:
    parsed = read_words(words)
    options, faults = [], list(parsed.findings)
    for option in parsed.options:
        fault = _misread(option)
        faults += [fault] if fault else []
        # The name's brackets still show that an array was meant.
        is_array = option.name == "J" and re.search(r"\[.*\$", (option.value or "").rpartition("]")[0][-200:])
        options.append(option._replace(value=None) if fault and not is_array else option)
    if parsed.rest and not faults:
        faults.append(_stray_words(parsed))
    return Header(tuple(options), findings=tuple(faults))


def read_arguments(words: Sequence[Word], site: Site) -> Header:
    parsed = read_words(words)
    return Header(parsed.options, (), parsed.findings)


def read_words(words: Sequence[Word]) -> Parsed:
    """Read options. A misspelt long one is taken as it was meant, or `-nodes` would be `-n` with the value `odes`."""
    findings, respelt = [], []
    for word, following in zip(words, [*words[1:], None], strict=False):
        meant = _intended_option(word, following)
        respelt.append(Word.of(meant, word.span) if meant else word)
        if meant:
            fix = Fix(meant, replace(word.literal, meant))
            message, why = f"bsub has no option {word.shown}", "bsub misreads the line or refuses the job."
            findings.append(
                (word, UNKNOWN_OPTION.finding(message, word.span, why=why, fixes=(fix,), sources=sources.BSUB))
            )
    parsed = read_options(respelt, table())
    rest = tuple(words[len(words) - len(parsed.rest) :])
    own = tuple(finding for word, finding in findings if word not in rest)
    return parsed._replace(rest=rest, findings=own + parsed.findings)


def _intended_option(word: Word, following: Word | None) -> str | None:
    text = word.text or ""
    if following is None or following.shown.startswith("-") or text in table().names:
        return None
    if text in _OTHER_SCHEDULERS:
        return _OTHER_SCHEDULERS[text]
    if not re.fullmatch(r"--?[a-z_-]{4,20}", text):
        return None
    close = nearest(text, (name for name in table().names if len(name) > 3))
    return close[0] if close and abs(len(close[0]) - len(text)) <= 1 else None


def _misread(option: Option) -> Finding | None:
    """A template's blank, or a variable that nothing will expand."""
    value = option.value or ""
    if option.name in _RUN_BY_A_SHELL:
        return None
    if has_variable(value):
        return _SCANNER.unexpanded(option, refused=option.name in _MUST_PARSE)
    # These take expressions, in which brackets and signs of comparison are at home.
    is_expression = option.name in ("R", "w", "f") and not value.startswith(("<", "[", "{{"))
    if is_placeholder(value.replace(":", "")) and not is_expression:
        return _SCANNER.blank(spell_option(option), option.span)
    return None


def _stray_words(parsed: Parsed) -> Finding:
    first, last = parsed.rest[0], parsed.rest[-1]
    stray = " ".join(word.shown for word in parsed.rest)
    fixes: tuple[Fix, ...] = (Fix("remove it, or put # before it"),)
    option = parsed.options[-1] if parsed.options else None
    plain = not any(word.shown.startswith("-") or '"' in word.shown for word in parsed.rest)
    if option and option.value and option.name not in _MUST_PARSE and option.span and last.span and plain:
        line = f'{option.spelling} "{option.value} {stray}"'
        fixes = (Fix(f"{SYNTAX.prefix} {line}", (Edit(option.span.through(last.span), line),)), *fixes)
    why = "An option takes one word. A value with spaces needs quotes, or the rest is not read as part of it."
    message = f"{stray} belongs to no option"
    return INVALID_OPTION_VALUE.finding(
        message, first.span, why=why, fixes=fixes, sources=sources.BSUB, severity="warning"
    )


def directive(words: Sequence[str]) -> str:
    return " ".join([SYNTAX.prefix, *map(_quoted, words)])


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w%+,./:@-]+", word):
        return word
    if not word.isprintable() or re.search(r"[$`\\]", word) or ('"' in word and "'" in word):
        raise RequestError(f"a {SYNTAX.prefix} line cannot hold {word!r}")
    return f"'{word}'" if '"' in word else f'"{word}"'
