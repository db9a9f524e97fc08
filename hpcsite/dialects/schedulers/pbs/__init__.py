"""PBS in its two flavours: OpenPBS, which stands for PBS Professional too, and Torque."""

from collections.abc import Mapping

from hpcsite.dialects.info import BareSizes, DirectiveSyntax, Guard, ImportSigns, SchedulerInfo, SetWith, VariableInfo
from hpcsite.model.finding import Source
from hpcsite.model.site import NodeType
from hpcsite.model.units import whole_number

OPENPBS, TORQUE = "openpbs", "torque"
TORQUE_SOURCE = Source(
    "Torque, src/resmom/start_exec.c (adaptivecomputing/torque 34ff84541)",
    "https://github.com/adaptivecomputing/torque/blob/34ff84541/src/resmom/start_exec.c",
    "2020-06-12",
)


def _selectors(node: NodeType, given: Mapping[str, str]) -> list[tuple[str, str]]:
    return [
        (f"select.{name}", value.strip())
        for name, values in node.resources.items()
        if f"select.{name}" not in given
        for value in values.split(",")
    ]


def _cpus_per_gpu(defaults: Mapping[str, str]) -> int | None:
    cpus, gpus = whole_number(defaults.get("select.ncpus")), whole_number(defaults.get("select.ngpus"))
    return cpus // gpus if cpus and gpus else None


def _as_torque(info: SchedulerInfo) -> SchedulerInfo:
    names = {name: values for name, values in info.variables.names.items() if name not in ("array_id", "cpus_per_rank")}
    names.update(
        array_index=("PBS_ARRAYID",),
        nodes=("PBS_NUM_NODES",),
        ranks=("PBS_NP",),
        slots=("PBS_NP",),
        slots_per_node=("PBS_NUM_PPN",),
    )
    return info._replace(
        variables=info.variables._replace(names=names, sources=(TORQUE_SOURCE,)),
        cpu_counts=("PBS_NUM_PPN", "PBS_NP"),
        one_node=None,
        array_option="t",
        series=f"{__name__}.torque_series",
        portable_options=tuple("t" if name == "J" else name for name in info.portable_options),
        selectors=None,
        more_slots="nodes and ppn in #PBS -l nodes that multiply to {ranks}",
    )


SYNTAX = DirectiveSyntax(
    "#PBS",
    indented=True,
    other_comments=(":",),
    comments="none",
    escapes="unquoted",
    continued=True,
    list_options=("-l",),
    crlf_refusal="script contains cr, lf",
    refusal_sources=(
        Source(
            "OpenPBS, src/cmds/qsub_sup.c (openpbs/openpbs cd7ab5e)",
            "https://github.com/openpbs/openpbs/blob/cd7ab5eda/src/cmds/qsub_sup.c",
            "2026-04-10",
        ),
    ),
)

INFO = SchedulerInfo(
    kind="pbs",
    title="PBS",
    module=f"{__name__}.scheduler",
    submit="qsub",
    launcher="mpiexec",
    directives=SYNTAX,
    translator=f"{__name__}.translator",
    importer=f"{__name__}.importing.importer",
    import_signs=ImportSigns("pbsnodes", r"(?mi)^\W{0,8}(?:(?:Queue|Server): +\S+\s*$|(?:ntype|Mom)\s+=\s)"),
    suffixes=(".pbs", ".qsub"),
    variables=VariableInfo(
        names={
            "job_id": ("PBS_JOBID",),
            "job_name": ("PBS_JOBNAME",),
            "submit_folder": ("PBS_O_WORKDIR",),
            "submit_host": ("PBS_O_HOST",),
            "queue": ("PBS_QUEUE",),
            "array_id": ("PBS_ARRAY_ID",),
            "array_index": ("PBS_ARRAY_INDEX",),
            "cpus_per_rank": ("NCPUS",),
            "host_file": ("PBS_NODEFILE",),
        },
        set_with={
            "PBS_ARRAY_INDEX": SetWith("-J", ("J",), "array_index", is_sure=True),
            "PBS_ARRAYID": SetWith("Torque's -t", ("t",), "array_index", is_sure=True),
        },
        prefixes=("PBS_",),
        may_set_names=("NCPUS", "NGPUS"),
        host_sources=("PBS_NODEFILE",),
        job_marks=("PBS_JOBID", "PBS_ENVIRONMENT"),
        values={"job_id": "${PBS_JOBID%%.*}", "array_id": "${PBS_JOBID%%[!0-9]*}"},
        hosts_command="awk '!seen[$0]++' \"$PBS_NODEFILE\"",
        sources=(
            Source(
                "OpenPBS, qsub's manual and src/resmom/start_exec.c (openpbs/openpbs cd7ab5eda)",
                "https://github.com/openpbs/openpbs/blob/cd7ab5eda/doc/man1/qsub.1B",
                "2026-04-10",
            ),
        ),
    ),
    submit_variables={"PBS_DPREFIX": "C"},
    guard=Guard(("I", "version")),
    flavours={TORQUE: _as_torque},
    flavour_reader=f"{__name__}.flavours",
    commands=("qsub", "qstat", "qdel", "pbsdsh"),
    interactive_command="qsub",
    remote_shell="pbsdsh",
    cpu_counts=("NCPUS",),
    one_node=("place", "pack"),
    queue_option="q",
    account_option="A",
    array_option="J",
    portable_options=("J", "M", "depend", "j", "k", "m", "r", "v"),
    selectors=_selectors,
    cpus_per_gpu=_cpus_per_gpu,
    more_slots="mpiprocs in #PBS -l select, or ppn in -l nodes, that add up to {ranks}",
    keeps_percent_j=True,
    start=('cd "$PBS_O_WORKDIR"',),
    leaves_home_with=("d", "w", "wd", "sandbox"),
    start_sources=(
        Source(
            "OpenPBS, qsub's manual, -W sandbox (openpbs/openpbs cd7ab5eda)",
            "https://github.com/openpbs/openpbs/blob/cd7ab5eda/doc/man1/qsub.1B",
            "2026-04-10",
        ),
    ),
    shell_options=("S",),
    bare_sizes=BareSizes(("mem", "pmem", "vmem", "pvmem", "select.mem", "select.vmem"), "byte", 1, "mb", "gb"),
    series=f"{__name__}.series",
    dependency_option="W",
)
