"""The entries that search.js looks through."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from hpcsite.catalog.addresses import program_page, rule_page, site_page, slug
from hpcsite.catalog.facts import country_name
from hpcsite.catalog.gpus import GpuKind
from hpcsite.dialects import SCHEDULERS
from hpcsite.model.page import RulePage
from hpcsite.model.program import Program
from hpcsite.model.site import Site
from hpcsite.model.site_help import Message

Entry = dict[str, object]


def index_script(entries: Iterable[Entry]) -> str:
    """Return a script and not JSON, which a page that is opened from a disk may not fetch."""
    return f"window.hpcsiteIndex = {json.dumps(list(entries), separators=(',', ':'))};\n"


def _entry(kind: str, title: str, url: str, text: str, words: Iterable[str | None] = (), **more: object) -> Entry:
    """Return an entry. Its title, `names` and `words` are searched, and so is its text unless it is a system's."""
    return {"kind": kind, "title": title, "url": url, "text": text, "words": " ".join(filter(None, words)), **more}


def site_entries(site: Site, gpus: Sequence[GpuKind], rules: Sequence[RulePage]) -> Iterator[Entry]:
    nodes, url = site.node_types.values(), site_page(site)
    # A summary's figures would pass for GPU models and sizes.
    words = [re.sub(r"\S*\d\S*", "", site.summary), site.centre, country_name(site)]
    words += [SCHEDULERS[site.scheduler.kind].title, *{f"{node.cpu or ''} {node.arch or ''}": 0 for node in nodes}]
    kinds = [[each.label, each.vendor or "", each.memory / 1024] for each in gpus]
    more = {"id": site.id, "names": [site.id, *site.aliases], "gpus": kinds, "retired": site.status == "retired"}
    yield _entry("system", site.title, url, site.summary, words, on=site.centre, **more)
    for rule in rules:
        words = [rule.why, site.rules[rule.id].says or ""]
        yield _entry("rule", rule.id, rule_page(rule.id, site), rule.summary, words, on=site.title)
    for message in site.messages.values():
        yield message_entry(message, url) | {"on": site.title}
    for recipe in site.recipes.values():
        yield _entry("advice", recipe.name, f"{url}#recipe-{slug(recipe.name)}", recipe.summary, on=site.title)
    for quirk in site.quirks.values():
        title = quirk.name.replace("-", " ")
        yield _entry("advice", title, f"{url}#quirk-{slug(quirk.name)}", quirk.text, on=site.title)


def rule_entry(rule: RulePage) -> Entry:
    return _entry("rule", rule.id, rule_page(rule.id), rule.summary, [rule.why])


def program_entry(program: Program) -> Entry:
    names = [program.id, *program.calls]
    return _entry("program", program.name, program_page(program.id), program.summary, [program.field], names=names)


def message_entry(message: Message, page: str) -> Entry:
    phrases: Mapping[str, object] = {"phrases": message.match, "also": message.also, "unless": message.unless}
    url, words = f"{page}#message-{slug(message.name)}", [message.name, message.sample, *message.match]
    return _entry("message", message_title(message), url, message.cause, words, stage=message.stage, **phrases)


def message_title(message: Message) -> str:
    """Return the message's first phrase, or its name where that phrase is a mere fragment."""
    phrase = message.match[0].strip(" :'\"(")
    is_fragment = re.search(r"^(and|is|in|from|of|to|for|was|has|had) |\b(of|to|for|the|with|in|but)$|[=`/]$", phrase)
    return message.name.replace("-", " ").capitalize() if is_fragment else phrase
