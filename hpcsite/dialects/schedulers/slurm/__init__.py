"""Slurm: sbatch and salloc.

The modules follow a job through Slurm itself: the client's checks (`parsed_options`, `clashes`, `request`), the
controller's choice of nodes (`allocation`), and the job's variables (`environment`).
"""

from collections.abc import Mapping

from hpcsite.dialects.info import BareSizes, DirectiveSyntax, Exporting, Guard, SchedulerInfo, SetWith, VariableInfo
from hpcsite.model.finding import Source
from hpcsite.model.site import NodeType
from hpcsite.model.units import whole_number

_SBATCH_VARIABLES = """
    account acctg-freq array:ARRAY_INX batch bb:BURST_BUFFER cluster-constraint clusters constraint container
    container-id core-spec cpu-freq:CPU_FREQ_REQ cpus-per-gpu delay-boot distribution error exclusive export
    get-user-env gpu-bind gpu-freq gpus gpus-per-node gpus-per-socket gpus-per-task gres gres-flags hint ignore-pbs
    input job-name mem-bind mem-per-cpu mem-per-gpu mem:MEM_PER_NODE network no-kill no-requeue open-mode output
    overcommit partition profile qos requeue reservation signal spread-job thread-spec threads-per-core time:TIMELIMIT
    tres-bind tres-per-task use-min-nodes verbose:DEBUG wait-all-nodes wckey
"""


def option_variables(entries: str, prefix: str) -> dict[str, str]:
    """Map variables to the options that they stand for. An entry is an option, or option:VARIABLE if they differ."""
    pairs = (entry.partition(":") for entry in entries.split())
    return {prefix + (suffix or name.upper().replace("-", "_")): name for name, _, suffix in pairs}


def _selectors(node: NodeType, given: Mapping[str, str]) -> list[tuple[str, str]]:
    present = given.get("constraint")
    return [("constraint", f"{present}&{feature}" if present else feature) for feature in node.features]


def _gpu_request(count: int, convention: str) -> tuple[str, str]:
    return ("gres", f"gpu:{count}") if "gres" in convention else ("gpus-per-node", str(count))


MANUAL = (Source("Slurm's sbatch manual and source", "https://slurm.schedmd.com/sbatch.html", "2026-08-20"),)

SYNTAX = DirectiveSyntax(
    "#SBATCH",
    pattern="#SBATCH|#SLURM(?= -)",
    comments="anywhere",
    escapes="anywhere",
    crlf_refusal="Batch script contains DOS line breaks",
    shebang_refusal="This does not look like a batch script",
    refusal_sources=(
        Source(
            "Slurm, src/sbatch/sbatch.c (SchedMD/slurm 284c3b9)",
            "https://github.com/SchedMD/slurm/blob/284c3b95f0/src/sbatch/sbatch.c",
            "2026-08-20",
        ),
    ),
)

_WITH_TASKS = SetWith("--ntasks", ("ntasks", "ntasks-per-node", "ntasks-per-gpu"))

INFO = SchedulerInfo(
    kind="slurm",
    title="Slurm",
    module=f"{__name__}.scheduler",
    submit="sbatch",
    launcher="srun",
    directives=SYNTAX,
    translator=f"{__name__}.translator",
    importer=f"{__name__}.importing.importer",
    suffixes=(".slurm", ".sbatch"),
    variables=VariableInfo(
        names={
            "job_id": ("SLURM_JOB_ID", "SLURM_JOBID"),
            "job_name": ("SLURM_JOB_NAME",),
            "submit_folder": ("SLURM_SUBMIT_DIR",),
            "submit_host": ("SLURM_SUBMIT_HOST",),
            "queue": ("SLURM_JOB_PARTITION",),
            "array_id": ("SLURM_ARRAY_JOB_ID",),
            "array_index": ("SLURM_ARRAY_TASK_ID",),
            "array_first": ("SLURM_ARRAY_TASK_MIN",),
            "array_last": ("SLURM_ARRAY_TASK_MAX",),
            "array_step": ("SLURM_ARRAY_TASK_STEP",),
            "nodes": ("SLURM_JOB_NUM_NODES", "SLURM_NNODES"),
            "ranks": ("SLURM_NTASKS", "SLURM_NPROCS"),
            "ranks_per_node": ("SLURM_NTASKS_PER_NODE",),
            "cpus_per_rank": ("SLURM_CPUS_PER_TASK",),
            "gpus_per_node": ("SLURM_GPUS_ON_NODE", "SLURM_GPUS_PER_NODE"),
            "gpus": ("SLURM_GPUS",),
            "host_ranges": ("SLURM_JOB_NODELIST", "SLURM_NODELIST"),
        },
        set_with={
            "SLURM_ARRAY_TASK_ID": SetWith("--array", ("array",), "array_index", is_sure=True),
            "SLURM_CPUS_PER_TASK": SetWith(
                "--cpus-per-task", ("cpus-per-task", "tres-per-task", "cpus-per-gpu"), "cpus_per_rank"
            ),
            "SLURM_NTASKS": _WITH_TASKS,
            "SLURM_NPROCS": _WITH_TASKS,
            "SLURM_NTASKS_PER_NODE": SetWith("--ntasks-per-node", ("ntasks-per-node",)),
            "SLURM_GPUS": SetWith("--gpus", ("gpus",)),
            "SLURM_GPUS_PER_NODE": SetWith("--gpus-per-node", ("gpus-per-node",)),
            "SLURM_GPUS_PER_TASK": SetWith("--gpus-per-task", ("gpus-per-task", "tres-per-task")),
        },
        prefixes=("SLURM_", "SLURMD_"),
        may_set=("SLURM", "SRUN_", "SBATCH_", "SALLOC_"),
        host_sources=("SLURM_NODELIST",),
        job_marks=("SLURM_JOBID",),
        process_ids=("SLURM_TASK_PID",),
        hosts_command='scontrol show hostnames "$SLURM_JOB_NODELIST"',
        rank_hosts_command="srun printenv SLURMD_NODENAME | sort",
        hosts_pattern=(
            r'scontrol +show +hostnames?(?: +(\\?"|)\\?\$\{?SLURM_(?:JOB_)?NODELIST\b\}?\1|(?= *(?:[|>);`]|$)))'
        ),
        range_expanders=("scontrol show hostnames", "scontrol show hostname"),
        sources=(
            Source(
                "Slurm's sbatch manual, Output Environment Variables",
                "https://slurm.schedmd.com/sbatch.html",
                "2022-12-01",
            ),
        ),
    ),
    submit_variables={**option_variables(_SBATCH_VARIABLES, "SBATCH_"), "SLURM_CLUSTERS": "clusters"},
    cluster_variable="SLURM_CLUSTER_NAME",
    guard=Guard(("wrap", "help", "usage", "version"), script_follows_dashes=True),
    commands=("salloc", "srun", "sbatch", "scontrol", "sbcast", "squeue", "sacct", "scancel"),
    interactive_command="salloc",
    wrappers=("qsub", "qstat", "qdel", "bsub", "bjobs", "bkill"),
    launchers_start_steps=True,
    queue_noun="partition",
    cpu_counts=("SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE", "SLURM_NTASKS_PER_NODE", "SLURM_NTASKS"),
    cpus_option="cpus-per-task",
    reads_directives_of=("pbs", "lsf"),
    one_node=("nodes", "1"),
    queue_option="partition",
    account_option="account",
    array_option="array",
    cluster_option="clusters",
    feature_option="constraint",
    thread_options=("hint", "threads-per-core"),
    gpu_binding_options=("ntasks-per-gpu", "gpus-per-task", "gpu-bind", "tres-bind"),
    gpu_peers_flag="allow-task-sharing",
    portable_options=(
        *("array", "chdir", "comment", "dependency", "export", "input", "mail-type", "mail-user", "no-requeue"),
        *("open-mode", "requeue", "signal"),
    ),
    own_fields=("qos", "gpu_frequency"),
    gpu_request=_gpu_request,
    selectors=_selectors,
    cpus_per_gpu=lambda defaults: whole_number(defaults.get("cpus-per-gpu")),
    more_slots="#SBATCH --ntasks={ranks}, on enough nodes",
    job_id_pattern="%j",
    needs_output_file=True,
    makes_output_folder_since="23.02",
    start_sources=(
        Source(
            "Slurm's change log for 23.02, and src/slurmd/slurmstepd/io.c (SchedMD/slurm 284c3b9)",
            "https://github.com/SchedMD/slurm/blob/284c3b95f0/CHANGELOG/slurm-23.02.md",
            "2026-08-20",
        ),
    ),
    empty_environment=("export", "NIL"),
    exporting=Exporting("export", "ALL", ("SLURM_EXPORT_ENV", "SRUN_EXPORT_ENV"), MANUAL),
    bare_sizes=BareSizes(("mem", "mem-per-cpu", "mem-per-gpu"), "megabyte", 1024**2, "M", "G"),
    telling_options=(
        *(
            "--dependency",
            "-d=after*",
            "--array",
            "--gres",
            "--cpus-per-task",
            "--ntasks",
            "--ntasks-per-node",
            "--mem",
        ),
        *(
            "--mem-per-cpu",
            "--qos",
            "--export=*=*",
            "--job-name",
            "--parsable",
            "--time=*:*",
            "--mail-type",
            "--nodelist",
        ),
    ),
    series=f"{__name__}.series",
    dependency_option="dependency",
    signal_option="signal",
    submit_prefix="SBATCH_",
)
