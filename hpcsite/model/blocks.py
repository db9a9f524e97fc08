"""The here-documents and loops of a script, which most scripts lack."""

from typing import NamedTuple

from hpcsite.model.finding import Span


class HereDocument(NamedTuple):
    """A here-document as it is written."""

    delimiter: str
    quoted: bool
    """Its delimiter is quoted, so the shell expands nothing in the body."""
    body: Span
    """From the start of its first line to the start of the line that closes it, or else to the end of the script."""

    @property
    def lines(self) -> range:
        """The numbers of the body's lines."""
        return range(self.body.line, self.body.end_line + (self.body.end_column > 1))


class FinishedLoop(NamedTuple):
    """One run of a `for` loop over several words, which has no `break` and so goes through them all."""

    span: Span
    """Its keyword, which is also the `span` of the variable that it sets."""
    commands: range
    """Indexes in `Script.commands`."""
