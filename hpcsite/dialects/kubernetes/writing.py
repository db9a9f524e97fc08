"""Write a v2beta1 MPIJob manifest."""

import re
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from hpcsite import dialects
from hpcsite.dialects.kubernetes.arena import job_name
from hpcsite.dialects.kubernetes.request import SELECTOR
from hpcsite.model.errors import RequestError
from hpcsite.model.plan import Shape
from hpcsite.model.site import Site
from hpcsite.model.units import listing

_PLACED = ("cpu", "memory", "mpiImplementation")


def write(
    fields: Mapping[str, str],
    shape: Shape,
    site: Site,
    launch: Sequence[str],
    image: str,
    environment: Mapping[str, str],
    setup: Sequence[str],
) -> str:
    """Return the manifest. `launch` is the launch line as unquoted words; `setup` is shell lines to run first."""
    if not re.fullmatch(r"[!-~]+", image):
        raise RequestError("a Kubernetes job needs the name of its container image, such as team/trainer:1.0")
    if unplaced := [name for name, _ in shape.options if name not in _PLACED and not name.startswith(SELECTOR)]:
        raise RequestError(f"a manifest has no place for {unplaced[0]}; only {listing(_PLACED)}, and {SELECTOR}LABEL")
    is_open_mpi = dialects.preferred_launcher(site).dialect != "hydra"
    # Ranks start through ssh, which passes on no variable unless Open MPI is told to.
    exports = [word for name in environment for word in ("-x", name) if is_open_mpi]
    command = [launch[0], *exports, *launch[1:]]
    if setup:
        command = ["bash", "-c", "\n".join([*setup, shlex.join(command), ""])]
    launcher = {
        "name": "launcher",
        "image": image,
        "command": _FlowList(map(_escaped, command)),
        "env": [{"name": name, "value": _escaped(value)} for name, value in environment.items()],
    }
    spec = {
        "slotsPerWorker": shape.ranks_per_node,
        "mpiImplementation": fields.get("mpiImplementation") or (None if is_open_mpi else "MPICH"),
        "runPolicy": {"cleanPodPolicy": "Running", "activeDeadlineSeconds": shape.seconds},
        "mpiReplicaSpecs": {
            "Launcher": {"replicas": 1, "template": {"spec": {"containers": [launcher]}}},
            "Worker": {"replicas": shape.nodes, "template": {"spec": _worker(shape, fields, image)}},
        },
    }
    name = job_name(shape.name or "")
    metadata = {"name": name if name[0].isalpha() else f"job-{name}"}
    manifest = {"apiVersion": "kubeflow.org/v2beta1", "kind": "MPIJob", "metadata": metadata, "spec": spec}
    return yaml.dump(_pruned(manifest), Dumper=_Dumper, sort_keys=False, width=10**6, allow_unicode=True)


def _worker(shape: Shape, fields: Mapping[str, str], image: str) -> dict[str, Any]:
    gpus = shape.target.node.gpus
    resource = "amd.com/gpu" if gpus and gpus.vendor == "amd" else "nvidia.com/gpu"
    limits = {resource: shape.gpus_per_node or None, "cpu": fields.get("cpu"), "memory": fields.get("memory")}
    return {
        "nodeSelector": {name.removeprefix(SELECTOR): fields[name] for name in fields if name.startswith(SELECTOR)},
        "containers": [{"name": "worker", "image": image, "resources": {"limits": limits}}],
    }


def _escaped(text: str) -> str:
    """Return text that Kubernetes passes on as it is: it would replace `$(NAME)`, and halve `$$`."""
    return re.sub(r"\$(?=[$(])", "$$", text)


def _pruned(value: Any) -> Any:
    if type(value) is list:
        return [_pruned(each) for each in value]
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := _pruned(each)) not in (None, {}, [])}
    return value


class _FlowList(list[str]):
    """A list on one line, all of it quoted: Kubernetes reads words such as `y` and `1e3` otherwise than PyYAML."""


class _Dumper(yaml.SafeDumper):
    def represent_flow_list(self, row: _FlowList) -> yaml.Node:
        words: list[yaml.Node] = [self.represent_scalar("tag:yaml.org,2002:str", word, '"') for word in row]
        return yaml.SequenceNode("tag:yaml.org,2002:seq", words, flow_style=True)

    def represent_text(self, text: str) -> yaml.Node:
        is_plain = re.fullmatch(r"[A-Za-z][\w./:@-]+|\d+[MG]i", text, re.ASCII)
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if is_plain else '"')


_Dumper.add_representer(_FlowList, _Dumper.represent_flow_list)
_Dumper.add_representer(str, _Dumper.represent_text)
