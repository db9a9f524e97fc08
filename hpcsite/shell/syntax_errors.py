"""Findings about text that the shell would not read as it was meant: broken syntax, prose, prompts, placeholders."""

import re

from hpcsite.model.finding import Edit, Finding, Fix, Severity, Span
from hpcsite.model.rules import (
    OPTION_AS_COMMAND,
    PASTED_PROMPT,
    PASTED_PROSE,
    SHELL_SYNTAX,
    SPACE_AFTER_CONTINUATION,
    SPACE_IN_ASSIGNMENT,
    UNCLOSED_HERE_DOCUMENT,
    UNFILLED_PLACEHOLDER,
)
from hpcsite.shell.source import SourceText

# Patterns that few scripts need are left to re's cache, so that start-up does not pay for them.
_HEADER = r"(?m)^#(?:!|(?:[A-Z$]+| ?\w+:)[ \t]+-)"
_PROMPT = r"(?:\([\w.-]+\) )?(?:\[?[\w.-]+@[\w.-]+(?:[: ][^\s$#>%]{0,200}){0,2} ?[$#>%]|(?:ba|z)?sh-[\d.]+[$#]|[$%]) +"
_PLACEHOLDER = r"<(?:[A-Za-z_.][\w ./,:#'-]{0,80}(?<! ))?>"
SENTENCE_OPENERS = frozenset(
    "a an and but first here i it its note now or please so that the these this to use we when you your".split()  # noqa: SIM905
)
_COMMON_WORDS = SENTENCE_OPENERS | frozenset(
    "all are as at be below by can do for from has have if in is my not of on our should will with".split()  # noqa: SIM905
)


def syntax_error(span: Span, message: str, advice: str) -> Finding:
    why = "The shell stops with a syntax error when it reaches this, and nothing after it runs."
    return SHELL_SYNTAX.finding(message, span, why=why, fixes=(Fix(advice),))


def unclosed_here_document(span: Span, delimiter: str) -> Finding:
    """Return the finding for a here-document that no line ends."""
    return UNCLOSED_HERE_DOCUMENT.finding(
        f"no line ends this here-document: none holds `{delimiter}` alone",
        span,
        why="The rest of the script becomes the document's text, and none of it runs.",
        fixes=(Fix(f"end the document with a line that is exactly `{delimiter}`, with no blanks around it"),),
    )


def option_as_command(span: Span, option: str) -> Finding:
    """Return the finding for a line that starts with an option."""
    return OPTION_AS_COMMAND.finding(
        f"`{option}` starts a new command, so the command above does not get it",
        span,
        why="A command goes on only past a line that ends in a backslash; a comment or an empty line ends it. "
        'It runs without the rest of its arguments, and this line gives "command not found".',
        fixes=(Fix("end the line above with ` \\`, and move any comment or empty line out of the command"),),
    )


def report_spaced_assignment(source: SourceText, start: int, end: int) -> None:
    """Report the command between `start` and `end` if it is `NAME = value` or `export NAME= 8`."""
    pattern = r"((?:export|local|declare) +)?([A-Za-z_]\w*)( += *(?=[^=~\s])|= +(?=[0-9]+$))"
    match = re.compile(pattern).match(source.text, start, end)
    if not match or match[2] in source.functions or not (match[1] or match[2].isupper() or "_" in match[2]):
        return
    span = source.span(*match.span(3))
    why = "An assignment is one word. With a blank in it the shell prints an error, and the script goes on without it."
    fix = Fix("remove the blanks around `=`", (Edit(span, "="),))
    message = f"{match[2]} does not get this value, because of the blank beside `=`"
    source.report(SPACE_IN_ASSIGNMENT.finding(message, span, why=why, fixes=(fix,)))


def report_prompt(source: SourceText, start: int, line: str) -> int:
    """Report a terminal prompt at the head of a script's line, and return its length, or 0.

    In a pasted session, which has no header, it is no fault.
    """
    match = re.match(_PROMPT, line) if "@" in line or line.startswith(("$ ", "% ", "bash-", "sh-", "zsh-")) else None
    if not match:
        return 0
    source.has_prompts = True
    if re.match(_HEADER, source.text):
        span = source.span(start, start + match.end())
        why = 'The shell takes the prompt for the command and gives "command not found"; the real one does not run.'
        fix = Fix("remove the prompt", (Edit(span, ""),))
        source.report(PASTED_PROMPT.finding("a terminal prompt was pasted here", span, why=why, fixes=(fix,)))
    return match.end()


def is_prose(source: SourceText, start: int, line: str) -> bool:
    """Return whether a whole line is a sentence, a ruler or a program's output, and surely no command."""
    words = line.split(None, 2)
    if not words or words[0] in source.functions:
        return False
    first = words[0]
    if len(first) >= 3 and not first.strip("=-*_~+"):
        return True
    if first[-1] == ":" and first[:-1].isalpha():
        return True
    if len(words) < 2 or not first.rstrip(",").replace("'", "").isalpha():
        return False
    if first.capitalize() == first or first in SENTENCE_OPENERS:
        line = re.split(r"\s#", line, maxsplit=1)[0]  # a comment's words say nothing of the command before it
        names_file = "." in words[1].strip(".") or "/" in words[1]
        sentence = len(words) > 2 and not names_file and not _COMMON_WORDS.isdisjoint(line.lower().split())
        return sentence and not re.search(r"[$=<>|&;`\\{]| -|^\w+ *\(\)", line)
    if start == 0 and first.endswith("ed") and line.replace(" ", "").isalpha():
        return bool(re.search(_HEADER, source.text))  # a title above the header
    return False


def pasted_prose(source: SourceText, start: int, line: str) -> Finding:
    """Return the finding for a line of prose."""
    line = line.rstrip()
    severity: Severity = "warning"
    why = 'The shell runs it as a command and gives "command not found". Under `set -e` that ends the job.'
    if re.match(r"""[^'"#]*[()]""", line):
        severity, why = "error", "Its parenthesis is a syntax error: the shell stops here, and nothing after it runs."
    elif line.count("'") % 2 or line.count('"') % 2:
        why = "Its quotation mark opens a string that swallows the lines after it, so they do not run."
    fix = Fix("make it a comment: put `# ` before it", (Edit(source.span(start, start), "# "),))
    span = source.span(start, start + len(line))
    return PASTED_PROSE.finding("this line is text, not a command", span, why=why, fixes=(fix,), severity=severity)


def report_placeholder(source: SourceText, start: int) -> int:
    """Report a `<placeholder>` at `start` and return its length; 0 where redirections may be meant."""
    text = source.text
    match = re.compile(_PLACEHOLDER).match(text, start)
    if not match:
        return 0
    name, before, rest = match[0][1:-1], text[start - 1 : start], text[match.end() : match.end() + 80].split("\n")[0]
    following = rest.lstrip(" \t")[:1]
    if rest[:1] in ("&", ">", "|") or name[-2:] in (" 1", " 2"):
        return 0
    certain = before in ("=", "/") or following in ("", "#", ";", "<", ">", "|", "&", ")", "-")
    files = "." in name.strip(".") or name.lower() in ("", "in", "inp", "input", "infile", "stdin")
    if not certain and (files or rest[:1].isalnum() or rest[:1] in ("$", '"', ".")):
        return 0  # as in `pw.x <scf.in> scf.out`
    source.report(
        UNFILLED_PLACEHOLDER.finding(
            f"`{match[0]}` is a placeholder that was never filled in",
            source.span(start, match.end()),
            why="The shell reads `<` and `>` as redirections, so the command fails or the script"
            " stops on a syntax error.",
            fixes=(Fix(f"write your own value in place of `{match[0]}`"),),
            severity="error" if certain else "warning",
        )
    )
    return len(match[0])


def report_escaped_blank(source: SourceText, start: int) -> int:
    """Report a continuation that a blank spoils and return its length, or 0.

    The caller skips it, and so reads the command as it was meant.
    """
    text = source.text
    match = re.compile(r"\\([ \t]+)(#[^\n]*)?(\n|\Z)?").match(text, start)
    if not match or text[max(start - 3, 0) : start].rstrip(" \t").endswith(("-d", "-F", "-t", "=")):
        return 0
    apart = text[start - 1 : start] in (" ", "\t")
    if match[3] is not None and (apart or not match[2]):
        end = match.start(3)
        continued = text[match.end() : match.end() + 1] in (" ", "\t", "-", "\n", "")
        what = "comment" if match[2] else "blank"
        message = f"a {what} follows this backslash, so the command ends here"
        why = "The command runs with a stray argument and without the next line, which runs as a command of its own."
        edit = Edit(source.span(start + 1, end), "")
        fix = Fix(f"remove the {what} after the backslash", (edit,), safe=continued and not match[2])
        length = len(match[0])
    elif apart and match[1] == " " and text[max(start - 2, 0)] != "\\":
        end, length = start + 2, 2
        message = "this backslash makes the blank after it part of the next argument"
        why = "Two lines were joined and their continuation was left in. No program or option starts with a blank."
        fix = Fix("remove the backslash and its blank", (Edit(source.span(start, end), ""),))
    else:
        return 0
    source.report(SPACE_AFTER_CONTINUATION.finding(message, source.span(start, end), why=why, fixes=(fix,)))
    return length
