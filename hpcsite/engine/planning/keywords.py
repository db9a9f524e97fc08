"""The type of the keyword arguments by which the public functions take a request."""

from datetime import timedelta
from typing import TypedDict


class RequestFields(TypedDict, total=False):
    """The keyword arguments that make a request. A whole number is seconds for a time, and mebibytes for a size."""

    ranks: int | None
    nodes: int | None
    gpus: int | None
    ranks_per_node: int | None
    ranks_per_gpu: int | None
    gpus_per_rank: int | None
    gpus_per_node: int | None
    cpus_per_rank: int | None
    time: str | int | timedelta | None
    queue: str | None
    qos: str | None
    account: str | None
    node_type: str | None
    gpu_model: str | None
    gpu_memory: str | int | None
    memory: str | int | None
    stack: str | None
    gpu_frequency: str | None
    gpu_binding: str | None
    interactive: bool | None
