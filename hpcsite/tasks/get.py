"""Look up one of a site's facts."""

from collections.abc import Mapping
from typing import Any

from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.model.days import Day
from hpcsite.model.errors import UnknownNameError
from hpcsite.model.names import suggestion
from hpcsite.model.site import Site
from hpcsite.resolve.queue_limits import queue_limits

_EFFECTIVE_LIMITS = "effective_limits"


def get(site: SiteLike, path: str = "", *, on: Day = None, search_path: SearchPath = None) -> Any:
    """Return a fact as plain data, by its dotted path in the site's file or by a short name such as `gpus_per_node`."""
    loaded = context(on, search_path).load_to_read(site)
    value: Any = {**_short_names(loaded), **loaded.to_dict()}
    rest, done = path.strip().strip("."), ""
    if rest.lower().startswith(_EFFECTIVE_LIMITS):
        queues = [queue for queue in loaded.queues.values() if not queue.hidden]
        value[_EFFECTIVE_LIMITS] = {each.name: queue_limits(loaded, each).to_dict() for each in queues}
    while rest:
        entries = _entries(value)
        # A key may itself hold dots, as a wrapper's name does.
        fitting = (key for key in entries if f"{rest}.".lower().startswith(f"{key}.".lower()))
        key = max(fitting, key=len, default=None)
        if key is None:
            name, inside = rest.partition(".")[0], f" under {done.rstrip('.')}" if done else ""
            advice = suggestion(name, entries) if entries else "that is a single value"
            raise UnknownNameError(f"nothing is known of {name!r}{inside} on {loaded.id}; {advice}")
        value, rest, done = entries[key], rest[len(key) + 1 :], f"{done}{key}."
    return value


def _entries(value: object) -> Mapping[str, Any]:
    if isinstance(value, list):
        return {str(index): each for index, each in enumerate(value)}
    return value if isinstance(value, dict) else {}


def _short_names(site: Site) -> dict[str, object]:
    """Return the facts with short names.

    Those of GPUs are of the first node type that has any; the others are of the default type.
    """
    nodes = list(site.node_types.values())
    usual = site.node_types.get(site.default_node_type or "") or next(iter(nodes), None)
    gpus = next((node.gpus for node in (usual, *nodes) if node and node.gpus), None)
    values = {
        "cores_per_node": usual and usual.usable_cores,
        "cpus_per_node": usual and usual.usable_cpus,
        "gpus_per_node": gpus.per_node if gpus else 0 if nodes else None,
        "gpu_model": gpus and gpus.model,
    }
    return {name: value for name, value in values.items() if value is not None}
