"""What is planned for a request: its shape, the options to write, and other layouts."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from hpcsite.model.cpusets import CpuSet
from hpcsite.model.data import Json
from hpcsite.model.layout import Cost, Target


class Shape(NamedTuple):
    """A complete request, from which a dialect writes directives and a launch line."""

    target: Target
    nodes: int
    ranks: int
    ranks_per_node: int
    """On a full node. The last nodes hold fewer when `ranks` is less than nodes times this."""
    cores_per_rank: int | None = None
    """Physical cores; None where the node's cores are unknown."""
    gpus_per_node: int = 0
    ranks_per_gpu: int = 1
    gpus_per_rank: int = 0
    """0 in a job without GPUs. At most one of this and `ranks_per_gpu` is above 1."""
    binding: Literal["launcher", "closest", "none"] = "none"
    """`launcher` or `closest`: the launch options give each rank its own GPUs. `none`: they show every rank all the
    node's GPUs, and a wrapper or the program picks."""
    seconds: int | None = None
    account: str | None = None
    memory_per_node: int | None = None
    gpu_frequency: str | None = None
    name: str | None = None
    output: str | None = None
    """`%j` stands for the job's id; a dialect respells it, or drops it if it has no such pattern."""
    error: str | None = None
    options: tuple[tuple[str, str], ...] = ()
    """Further submission options by canonical name, which the site, node type, GPU sharing or stack needs."""
    cpus_per_rank: int | None = None
    """Set only where the request fixes it, in the launcher's own CPUs; it then overrides the site's convention."""
    partial: bool = False
    """For a launch line: it is one of several in its job, so it must state its own size and take no more than that."""
    omitted: tuple[str, ...] = ()
    """Options that a dialect would write, but that the site forbids for this job."""
    typed_gpus: bool = False
    """The directives name the GPUs' type, whatever the site's convention, to keep the job off other nodes."""
    booked_cores_per_rank: int | None = None
    """What the directives ask for, where a queue hands out more cores with each GPU than the ranks use."""
    memory_required: bool = False
    """`memory_per_node` is there only because the site demands some request for memory."""
    names_queue: bool = True
    """False where the directives leave the choice of queue to the site."""
    cpu_lists: tuple[CpuSet, ...] = ()
    """The CPUs of each rank on a node, for a launcher that can list them whatever the directives say."""
    any_nodes: bool = False
    """The scheduler chooses how many nodes hold the ranks. Each rank is counted here as a node of its own."""
    spaced_out: bool = False
    """`cores_per_rank` is more than the ranks use, so that each starts in the right part of the node."""


class WrittenOption(NamedTuple):
    """One option as hpcsite writes it, unquoted, with the reason for its value in a few words."""

    words: tuple[str, ...]
    reason: str = ""
    variables: tuple[str, ...] = ()
    """Those that the job's shell is to expand in the words."""

    @property
    def text(self) -> str:
        """The words as shell text."""
        return " ".join(map(self._quoted, self.words))

    def _quoted(self, word: str) -> str:
        import shlex

        if not self.variables or "$" not in word:
            return shlex.quote(word)
        names = "|".join(self.variables)
        pieces = re.split(rf"(\$(?:{names})\b|\$\{{(?:{names})\}})", word)
        return "".join(f'"{piece}"' if index % 2 else shlex.quote(piece) for index, piece in enumerate(pieces) if piece)


class Alternative(NamedTuple):
    """Another even layout of the same ranks. Its cost assumes the same run time."""

    request: Mapping[str, Json]
    flag: str
    nodes: int
    ranks_per_node: int
    queue: str | None
    cost: Cost | None
