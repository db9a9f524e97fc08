"""How Grid Engine's jobs come in series."""

from hpcsite.dialects.schedulers.gridengine import MANUAL
from hpcsite.dialects.series import Arrays, Dependencies, Series, Submitting

SERIES = Series(
    arrays=Arrays(
        option="t",
        index_in_log="$TASK_ID",
        own_log=r"\$TASK_ID",
        lowest_index=1,
        at_once=("tc", "{count}"),
        log_may_be_folder=True,
        sources=MANUAL,
    ),
    submitting=Submitting(
        no_script_options=("help", "verify", "b"),
        shared_name=True,
        answer='Your job 123 ("name") has been submitted',
        id_option="terse",
        dependencies=Dependencies("hold_jid", "{id}"),
        variables_option="v",
        sources=MANUAL,
    ),
)
