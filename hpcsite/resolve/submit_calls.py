"""Find the commands with which a script submits jobs."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from hpcsite import dialects
from hpcsite.dialects.info import SchedulerInfo
from hpcsite.dialects.series import Submitting
from hpcsite.knowledge.caching import cache_recent
from hpcsite.model.job import Header, Option
from hpcsite.model.script import Command, Script, Word
from hpcsite.model.site import SchedulerSetup, Site
from hpcsite.resolve.programs import known_base_name

MAX_CALLS = 2000


class SubmitCall(NamedTuple):
    """One run of a submit command. A loop over known words gives one for each turn."""

    position: int
    """Its index in `Script.commands`."""
    command: Command
    info: SchedulerInfo
    submitting: Submitting
    header: Header
    """Its options, and what the command refuses of them."""
    operands: tuple[Word, ...]
    """The words after the options."""
    sure_of_scheduler: bool = True
    """False where no site tells which of several schedulers the command belongs to."""

    @property
    def hides_options(self) -> bool:
        """Whether an unknown word may hold options: it stands among them, or before further words."""
        words = self.command.words[1 : len(self.command.words) - len(self.operands)]
        values = [self.word_of(option) for option in self.header.options]
        unknown = [word for word in words if word not in values]
        if len(self.operands) > 1 and "/" not in self.operands[0].shown:
            unknown.append(self.operands[0])
        return any(word.text is None and word.shown.startswith(("$", "`")) for word in unknown)

    @property
    def dependency_options(self) -> list[Option]:
        syntax = self.submitting.dependencies
        if syntax is None:
            return []
        named = (each for each in self.header.options if each.name == syntax.option)
        return [each for each in named if self.shown_value(each).startswith(syntax.value_start)]

    def option(self, name: str | None) -> Option | None:
        return next((each for each in reversed(self.header.options) if each.name == name), None)

    def word_of(self, option: Option) -> Word | None:
        """Return the word that holds an option's value."""
        ends = option.span[2:] if option.span else None
        return next((word for word in reversed(self.command.words) if word.span and word.span[2:] == ends), None)

    def shown_value(self, option: Option) -> str:
        """Return an option's value, with its unknown parts as they are written."""
        word = self.word_of(option)
        if option.value is not None or word is None:
            return option.value or ""
        for start in (f"{option.spelling}=", option.spelling):
            if word.shown.startswith(start):
                return word.shown.removeprefix(start)
        return word.shown


@cache_recent(1)  # several rules ask
def submit_calls(script: Script, site: Site) -> Sequence[SubmitCall]:
    """Return the first calls, up to one past `MAX_CALLS`. With no site, any scheduler's command counts."""
    own = dialects.scheduler_info(site)
    candidates = [own] if site.id else [own, *dialects.SCHEDULERS.values()]
    by_name: dict[str, list[SchedulerInfo]] = {}
    for info in candidates:
        by_name.setdefault(info.submit.split()[0], []).append(info)
    calls: list[SubmitCall] = []
    for position, command in enumerate(script.commands):
        named = by_name.get(known_base_name(command.words[0]) or "")
        if not named:
            continue
        recognised = [info for info in named if any(word.text in info.telling_options for word in command.words)]
        if call := read_call(position, command, (recognised or named)[0], site):
            calls.append(call._replace(sure_of_scheduler=True) if recognised else call)
            if len(calls) > MAX_CALLS:
                break
    return calls


def read_call(position: int, command: Command, info: SchedulerInfo, site: Site) -> SubmitCall | None:
    """Return a command as this scheduler reads it; None if it submits no batch job."""
    submitting = info.submitting
    if submitting is None:
        return None
    words = command.words[1:]
    scheduler = dialects.scheduler(info.kind)
    where = site_of(info, site)
    header = scheduler.read_arguments(words, where)
    if any(option.name in submitting.no_script_options for option in header.options):
        return None
    # The operands start at the first word without which the options are still the same.
    count = bisect_left(
        range(len(words)),
        True,
        lo=_option_words(words, header),
        key=lambda length: scheduler.read_arguments(words[:length], where) == header,
    )
    sure = bool(site.id) or not submitting.shared_name
    return SubmitCall(position, command, info, submitting, header, words[count:], sure)


def site_of(info: SchedulerInfo, site: Site) -> Site:
    """Return the site, or none at all if it runs another scheduler."""
    return site if site.scheduler.kind == info.kind else Site(scheduler=SchedulerSetup(info.kind), on=site.on)


def _option_words(words: tuple[Word, ...], header: Header) -> int:
    """Return how many words surely belong to options. Several may share the span of one `$OPTIONS`."""
    spans = [each.span for each in header.options if each.span] + [each.span for each in header.findings if each.span]
    if not spans:
        return 0
    end = max(span[2:] for span in spans)
    return min(len(words), 1 + sum(1 for word in words if word.span and word.span[2:] < end))
