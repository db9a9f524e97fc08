"""Check many files, one by one, so that a file that cannot be read stops nothing."""

import os
from collections.abc import Callable, Collection

from hpcsite.engine.checking import Checker
from hpcsite.model.errors import HpcsiteError, InputError
from hpcsite.model.finding import Finding
from hpcsite.model.report import Report
from hpcsite.model.site import Site
from hpcsite.system import files


class Outcome:
    """A file's text before and after any fixes, the report on the latter, and the findings that were mended."""

    def __init__(self, original: str, text: str, report: Report, applied: tuple[Finding, ...] = ()) -> None:
        self.original, self.text = original, text
        self.report, self.applied = report, applied


def outcome(path: str, checker_for: Callable[[str], Checker], *, mend: bool, writable: Collection[str] = ()) -> Outcome:
    """Check one file. With `mend`, fix its text, and write that back if there are `writable` paths.

    Those are the files and folders that the user named; nothing outside them is written. `checker_for` gives the
    checker for a folder, whose project may have settings of its own.
    """
    text, site = "", Site()
    try:
        checker = checker_for(os.path.dirname(path))
        site = checker.site or site
        text = files.read_text(path)
        if not mend:
            return Outcome(text, text, checker.check(text, path).report)
        from hpcsite.engine.fixing import fixed

        result = fixed(checker, text, path)
        if writable and result.text != text and path != "-":
            _refuse_if_outside(path, writable)
            files.replace_text(path, result.text, expected=text)
        return Outcome(text, *result)
    except HpcsiteError as error:
        message = str(error) if str(error).startswith(path) else f"{path}: {error}"
    except Exception as error:
        # A fault of ours must not pass for a fault of the job, nor cost the other files their check.
        message = f"{path}: hpcsite failed on this file; please report it: {_where(error)}"
    return Outcome(text, text, Report(site, path=path, unreadable=message))


def _refuse_if_outside(path: str, named: Collection[str]) -> None:
    if path in named:
        return
    target = os.path.realpath(path)
    if not any(target.startswith(os.path.join(os.path.realpath(folder), "")) for folder in named):
        raise InputError(f"{path}: the link leads out of the folder, so it is left as it is; name it to fix it")


def _where(error: Exception) -> str:
    from traceback import extract_tb

    frame = extract_tb(error.__traceback__)[-1]
    return f"{error!r:.200} at {frame.filename}:{frame.lineno}"
