"""Find known messages in logs, in one pass however many messages there are."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from hpcsite.logs.known import is_only_at_end, reason_place
from hpcsite.logs.phrases import phrase_finder
from hpcsite.logs.reading import Block, Log, Progress, blocks, name_of
from hpcsite.model.site_help import Message

STAGES = ("cause", "vague", "consequence", "general")
"""In the order in which they take a line that several match."""
EXCERPT_BYTES = 300
PASTE_BYTES = 1 << 19
BELOW_BYTES = 1 << 15
LAST_LINES = 8

# Line ends count as spaces, so that a phrase such as " TIMEOUT " can stand for a whole word anywhere on a line.
_FOLD = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ\t\r\n", b"abcdefghijklmnopqrstuvwxyz   ")


class Sighting(NamedTuple):
    """A message, where it first appears, and on how many lines."""

    message: Message
    path: str
    line: int | None
    """None for what accounting shows."""
    text: str
    lines: int
    outranked: tuple[Message, ...]
    """Other messages that match that first line."""
    below: str = ""
    """What follows that line, if the message is only a heading."""


class _Phrase(NamedTuple):
    """Text to search for. A single word, such as TIMEOUT, keeps its letter case; a longer phrase matches in any."""

    folded: bytes
    word: bytes | None
    indent: int

    @classmethod
    def of(cls, text: str) -> "_Phrase":
        raw = text.encode()
        return cls(raw.translate(_FOLD), raw.strip() if len(raw.split()) == 1 else None, len(raw) - len(raw.lstrip()))


class _Entry(NamedTuple):
    """One phrase of a message. Of the entries that match a line, the one with the lowest rank has it."""

    rank: tuple[bool, int, int]
    phrase: _Phrase
    also: tuple[bytes, ...]
    unless: tuple[bytes, ...]
    message: Message

    @property
    def is_last_resort(self) -> bool:
        is_shared = self.rank[0]
        return is_shared and self.message.stage == "general"

    def matches_line(self, block: Block, folded: bytes, position: int) -> bool:
        """Return whether the phrase, found at `position` in any letter case, meets its further conditions."""
        if self.phrase.word and not block.data.startswith(self.phrase.word, position):
            return False
        if not self.also and not self.unless:
            return True
        low, high = block.around(position)
        on_line = folded[low : high + 2].__contains__
        return all(map(on_line, self.also)) and not any(map(on_line, self.unless))


class Search:
    """Finds messages in logs. A site's own replace shared ones of the same name, and outrank the rest on a line."""

    def __init__(self, shared: Iterable[Message], own: Iterable[Message] = ()) -> None:
        own = tuple(own)
        replaced = {message.name for message in own}
        entries = [
            *(entry for message in own for entry in _entries(message, shared=False)),
            *(entry for message in shared if message.name not in replaced for entry in _entries(message, shared=True)),
        ]
        ranked = sorted(entries, key=lambda entry: entry.rank)
        self._at_end = _Matcher([entry for entry in ranked if is_only_at_end(entry.message)])
        ranked = [entry for entry in ranked if not is_only_at_end(entry.message)]
        # General phrases, such as "Error:", stand on most lines that hold a better one. Weighing them there would
        # make a log full of errors several times slower, so they are searched for apart, on the other lines.
        self._matchers = [
            _Matcher([entry for entry in ranked if entry.is_last_resort == last]) for last in (False, True)
        ]

    def sightings(
        self,
        logs: Sequence[Log],
        progress: Progress | None = None,
        damage: list[str] | None = None,
        short_logs: list[bytes] | None = None,
    ) -> list[Sighting]:
        """Return each message once, in the order of first appearance. `damage` is as for `blocks`.

        `short_logs` is given the whole of each log that is short enough to be a pasted accounting record.
        """
        first: dict[str, Sighting] = {}
        lines: Counter[str] = Counter()
        for log in logs:
            kept: list[bytes] = []
            size = 0
            below: dict[str, bytes] = {}
            block = None
            for block in blocks(log, progress, damage):
                for name, data in below.items():
                    below[name] += block.data[block.begin : min(block.end, block.begin + BELOW_BYTES - len(data))]
                size += block.end - block.begin
                if size <= PASTE_BYTES:
                    kept.append(block.data[block.begin : block.end])
                for position, entries in sorted(_count(self._matchers, block, lines), key=itemgetter(0)):
                    message = entries[0].message
                    first[message.name] = _sighting(name_of(log), block, position, entries)
                    if reason_place(message):
                        below[message.name] = block.data[position : min(block.end, position + BELOW_BYTES)]
            for name, data in below.items():
                first[name] = first[name]._replace(below=data.partition(b"\n")[2].decode(errors="ignore"))
            if block:
                end = _last_lines(block)
                for position, entries in _count([*self._matchers, self._at_end], end, Counter()):
                    name = entries[0].message.name
                    if name not in first:
                        first[name], lines[name] = _sighting(name_of(log), end, position, entries), 1
            if short_logs is not None and size <= PASTE_BYTES:
                short_logs.append(b"".join(kept))
        return [sighting._replace(lines=lines[name]) for name, sighting in first.items()]


class _Matcher:
    def __init__(self, entries: list[_Entry]) -> None:
        self.entries = entries
        self.names = [entry.message.name for entry in entries]
        # Worked out once, since a log can hold millions of matches.
        self._shifts = [entry.phrase.indent - 1 for entry in self.entries]
        self._plain = [not (entry.phrase.word or entry.also or entry.unless) for entry in self.entries]
        self._find = phrase_finder([entry.phrase.folded for entry in self.entries])

    def lines(self, block: Block, folded: bytes, taken: set[int]) -> tuple[dict[int, int], dict[int, list[int]]]:
        """Return the index of each matching line's best entry, and those of its others, by a position on the line.

        `taken` holds the ends of the lines to pass over, and is given those of the lines that match.
        """
        data, begin, end, _ = block
        line_end = data.replace(b"\r", b"\n").find
        has_taken = bool(taken)
        winners: dict[int, int] = {}
        others: dict[int, list[int]] = {}
        shifts, plain, line, stop = self._shifts, self._plain, -1, -1
        for index, start, _ in self._find(folded):
            position = start + shifts[index]
            if has_taken and position >= stop and (line_end(b"\n", position) + 1 or end) in taken:
                continue
            if not (
                begin <= position < end and (plain[index] or self.entries[index].matches_line(block, folded, position))
            ):
                continue
            if position < stop:
                others.setdefault(line, []).append(max(winners[line], index))
                winners[line] = min(winners[line], index)
            else:
                line, stop = position, line_end(b"\n", position) + 1 or end
                winners[line] = index
                taken.add(stop)
        return winners, others


def _count(matchers: Sequence[_Matcher], block: Block, lines: Counter[str]) -> list[tuple[int, list[_Entry]]]:
    """Add a block's lines to the counts, and return the position and the entries of each new message's first."""
    folded = b" " + block.data.translate(_FOLD) + b" "
    taken: set[int] = set()
    fresh = []
    for matcher in matchers:
        winners, others = matcher.lines(block, folded, taken)
        names = matcher.names
        unseen = {names[index] for index in set(winners.values())} - lines.keys()
        lines.update(map(names.__getitem__, winners.values()))
        for position, index in winners.items():
            if not unseen:
                break
            if names[index] in unseen:
                unseen.remove(names[index])
                indices = (index, *sorted(others.get(position, ())))
                fresh.append((position, [matcher.entries[each] for each in indices]))
    return fresh


def _last_lines(block: Block) -> Block:
    data = b"\n".join(block.data.rstrip().rsplit(b"\n", LAST_LINES)[-LAST_LINES:])
    return Block(data, 0, len(data), block.line + block.data.rstrip().count(b"\n") - data.count(b"\n"))


def _entries(message: Message, *, shared: bool) -> Iterator[_Entry]:
    also, unless = (tuple(each.encode().translate(_FOLD) for each in side) for side in (message.also, message.unless))
    for text in filter(str.strip, message.match):
        rank = (shared, STAGES.index(message.stage), -len(text) - sum(map(len, also)))
        yield _Entry(rank, _Phrase.of(text), also, unless, message)


def _sighting(path: str, block: Block, position: int, entries: list[_Entry]) -> Sighting:
    start, stop = block.around(position)
    start = max(start, min(position - EXCERPT_BYTES // 3, stop - EXCERPT_BYTES))
    text = block.data[start : min(stop, start + EXCERPT_BYTES)].decode(errors="ignore").strip()
    message, *outranked = {entry.message.name: entry.message for entry in entries}.values()
    return Sighting(message, path, block.line + block.data.count(b"\n", 0, position), text, 1, tuple(outranked))
