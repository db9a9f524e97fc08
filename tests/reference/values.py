"""The public types and their fields."""

import ast
import inspect
import typing
from collections.abc import Mapping
from itertools import pairwise

import hpcsite
from hpcsite.model import data, plan

PRIVATE_FIELDS = {
    "NodeType": ("topology_facts", "topology", "scheduler_sockets", "scheduler_gpus"),
    "Plan": ("directive_reasons", "launch_parts"),
    "Program": ("behaviour", "data"),
    "Queue": ("key",),
    "Site": ("data", "layers", "base"),
    "StepLayout": ("groups",),
}


def public_values():
    exported = (getattr(hpcsite, name) for name in hpcsite.__all__)
    return [each for each in exported if isinstance(each, type) and not issubclass(each, Exception)]


def public_fields(value):
    """The type of each documented field and property, by name."""
    # Some of these names are imported only for type checkers.
    exported = {**vars(data), **vars(plan), **{each.__name__: each for each in public_values()}}
    types = typing.get_type_hints(value, localns=exported)
    for name, member in vars(value).items():
        if isinstance(member, property):
            types[name] = typing.get_type_hints(member.fget, localns=exported)["return"]
    return {name: hint for name, hint in types.items() if name not in PRIVATE_FIELDS.get(value.__name__, ())}


def own_types(hint):
    """The classes of ours that a type mentions."""
    if isinstance(hint, type) and hint.__module__.startswith("hpcsite"):
        return [hint]
    arguments = typing.get_args(hint)
    if typing.get_origin(hint) in (tuple, Mapping):  # Python 3.10 leaves a quoted name in it as text
        arguments = [getattr(hpcsite, each, None) if isinstance(each, str) else each for each in arguments]
    return [each for argument in arguments for each in own_types(argument)]


def docstrings(value):
    """Those of a class, under the empty name, and of its fields and properties."""
    (node,) = ast.parse(inspect.getsource(value)).body
    found = {"": ast.get_docstring(node)}
    found |= {each.name: ast.get_docstring(each) for each in node.body if isinstance(each, ast.FunctionDef)}
    for field, after in pairwise(node.body):
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr):
            found[field.target.id] = after.value.value
    return {name: " ".join(text.split("\n\n")[0].split()) for name, text in found.items() if text}


def described(value):
    texts, plain, noted = docstrings(value), [], []
    for name, hint in public_fields(value).items():
        links = ", ".join(f"[{each.__name__}](#{each.__name__.lower()})" for each in dict.fromkeys(own_types(hint)))
        shown = f"`{name}` ({links})" if links else f"`{name}`"
        if name in texts:
            noted.append(f"- {shown}: {texts[name]}")
        else:
            plain.append(shown)
    fields = "\n".join([*([f"- {', '.join(plain)}"] if plain else []), *noted])
    return "\n\n".join(filter(None, (f"### {value.__name__}", texts.get(""), fields)))


def values(of_sites):
    chosen = [each for each in public_values() if each.__module__.endswith(".site") == of_sites]
    return "\n\n".join(map(described, chosen))
