"""How OpenPBS's jobs come in series."""

from hpcsite.dialects.schedulers.pbs.dependencies import fault
from hpcsite.dialects.series import Arrays, Dependencies, Series, Submitting
from hpcsite.model.finding import Source

_MANUAL = (
    Source(
        "OpenPBS, qsub's manual and src/server/array_func.c (openpbs/openpbs cd7ab5eda)",
        "https://github.com/openpbs/openpbs/blob/cd7ab5eda/doc/man1/qsub.1B",
        "2026-04-10",
    ),
)

SERIES = Series(
    arrays=Arrays(
        option="J",
        index_in_log="^array_index^",
        own_log=r"\^array_index\^",
        at_once=("J", "%{count}"),
        overwritten_logs=("o", "e"),
        log_may_be_folder=True,
        needs=(("r", "y"),),
        other_indexes={"t": "PBS_ARRAYID"},
        sources=_MANUAL,
    ),
    submitting=Submitting(
        no_script_options=("I", "version"),
        shared_name=True,
        dependencies=Dependencies("W", "depend=afterany:{id}", fault, value_start="depend="),
        variables_option="v",
        sources=_MANUAL,
    ),
)
