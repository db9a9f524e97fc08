"""The node features that --constraint selects."""

import re

from hpcsite.dialects.schedulers.slurm.parsed_options import ParsedOptions
from hpcsite.model.finding import Finding
from hpcsite.model.names import suggestion
from hpcsite.model.rules import INVALID_OPTION_VALUE
from hpcsite.model.site import NodeType, Site


def known_features(site: Site) -> frozenset[str]:
    return frozenset(feature for node in site.node_types.values() for feature in node.features)


def _tokens(constraint: str) -> list[str]:
    """Return the features of a constraint, without their counts, and the signs between them."""
    uncounted = re.sub(r"\*\d+", "", constraint) if "*" in constraint else constraint
    return re.findall(r"[&|,()\[\]]|[^&|,()\[\]\s]+", uncounted)


def unlisted_features(constraint: str, site: Site) -> list[str]:
    """Return the features of a constraint that no node of the site is known to have."""
    known = known_features(site)
    return [token for token in dict.fromkeys(_tokens(constraint)) if token not in "&|,()[]" and token not in known]


def feature_faults(parsed: ParsedOptions, site: Site) -> tuple[Finding, ...]:
    """Warn of a feature that no node has. It is no error, since a site's submit filter may take the word."""
    if "constraint" not in parsed:
        return ()
    unknown, known = unlisted_features(parsed.get("constraint") or "", site), known_features(site)
    if not unknown or not known or "node_types" not in site.complete or "constraint" in site.options:
        return ()
    message = f"no node of {site.title} has the feature {unknown[0]}; {suggestion(unknown[0], sorted(known))}"
    why = 'Slurm refuses the job with "Invalid feature specification".'
    return (parsed.warning(INVALID_OPTION_VALUE, message, "constraint", why),)


def satisfies(constraint: str, node: NodeType, known: frozenset[str]) -> bool:
    """Return whether the node meets a constraint, in which a feature that is not `known` rules nothing out.

    Slurm reads & and | from left to right, within parentheses. Counted features need only be on some nodes.
    """
    if "*" in constraint:
        constraint = constraint.replace("&", "|")
    outer: list[tuple[bool, str]] = []
    result, operator = True, "&"
    for token in _tokens(constraint):
        if token in "&,|":
            operator = token
        elif token in "([":
            outer.append((result, operator))
            result, operator = True, "&"
        else:
            value = token in node.features or token not in known
            if token in ")]" and outer:
                value, (result, operator) = result, outer.pop()
            result = result or value if operator == "|" else result and value
    return result
