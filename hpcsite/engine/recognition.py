"""Recognise the site that a script was written for, from its queue, account, paths, mail domain and phrases.

A wrong site gives false errors, so a site is chosen only where the signs agree and no sister system fits as well.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from hpcsite import dialects
from hpcsite.dialects import DIRECTIVE_KINDS
from hpcsite.engine.job_reading import no_site, read_header, read_job, with_flavour
from hpcsite.knowledge.signs import SignIndex, Signs
from hpcsite.model.edits import split_lines
from hpcsite.model.job import Job
from hpcsite.model.names import SITE_ADVICE
from hpcsite.model.site import Site
from hpcsite.model.units import listing
from hpcsite.model.wildcards import matches_any
from hpcsite.resolve.targets import look_up

# Each starts with a plain character, which `re` finds quickly.
_COMMENT = rf"#(?<=(?<![^ \t\n])(?!{'|'.join(map(re.escape, DIRECTIVE_KINDS))})#).*"
_MAIL_DOMAIN = r"@(?<=\w@)([\w.-]+)"
_KINDS_NEEDED = 2


class Choice:
    def __init__(
        self,
        site: Site | None = None,
        origin: str | None = None,
        settings_file: str | None = None,
        candidates: tuple[str, ...] = (),
    ) -> None:
        self.site = site
        self.origin = origin
        """Where the site was taken from, in words."""
        self.settings_file = settings_file
        self.candidates = candidates
        """With no site: the ids of those that the script may be for."""

    @property
    def how_to_name_it(self) -> str:
        """What a user can do where there is no site."""
        guess = f"it may be {listing(self.candidates, 'or')}; " if self.candidates else ""
        return f"{guess}name it with --site or HPCSITE_SITE. {SITE_ADVICE}"


class _Clues:
    """What a script shows of its site."""

    def __init__(self, code: str, job: Job, mail_domains: frozenset[str]) -> None:
        self.code = code
        """Its directives and commands. Comments often keep the lines for another cluster."""
        self.job = job
        self.mail_domains = mail_domains


class _Match:
    def __init__(self, signs: Signs, phrases: int, of_centre: frozenset[str], has_words: bool) -> None:
        self.signs = signs
        self.phrases = phrases
        self.of_centre = of_centre
        """The kinds of sign met that a centre's systems usually share: account, path, mail."""
        self.has_words = has_words


def recognise(
    text: str, kinds: Sequence[str], index: SignIndex, own: Sequence[Signs], load: Callable[[str], Site], day: str
) -> Choice:
    """Return the site of a script whose directives are for the schedulers `kinds`, or else those that it may be for.

    `own` are the signs of the user's own sites, which the index holds too.
    """

    def could_run(site: Site) -> bool:
        return not kinds or site.scheduler.kind in kinds

    # In a user's own file any phrase is enough, wherever it stands.
    counts = [(count, load(each.path)) for each in own if (count := sum(phrase in text for phrase in each.phrases))]
    if best := highest((count, site) for count, site in counts if could_run(site)):
        return _only_or_all(best)

    clues = _clues(text, kinds, day)
    met = [_match(signs, clues) for signs in index.for_script(clues.code, clues.job.account, clues.mail_domains)]
    if not met:
        return Choice()
    found = [(match, load(match.signs.path)) for match in met if match.phrases or match.of_centre]
    found = [(match, site) for match, site in found if could_run(site)]
    possible = [(match, site) for match, site in found if _may_be_for(site, match.signs, clues)]
    if best := highest((match.phrases + match.has_words, site) for match, site in possible if match.phrases):
        return _only_or_all(best)

    if fitting := [match for match, site in possible if _fits(match, site, clues.job)]:
        # A sister system with the same accounts, paths and mail, which has the queue too, fits just as well.
        most = max(fitting, key=lambda match: len(match.of_centre)).of_centre
        return _only_or_all([site for match, site in possible if match in fitting or match.of_centre >= most])

    likely = [site for match, site in found if match.phrases]
    likely = likely or highest((len(match.of_centre), site) for match, site in possible if match.of_centre != {"path"})
    return Choice(candidates=tuple(site.id for site in likely))


def highest(scored: Iterable[tuple[int, Site]]) -> list[Site]:
    """Return the sites that share the highest score."""
    pairs = list(scored)
    most = max((score for score, _ in pairs), default=0)
    return [site for score, site in pairs if score == most]


def _only_or_all(sites: Sequence[Site]) -> Choice:
    if len(sites) == 1:
        return Choice(sites[0], "signs in the script")
    return Choice(candidates=tuple(site.id for site in sites))


def _clues(text: str, kinds: Sequence[str], day: str) -> _Clues:
    text = text.removeprefix("\ufeff")
    code = re.sub(_COMMENT, "", text)
    domains = frozenset(
        domain.lower().rstrip(".") for domain in (re.findall(_MAIL_DOMAIN, code) if "@" in code else ())
    )
    return _Clues(code, _job(text, no_site(kinds[0], day)) if kinds else Job(), domains)


def _job(text: str, site: Site) -> Job:
    if dialects.scheduler_info(site).directives is None:
        return Job()
    lines = split_lines(text)
    site = with_flavour(lines, site)[0]
    return read_job(read_header(lines, site, ()).options, site)


def _match(signs: Signs, clues: _Clues) -> _Match:
    met = {
        "account": matches_any(clues.job.account or None, signs.accounts),
        "path": any(_holds(clues.code, path) for path in signs.paths),
        "mail": any(f".{each}".endswith(f".{domain}") for domain in signs.mail_domains for each in clues.mail_domains),
    }
    phrases = sum(_holds(clues.code, phrase) for phrase in signs.phrases)
    of_centre = frozenset(kind for kind, is_met in met.items() if is_met)
    return _Match(signs, phrases, of_centre, has_words=any(_holds(clues.code, word) for word in signs.words))


def _holds(code: str, phrase: str) -> bool:
    """Return whether the phrase stands in the code, but not as the tail of a word, a path or another host's path."""
    if phrase not in code:
        return False
    if not (phrase[:1].isalnum() or phrase.startswith("/")):
        return True
    before = r"[\w./})~]|\w:" if phrase.startswith("/") else r"\w"
    guards = "".join(f"(?<!{each})" for each in before.split("|"))
    return re.search(guards + re.escape(phrase), code) is not None


def _queue_names(site: Site, job: Job) -> list[str]:
    """Return the queues that the job names, without the server of `queue@server`."""
    written = job.qos if site.scheduler.queues_are == "qos" else job.queue
    names = (name.partition("@")[0] for name in (written or "").split(","))
    return [name for name in names if name]


def _may_be_for(site: Site, signs: Signs, clues: _Clues) -> bool:
    """Return whether nothing in the script speaks for another system."""
    return _has_the_queue(site, clues.job) and not any(_holds(clues.code, word) for word in signs.unless)


def _has_the_queue(site: Site, job: Job) -> bool:
    """Return whether the site has a queue that the job names. True if it names none, or the site lists none."""
    names = _queue_names(site, job)
    # A family that takes every name says nothing of where the script belongs.
    queues = {name: queue for name, queue in site.queues.items() if queue.family != "*"}
    return not (names and queues) or any(look_up(name, queues, any_case=True) for name in names)


def _fits(match: _Match, site: Site, job: Job) -> bool:
    """Return whether signs of several kinds agree. Where the site's jobs name a queue, the job must name one."""
    names = _queue_names(site, job)
    if match.signs.queues and not names:
        return False
    has_typical_queue = any(matches_any(name or None, match.signs.queues) for name in (*names, job.qos or ""))
    return len(match.of_centre) + has_typical_queue + match.has_words >= _KINDS_NEEDED
