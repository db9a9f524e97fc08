"""How Slurm's jobs come in series."""

from hpcsite.dialects.schedulers.slurm import MANUAL, option_variables
from hpcsite.dialects.schedulers.slurm.dependencies import fault
from hpcsite.dialects.series import Arrays, Dependencies, Requeueing, Series, Submitting, WarningSignal

# None of these is in the source of any release from 20.11 to 26.05.
_NOT_SBATCH_VARIABLES = """
    array chdir cpus-per-task cpus-per-task:CPUS dependency exclude mail-type mail-user mem mem:MEMORY nodelist nodes
    nodes:NNODES ntasks ntasks-per-node time time:TIME_LIMIT time:WALLTIME
"""

SERIES = Series(
    arrays=Arrays(
        option="array",
        index_in_log="%a",
        own_log=r"%\d*[ajJ]",
        usual_highest_index=1000,  # slurm.conf's MaxArraySize is 1001 by default
        at_once=("array", "%{count}"),
        overwritten_logs=("output", "error"),
        append_option=("open-mode", "append"),
        sources=MANUAL,
    ),
    submitting=Submitting(
        command_option="wrap",
        no_script_options=("help", "usage", "version", "test-only"),
        answer="Submitted batch job 123",
        id_option="parsable",
        dependencies=Dependencies("dependency", "afterany:{id}", fault, last_wins=True),
        variables_option="export",
        unread_variables=option_variables(_NOT_SBATCH_VARIABLES, "SBATCH_"),
        sources=MANUAL,
    ),
    warning_signal=WarningSignal(
        option="signal",
        pattern=r"(?:(?P<flags>[BR]{1,2}):)?(?P<signal>\w+)(?:@(?P<lead>.{1,20}))?",
        shell_flag="B",
        value="{flags}:{signal}@{lead}",
        default_lead=60,
        longest_lead=65535,
        requeueing=Requeueing(
            options=(("requeue", ""), ("open-mode", "append")),
            command='scontrol requeue "$SLURM_JOB_ID"',
            count_variable="SLURM_RESTART_COUNT",
        ),
        sources=MANUAL,
    ),
)
