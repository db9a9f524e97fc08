"""IBM Spectrum LSF."""

from hpcsite.dialects.info import DirectiveSyntax, Guard, SchedulerInfo, VariableInfo
from hpcsite.model.finding import Source
from hpcsite.model.job import Option, Options

INTERACTIVE_OPTIONS = ("I", "Ip", "Is", "IS", "ISp", "ISs", "IX")


def _shared_gpu_request(options: Options) -> tuple[Option, str] | None:
    option = options.get("gpu")
    if option is None or option.value is None:
        return None
    settings = dict(setting.partition("=")[::2] for setting in option.value.split(":"))
    # Under MPS the one process is the server, which all ranks share.
    if settings.get("mode") != "exclusive_process" or settings.get("mps", "no") != "no":
        return None
    return option, option.value.replace("exclusive_process", "shared")


SYNTAX = DirectiveSyntax("#BSUB", pattern=r"#BSUB(?=\s|-|$)", extent="script")

INFO = SchedulerInfo(
    kind="lsf",
    title="LSF",
    module=f"{__name__}.scheduler",
    submit="bsub <",
    launcher="mpirun",
    directives=SYNTAX,
    translator=f"{__name__}.translator",
    suffixes=(".lsf", ".bsub"),
    variables=VariableInfo(
        names={
            "job_id": ("LSB_JOBID",),
            "job_name": ("LSB_JOBNAME",),
            "submit_folder": ("LS_SUBCWD",),
            "queue": ("LSB_QUEUE",),
            "array_id": ("LSB_JOBID",),
            "slots": ("LSB_DJOB_NUMPROC",),
            "array_index": ("LSB_JOBINDEX",),
            "host_file": ("LSB_DJOB_HOSTFILE",),
        },
        prefixes=("LSB_", "LS_SUBCWD"),
        may_set=("LSF_", "LS_"),
        host_names=("LSB_HOSTS",),
        job_marks=("LSB_JOBID",),
        process_ids=("LS_JOBPID",),
        hosts_command="awk '!seen[$0]++' \"$LSB_DJOB_HOSTFILE\"",
        sources=(
            Source(
                "IBM Spectrum LSF, Environment variables set for job execution (the day it was read)",
                "https://www.ibm.com/docs/en/spectrum-lsf/10.1.0?topic=variables-environment-set-job-execution",
                "2026-12-29",
            ),
        ),
    ),
    submit_variables={"LSB_DEFAULTPROJECT": "P", "LSB_DEFAULTQUEUE": "q"},
    guard=Guard((*INTERACTIVE_OPTIONS, "h", "V", "pack", "json", "yaml", "jsdl", "jsdl_strict")),
    commands=("jsrun", "bsub", "jslist", "jswait", "jskill", "bjobs", "bkill", "blaunch"),
    interactive_command="bsub",
    remote_shell="blaunch",
    grants_shares=True,
    cpu_counts=("LSB_DJOB_NUMPROC",),
    cpus_option="n",
    one_node=("R", "span[hosts=1]"),
    queue_option="q",
    account_option="P",
    cluster_option="clusters",
    portable_options=("B", "L", "N", "cwd", "u", "w"),
    shared_gpu_request=_shared_gpu_request,
    more_slots="#BSUB -n {ranks}",
    shell_options=("L",),
    job_id_pattern="%J",
    keeps_percent_j=True,
    output="job-%j.out",
    first_host="""$(echo "$LSB_MCPU_HOSTS" | cut -d ' ' -f 3)""",
    series=f"{__name__}.series",
    dependency_option="w",
)
