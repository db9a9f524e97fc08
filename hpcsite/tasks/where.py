"""The sites that can run a request."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from hpcsite.engine.context import SearchPath, SiteLike, Surroundings, context
from hpcsite.engine.plan_report import attempt_report, brief_report
from hpcsite.engine.planning.account import with_account
from hpcsite.engine.planning.attempt import Attempt
from hpcsite.engine.planning.gpu_choice import NodeFilter, gpu_filter
from hpcsite.engine.planning.keywords import RequestFields
from hpcsite.engine.planning.request import Request, read_request
from hpcsite.engine.planning.search import best_attempt, in_special_queues
from hpcsite.knowledge.sites import is_never_in_service, site_paths
from hpcsite.model.days import Day
from hpcsite.model.errors import RequestError, SiteFileError, UnknownNameError
from hpcsite.model.offers import Offers, Refusal, SiteAnswer, site_answer
from hpcsite.model.report import Report
from hpcsite.model.site import Site
from hpcsite.system.workers import parallel_map

if TYPE_CHECKING:
    from typing_extensions import Unpack


def where(
    request: Mapping[str, object] | None = None,
    *,
    gpu_vendor: str | None = None,
    sites: Iterable[SiteLike] | None = None,
    on: Day = None,
    search_path: SearchPath = None,
    **fields: Unpack[RequestFields],
) -> Offers:
    """Explain a request on each of `sites`, by default all that are in service."""
    surroundings = context(on, search_path)
    chosen = (
        None if sites is None else [surroundings.load(each) for each in ([sites] if isinstance(sites, str) else sites)]
    )
    return offers(read_request(request, fields), surroundings, chosen, gpu_vendor)


def offers(request: Request, surroundings: Surroundings, sites: Iterable[Site] | None, vendor: str | None) -> Offers:
    results = [ask() for ask in _questions(request, surroundings, sites, vendor, attempt_report)]
    return Offers(
        tuple(each for each in results if isinstance(each, Report)),
        tuple(each for each in results if isinstance(each, Refusal)),
    )


def answers(
    request: Request, surroundings: Surroundings, sites: Iterable[Site] | None, vendor: str | None
) -> list[SiteAnswer]:
    """Return what the command prints of `offers`. Many sites are shared among worker processes."""
    questions = _questions(request, surroundings, sites, vendor, brief_report)

    def answer(index: int) -> SiteAnswer | None:
        result = questions[index]()
        return result and site_answer(result)

    return [each for each in parallel_map(answer, range(len(questions))) if each]


def _questions(
    request: Request,
    surroundings: Surroundings,
    sites: Iterable[Site] | None,
    vendor: str | None,
    report_on: Callable[[Attempt, Site], Report],
) -> list[Callable[[], Report | Refusal | None]]:
    """Return a call for each site, which gives its report or refusal, or None if it proves not to be in service."""
    wanted = gpu_filter(vendor, request)
    if wanted and not request.counts_gpus:
        request = request._replace(ranks_per_gpu=1)

    def on_site(site: Site) -> Report | Refusal:
        if wanted and not any(map(wanted, site.node_types.values())):
            return Refusal(site, f"{site.title} is not known to have such GPUs")
        try:
            report = report_on(_in_any_open_queue(with_account(request, site, surroundings), site, wanted), site)
        except (RequestError, UnknownNameError) as error:
            return Refusal(site, str(error))
        return report if report.ok else Refusal(site, report.findings[0].message)

    def on_file(name: str, path: str) -> Report | Refusal | None:
        if is_never_in_service(path):
            return None
        try:
            site = surroundings.load(path)
        except SiteFileError as error:
            return Refusal(Site(name), str(error))
        return on_site(site) if site.status == "in-service" else None

    if sites is not None:
        return [partial(on_site, site) for site in sites]
    surroundings.tell_of_bad_sites()
    return [partial(on_file, name, path) for name, path in site_paths(surroundings.folders).items()]


def _in_any_open_queue(request: Request, site: Site, wanted: NodeFilter | None) -> Attempt:
    """Return the attempt in an ordinary queue or, if that fails, in another that anyone may name."""
    try:
        chosen = best_attempt(request, site, wanted)
    except RequestError:
        if special := next(in_special_queues(request, site, wanted), None):
            return special
        raise
    return chosen if chosen.works else next(in_special_queues(request, site, wanted), chosen)


def with_accounts(surroundings: Surroundings) -> list[Site]:
    """Return the sites for which the settings name an account."""
    named = surroundings.settings.accounts
    sites = [site for site in surroundings.all_sites() if not named.keys().isdisjoint((site.id, *site.aliases))]
    if not sites:
        raise RequestError(
            "your settings name no site; add `accounts: {SITE: ACCOUNT}` to ~/.config/hpcsite/settings.yaml"
        )
    return sites
