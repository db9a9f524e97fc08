"""What the small programs that scripts count with would print. None of them is run."""

import posixpath
import re
from collections.abc import Callable

from hpcsite.model.script import Word
from hpcsite.shell import limits
from hpcsite.shell.readings import HostList
from hpcsite.shell.state import Output, Shell
from hpcsite.shell.values import UNKNOWN_MARK

_FILTERS = frozenset(("cat", "sort", "uniq", "wc", "awk", "cut", "tr", "head", "tail", "sed", "grep", "xargs", "bc"))
_GPU_LISTING = r"-L|--list-gpus|--query-gpu=[\w.,]+ --format=csv,noheader(,nounits)?"
_BASIC_GROUPS = {"(": r"\(", ")": r"\)", r"\(": "(", r"\)": ")"}


def parse_integer(text: str | None) -> int | None:
    """Return the whole number in `text`, if that is all that it holds."""
    digits = (text or "").strip()
    unsigned = digits[1:] if digits[:1] in ("+", "-") else digits
    return int(digits) if unsigned.isascii() and unsigned.isdigit() and len(digits) < 19 else None


def hosts_named_by(shell: Shell, word: Word) -> HostList | None:
    """Return the hosts in the file or node list that this word names."""
    for name, text in shell.job.host_variables.items():
        if word.shown in (f"${name}", f"${{{name}}}") if word.text is None else word.text == text:
            return shell.job.hosts(name)
    return shell.host_files.get(word.shown)


def note_file_change(shell: Shell, name: str, words: tuple[Word, ...]) -> None:
    """Forget the copies of the host file after a command that may change files, but for one that it makes."""
    hosts = hosts_named_by(shell, words[0]) if name == "cp" and len(words) == 2 and shell.certain else None
    shell.host_files.clear()
    if hosts:
        shell.host_files[words[1].shown] = hosts


def _hosts_listed_in(shell: Shell, word: Word) -> HostList | None:
    """Return the hosts that this word itself lists."""
    for name in shell.job.provided.host_names:
        if word.shown in (f"${name}", f"${{{name}}}") and (hosts := shell.job.hosts(name)):
            return hosts._replace(one_line=True)
    return shell.host_values.get(word.shown) if word.text is None else None


def output_of(shell: Shell, name: str, words: tuple[Word, ...]) -> Output:
    """Return what a command prints, given its arguments and the shell's standard input."""
    stdin = shell.stdin
    if name in shell.job.provided.range_expanders:
        return _expanded_range(shell, name, words)
    if name in ("echo", "printf") and words and (hosts := _hosts_listed_in(shell, words[-1])):
        call = (name, *[word.text for word in words[:-1]])
        if call in (("echo",), ("printf", "%s\\n")):
            return hosts._replace(one_line=name == "echo") if words[-1].splits else hosts
    if name in _FILTERS:
        shell.stdin = None
        if words and (hosts := hosts_named_by(shell, words[-1])):
            stdin, words = hosts, words[:-1]
            if name == "wc" and [word.text for word in words] == ["-l"] and hosts.lines is not None:
                return f"{hosts.lines} {UNKNOWN_MARK}\n"
    options = [word.text for word in words if word.text is not None]
    if len(options) < len(words):
        return None
    if name == "nvidia-smi":
        # Like a list of hosts, this is only good for counting.
        gpus = shell.job.gpus
        return HostList(gpus, None) if gpus and re.fullmatch(_GPU_LISTING, " ".join(options)) else None
    if name in _PRINTERS:
        output = _PRINTERS[name](shell, options)
    elif name not in _FILTERS or stdin is None:
        return None
    elif isinstance(stdin, HostList):
        return _filter_hosts(shell, name, "".join(options).replace(" ", ""), stdin)
    else:
        shell.spend(len(stdin) // 64)
        output = _filter_text(shell, name, options, stdin)
    shell.spend(len(output or "") // 64)
    return output if len(output or "") <= limits.VALUE_CHARACTERS else None


def _expanded_range(shell: Shell, name: str, words: tuple[Word, ...]) -> Output:
    """Return the hosts that a scheduler's command lists, such as `scontrol show hostnames`."""
    for arguments, default in shell.job.provided.range_expanders[name].items():
        rest = words[len(arguments) :]
        if tuple(word.text for word in words[: len(arguments)]) == arguments and len(rest) <= 1:
            hosts = hosts_named_by(shell, rest[0]) if rest else shell.job.hosts(default)
            return hosts and HostList(hosts.distinct, hosts.distinct)
    return None


def _filter_hosts(shell: Shell, name: str, options: str, hosts: HostList) -> Output:
    """Return what a filter makes of a list of hosts. A host's slots stand together, so `uniq` needs no `sort`."""
    call = f"{name} {options}".strip()
    if hosts.one_line and call != "wc -w":
        return hosts._replace(one_line=False) if call in ("tr \\n", "xargs -n1") else None
    if call in ("sort -u", "uniq", "awk !seen[$0]++", "awk !a[$0]++"):
        return hosts._replace(lines=hosts.distinct)
    if call in ("cat", "sort", "sort -n", "sort -V", "awk {print$1}", "cut -d.-f1", "cut -f1-d."):
        return hosts
    if call in ("grep -vbatch", "grep -vlogin") and hosts.launch_node is not None:
        # The script knows what the site calls its launch nodes better than we do.
        shell.mark_last_command_uncertain()
        return _without_launch_node(hosts) if hosts.launch_node else hosts
    if call in ("tail -n+2", "sed 1d") and hosts.launch_node:
        shell.mark_last_command_uncertain()  # a `sort` may have moved it from the first line
        return _without_launch_node(hosts)
    if call == "wc -w" and hosts.distinct is None and not hosts.one_line:
        return None  # a line about a GPU has many words
    if call in ("wc -l", "wc -w", "wc --lines", "awk END{printNR}", "sed -n$=", "grep -c.", "grep -c", "grep -c^"):
        return None if hosts.lines is None else f"{hosts.lines}\n"
    return None


def _without_launch_node(hosts: HostList) -> HostList:
    return HostList(hosts.lines and hosts.lines - 1, hosts.distinct and hosts.distinct - 1, False)


def _filter_text(shell: Shell, name: str, options: list[str], text: str) -> str | None:
    """Return what a filter makes of known text."""
    lines = text.removesuffix("\n").split("\n") if text else []
    call = f"{name} {''.join(options).replace(' ', '')}".strip()
    if match := re.fullmatch(r"awk \{print\$([1-9])\}", call):
        return "".join("".join(line.split()[int(match[1]) - 1 :][:1]) + "\n" for line in lines)
    if name == "cut":
        return _cut(options, lines)
    if UNKNOWN_MARK in text:
        return None
    if match := re.fullmatch(r"(head|tail) -n?([1-9][0-9]?)", call):
        kept = text.splitlines(keepends=True)
        return "".join(kept[: int(match[2])] if name == "head" else kept[-int(match[2]) :])
    if name == "sed" and len(lines) == 1 and options[:-1] in ([], ["-e"]) and options:
        return _sed(shell, options[-1], lines[0])
    if len(lines) == 1 and (call == "bc" or (call == "bc -l" and "/" not in text and "%" not in text)):
        return _calculate_whole_number(shell, lines[0])
    if name == "tr":
        return _tr(options, text)
    if call == "xargs":
        return " ".join(text.split()) + "\n" if re.fullmatch(r"[\w \n.,]*", text) else None
    if call in ("awk -F,{printNF}", "awk {printNF}"):
        return "".join(f"{len(line.split(',' if ',' in call else None)) if line else 0}\n" for line in lines)
    counts = {"wc -l": text.count("\n"), "wc -w": len(text.split())}
    if call in counts:
        return f"{counts[call]}\n"
    return text if call == "cat" else None


def _tr(options: list[str], text: str) -> str | None:
    """Return what `tr` prints, for single characters."""
    if options == ["-d", "[:space:]"]:
        return "".join(text.split()) if text.isascii() else None
    sets = [option.replace("\\n", "\n") for option in options]
    if len(sets) != 2 or len(sets[1]) != 1:
        return None
    if sets[0] == "-d":
        return text.replace(sets[1], "")
    return text.replace(sets[0], sets[1]) if len(sets[0]) == 1 else None


def _sed(shell: Shell, program: str, line: str) -> str | None:
    """Apply one small substitution to one short line, as in taking the 4 from `4(x2)`."""
    atom = r"\\[()]|(?:\[\^?[0-9a-z(,-]{1,8}\]|[\w.(),: ])\*?"
    match = re.fullmatch(rf"s/(\^?(?:{atom}){{1,16}}\$?)/(\\1|[\w ]*)/", program)
    if not match or len(line) > 32 or program.count("*") > 3:
        return None
    shell.spend(8 + len(line) ** program.count("*") // 64)
    pattern = re.sub(r"\[.*?\]|\\?[()]", lambda m: _BASIC_GROUPS.get(m[0], m[0]), match[1])
    try:
        return None if "--" in pattern else re.sub(pattern, match[2], line, count=1) + "\n"
    except re.error:
        return None


def _cut(options: list[str], lines: list[str]) -> str | None:
    """Return what `cut` prints, for one delimiter and one field."""
    call = "".join(options)
    match = re.fullmatch(r"-d(?P<by>.)-f(?P<field>[1-9])", call) or re.fullmatch(r"-f(?P<field>[1-9])-d(?P<by>.)", call)
    if not match:
        return None
    by, field = match["by"], int(match["field"])
    return "".join(("".join(line.split(by)[field - 1 : field]) if by in line else line) + "\n" for line in lines)


def _calculate_whole_number(shell: Shell, expression: str) -> str | None:
    """Return what `bc` or `expr` prints, where they agree with the shell's own arithmetic."""
    from hpcsite.shell.arithmetic import calculate

    numbers = re.findall(r"[0-9]+", expression)
    if not re.fullmatch(r"[-+*/%() 0-9]+", expression) or re.search(r"\*\*|\+\+|--|\b0[0-9]", expression):
        return None
    value = calculate(shell, expression) if numbers and len("".join(numbers)) < 19 else None
    return None if value is None else f"{value}\n"


def _expr(shell: Shell, options: list[str]) -> str | None:
    spaced = all(
        parse_integer(option) is not None or option in ("+", "-", "*", "/", "%", "(", ")") for option in options
    )
    return _calculate_whole_number(shell, " ".join(options)) if spaced else None


def _echo(_: Shell, options: list[str]) -> str | None:
    flags = options[0] if options and re.fullmatch(r"-[neE]+", options[0]) else ""
    text = " ".join(options[1:] if flags else options)
    return None if "\\" in text or (flags and text[:1] == "-") else text + ("" if "n" in flags else "\n")


def _printf(_: Shell, options: list[str]) -> str | None:
    if not options or options[0][:1] == "-":
        return None
    template, *values = options
    chunks = re.split(r"(%0?[0-9]?[ds])", template.replace("\\n", "\n"))
    if len(chunks) // 2 != len(values) or any("%" in chunk or "\\" in chunk for chunk in chunks[::2]):
        return None
    for index, value in enumerate(values):
        form = chunks[2 * index + 1]
        if form[-1] == "d" and str(parse_integer(value)) != value:
            return None
        chunks[2 * index + 1] = form % (int(value) if form[-1] == "d" else value)
    return "".join(chunks)


def _seq(_: Shell, options: list[str]) -> str | None:
    separator = "\n"
    if options[:1] == ["-s"]:
        separator, options = "".join(options[1:2]), options[2:]
    elif options and options[0].startswith("-s"):
        separator, options = options[0][2:], options[1:]
    numbers = [number for option in options if (number := parse_integer(option)) is not None]
    if len(numbers) != len(options) or not 1 <= len(numbers) <= 3 or len(separator) > 8:
        return None
    first = numbers[0] if len(numbers) > 1 else 1
    step = numbers[1] if len(numbers) > 2 else 1
    last = numbers[-1]
    if not step or len(sequence := range(first, last + (1 if step > 0 else -1), step)) > limits.ITEMS:
        return None
    return separator.join(map(str, sequence)) + "\n" if sequence else ""


def _basename(_: Shell, options: list[str]) -> str | None:
    if not 1 <= len(options) <= 2 or options[0][:1] == "-" or not (name := posixpath.basename(options[0].rstrip("/"))):
        return None
    return (name.removesuffix("".join(options[1:])) or name) + "\n"


def _dirname(_: Shell, options: list[str]) -> str | None:
    if len(options) != 1 or options[0][:1] == "-" or not options[0].strip("/"):
        return None
    return (posixpath.dirname(options[0].rstrip("/")) or ".") + "\n"


def _pwd(shell: Shell, options: list[str]) -> str | None:
    path = shell.context.directory and shell.context.directory.text
    return path + "\n" if path and path.startswith("/") and not options else None


_PRINTERS: dict[str, Callable[[Shell, list[str]], str | None]] = {
    "echo": _echo,
    "printf": _printf,
    "expr": _expr,
    "seq": _seq,
    "basename": _basename,
    "dirname": _dirname,
    "pwd": _pwd,
}
