"""Grid Engine: Son of Grid Engine, and what Univa's and Altair's forks accept besides."""

from hpcsite.dialects.info import BareSizes, DirectiveSyntax, Guard, ImportSigns, SchedulerInfo, SetWith, VariableInfo
from hpcsite.model.finding import Source

MANUAL = (
    Source(
        "Son of Grid Engine 8.1.9, submit(1) (the day it was read)",
        "https://manpages.ubuntu.com/manpages/jammy/man1/sge_submit.1.html",
        "2026-12-29",
    ),
)

SYNTAX = DirectiveSyntax(
    "#$", sign=r"#\$[ \t]*-(?:-?[A-Za-z@]|$)", extent="text", comments="anywhere", list_options=("-l",)
)

INFO = SchedulerInfo(
    kind="gridengine",
    title="Grid Engine",
    module=f"{__name__}.scheduler",
    submit="qsub",
    launcher="mpirun",
    directives=SYNTAX,
    translator=f"{__name__}.translator",
    importer=f"{__name__}.importing.importer",
    import_signs=ImportSigns(
        "qconf", r"(?m)^\W{0,3}(?:name\s+shortcut\s|global:|(?:qname|pe_name|hostname|group_name) +\S)"
    ),
    suffixes=(".sge",),
    variables=VariableInfo(
        names={
            "job_id": ("JOB_ID",),
            "job_name": ("JOB_NAME",),
            "submit_folder": ("SGE_O_WORKDIR",),
            "submit_host": ("SGE_O_HOST",),
            "array_id": ("JOB_ID",),
            "array_index": ("SGE_TASK_ID",),
            "array_first": ("SGE_TASK_FIRST",),
            "array_last": ("SGE_TASK_LAST",),
            "array_step": ("SGE_TASK_STEPSIZE",),
            "nodes": ("NHOSTS",),
            "slots": ("NSLOTS",),
        },
        prefixes=("SGE_", "NSLOTS", "PE_HOSTFILE"),
        host_sources=("PE_HOSTFILE",),
        job_marks=("JOB_ID", "PE_HOSTFILE", "SGE_ROOT"),
        hosts_command='awk \'!seen[$1]++ {print $1}\' "${PE_HOSTFILE:-/dev/stdin}" <<< "$HOSTNAME"',
        set_with={
            "SGE_TASK_ID": SetWith("-t", ("t",), "array_index", is_sure=True, otherwise='the word "undefined"'),
        },
        sources=MANUAL,
    ),
    guard=Guard(("help", "verify")),
    commands=("qsub", "qstat", "qdel", "qrsh", "qlogin", "qacct", "qconf", "qhost"),
    interactive_command="qrsh",
    interactive_aliases=("qlogin",),
    grants_shares=True,
    memory_scope_varies=True,
    address_space_limits=("h_vmem",),
    cpu_counts=("NSLOTS",),
    cpus_option="pe",
    cpus_remark="the name may differ; `qconf -spl` lists the cluster's",
    queue_option="q",
    account_option="A",
    array_option="t",
    portable_options=("M", "R", "V", "hold_jid", "hold_jid_ad", "j", "m", "notify", "r", "t", "tc", "v"),
    implied_options={"cwd": "", "S": r".*/bash"},
    one_node=("pe", "{cpus}"),
    spreading_options=("pe.*mpi*", "pe.orte*"),
    more_slots="{ranks} slots in #$ -pe",
    job_id_pattern="$JOB_ID",
    keeps_percent_j=True,
    needs_output_file=True,
    leaves_home_with=("cwd", "wd"),
    start_sources=MANUAL,
    shell_options=("S",),
    bare_sizes=BareSizes(("h_vmem", "s_vmem", "h_rss", "h_data", "mem_free", "virtual_free"), "byte", 1, "M", "G"),
    telling_options=("-pe", "-cwd", "-hold_jid"),
    series=f"{__name__}.series",
    dependency_option="hold_jid",
)
