"""The lines with which a job script records how busy each node is."""

import shlex

from hpcsite import dialects
from hpcsite.logs.usage import CPU_SUFFIX, ERRORS_SUFFIX, GPU_SUFFIX
from hpcsite.model.errors import RequestError
from hpcsite.model.plan import Shape
from hpcsite.model.site import Site

_GPU_SAMPLERS = {
    "nvidia": "nvidia-smi --query-gpu=index,utilization.gpu,memory.used --format=csv",
    "amd": "rocm-smi --showuse --csv",
    "intel": "xpu-smi dump -d -1 -m 0 -n 1",
}

# Each sample is a command that ends by itself, so there is no process to lose. The nodes stop when the file `running`
# goes, because a launcher that is killed reports a failed step. A shell has one EXIT trap, so ours runs an earlier one
# after it; a later one replaces ours, and then the watcher removes the file.
_LINES = """\
# Record each node's use until this script ends; read it with: hpcsite summary --monitor DIRECTORY
MONITOR="$PWD/monitor-{job_id}"
mkdir -p "$MONITOR"
touch "$MONITOR/running"
cat > "$MONITOR/record.sh" <<'RECORD'
cd "$(dirname "$0")" || exit
node=$(uname -n)
while [ -e running ]; do
{samplers}    LC_ALL=C sar -u -r 5 1 >> "$node{cpu_suffix}" || sleep 5
done 2> "$node{errors_suffix}"
RECORD
{each_node} bash "$MONITOR/record.sh" < /dev/null &
MONITOR_PID=$!
disown "$MONITOR_PID"
(while [ -e "$MONITOR/running" ] && kill -0 $$; do sleep 1; done; rm -f "$MONITOR/running") > /dev/null 2>&1 &
disown $!
EARLIER_TRAP=$(trap -p EXIT)
stop_monitor() {{
    local status=$?
    eval "set -- $EARLIER_TRAP"
    EARLIER_TRAP=${{3-}}
    rm -f "$MONITOR/running"
    for _ in {{1..50}}; do
        kill -0 "$MONITOR_PID" 2> /dev/null || return "$status"
        sleep 0.2
    done
    kill "$MONITOR_PID" 2> /dev/null || true
    return "$status"
}}
trap 'stop_monitor && :; eval "$EARLIER_TRAP"' EXIT"""


def monitor_lines(site: Site, shape: Shape) -> list[str]:
    """Return bash that starts a recorder on each node, and stops them on any exit, keeping the job's status."""
    return _LINES.format(
        job_id="$" + (dialects.scheduler_info(site).variables.name_for("job_id") or "$"),
        samplers="".join(f'    {sampler} >> "$node{GPU_SUFFIX}"\n' for sampler in _samplers(shape)),
        cpu_suffix=CPU_SUFFIX,
        errors_suffix=ERRORS_SUFFIX,
        each_node=shlex.join(_each_node(site, shape)),
    ).splitlines()


def _each_node(site: Site, shape: Shape) -> list[str]:
    setup, scheduler = dialects.preferred_launcher(site), dialects.scheduler_info(site)
    if scheduler.launchers_start_steps and dialects.launcher_info(setup).scheduler != scheduler.kind:
        setup = dialects.launcher_setup(scheduler.launcher, site) or setup
    words = dialects.launcher(setup).write_each_node(shape.nodes, setup, site)
    unavailable = f"--monitor is not available on {site.title}"
    if words is None:
        raise RequestError(f"{unavailable}: {setup.name} cannot run one beside the job")
    beside_job = dialects.launcher_info(setup).beside_job
    try:
        return [*words, *(beside_job(shape.gpus_per_node, site) if beside_job else ())]
    except RequestError as error:
        raise RequestError(f"{unavailable}: {error}") from error


def _samplers(shape: Shape) -> list[str]:
    if not shape.gpus_per_node:
        return []
    gpus = shape.target.node.gpus
    vendors = [gpus.vendor] if gpus and gpus.vendor else ["nvidia", "amd"]
    return [_GPU_SAMPLERS[vendor] for vendor in vendors if vendor in _GPU_SAMPLERS]
