"""The exceptions that the library raises."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hpcsite.model.fault import Fault


class HpcsiteError(Exception):
    """The call or an input cannot be used; the message says why."""


class UnknownNameError(HpcsiteError):
    """No site, queue, recipe, rule or key has that name."""


class SiteFileError(HpcsiteError):
    """A site file cannot be read or makes no sense."""


class InvalidSiteError(SiteFileError):
    """A site file has faults, each with its line."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)  # pickle and copy call the class with these arguments again

    @classmethod
    def at(cls, path: str, line: int, message: str) -> InvalidSiteError:
        """Return the error for a single fault."""
        from hpcsite.model.fault import Fault

        return cls([Fault(path, line, message)])

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class RequestError(HpcsiteError):
    """A request is malformed. One that is well formed but impossible gets findings instead."""


class InputError(HpcsiteError):
    """A script, log or settings file cannot be read, or is past a limit of size or nesting."""
