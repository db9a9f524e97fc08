"""How LSF's jobs come in series."""

from hpcsite.dialects.schedulers.lsf import INTERACTIVE_OPTIONS
from hpcsite.dialects.series import Arrays, Dependencies, Series, Submitting
from hpcsite.model.finding import Source

_MANUAL = (
    Source(
        "IBM Spectrum LSF 10.1: bsub",
        "https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_command_ref/bsub.man_top.1.html",
        "2026-12-25",
    ),
)

SERIES = Series(
    arrays=Arrays(
        option="J",
        index_in_log="%I",
        own_log="%I",
        value="{name}[{indexes}]",
        holds_name=True,
        lowest_index=1,
        at_once=("J", "%{count}"),
        overwritten_logs=("oo", "eo"),
        sources=_MANUAL,
    ),
    submitting=Submitting(
        takes_command=True,
        reads_named_script_with=("-nnodes",),
        no_script_options=(*INTERACTIVE_OPTIONS, "h", "V", "pack", "json", "yaml", "jsdl", "jsdl_strict"),
        answer="Job <123> is submitted to queue <normal>.",
        id_filter=r"sed -n 's/^Job <\([0-9]*\)>.*/\1/p'",
        dependencies=Dependencies("w", "ended({id})"),
        input_options=("i", "is"),
        sources=_MANUAL,
    ),
)
