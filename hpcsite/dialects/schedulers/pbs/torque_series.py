"""How Torque's jobs come in series."""

from hpcsite.dialects.schedulers.pbs import TORQUE_SOURCE, series
from hpcsite.dialects.series import Arrays

SERIES = series.SERIES._replace(
    # Torque adds the index to the name of each log.
    arrays=Arrays("t", index_in_log="", own_log="", at_once=("t", "%{count}"), sources=(TORQUE_SOURCE,)),
)
