"""The general rules, each declared once. A heading names the file in `hpcsite/rules/pages` that holds their pages.

The declarations lie in the model because the shell reader and the dialects report through them too.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hpcsite.model.finding import Finding, Fix, Severity, Source, Span


class Rule(NamedTuple):
    id: str
    severity: Severity
    """The severity of its findings, unless one is given another: for a weak fact, say, or a milder case."""
    misread: bool = False
    """The scheduler does not read the line as meant, so that other findings may merely follow from this one."""
    reveals_more: bool = False
    """Mending it lets more of the job be checked, which may bring other faults to light."""
    breaks_line: bool = False
    """The line cannot be read, so a fix that brings this about is no fix, whatever it mended."""
    blocks_job: bool = False
    """Even as a warning, it keeps the planner from choosing that queue."""
    of_whole_job: bool = False
    """It judges all steps together, so it says nothing of one task in an allocation."""

    def finding(
        self,
        message: str,
        span: Span | None = None,
        *,
        why: str = "",
        fixes: Iterable[Fix] = (),
        sources: tuple[Source, ...] = (),
        severity: Severity | None = None,
        may_stop: bool = False,
    ) -> Finding:
        """Return a finding of this rule."""
        return Finding(self.id, severity or self.severity, message, span, why, tuple(fixes), sources, may_stop)


# form
DOS_LINE_ENDINGS = Rule("dos-line-endings", "error", reveals_more=True)
BYTE_ORDER_MARK = Rule("byte-order-mark", "error", reveals_more=True)
EMPTY_SCRIPT = Rule("empty-script", "error")
MISSING_SHEBANG = Rule("missing-shebang", "error", reveals_more=True)
MISSPELT_DIRECTIVE = Rule("misspelt-directive", "warning", misread=True, reveals_more=True)
PASTED_CHARACTER = Rule("pasted-character", "warning", misread=True, reveals_more=True)
WRONG_SCHEDULER = Rule("wrong-scheduler", "error")
OTHER_SCHEDULERS_VARIABLE = Rule("other-schedulers-variable", "warning")
OTHER_SCHEDULERS_COMMAND = Rule("other-schedulers-command", "warning")
CONTRADICTORY_REQUEST = Rule("contradictory-request", "error")
SITE_RETIRED = Rule("site-retired", "note")
DAY_NOT_COVERED = Rule("day-not-covered", "note")
FILE_PATTERN_NOT_EXPANDED = Rule("file-pattern-not-expanded", "note")
UNFINISHED_PORT = Rule("unfinished-port", "warning")

# gpus
GPUS_NOT_REQUESTED = Rule("gpus-not-requested", "warning")
GPUS_IDLE = Rule("gpus-idle", "warning", of_whole_job=True)
GPU_INDEX_NOT_VISIBLE = Rule("gpu-index-not-visible", "warning")
TOO_MANY_RANKS_PER_GPU = Rule("too-many-ranks-per-gpu", "warning")
GPU_SHARING_NOT_ENABLED = Rule("gpu-sharing-not-enabled", "warning")
GPU_WRAPPER_MISSING = Rule("gpu-wrapper-missing", "warning")
GPU_AWARE_MPI_WITHOUT_GPUS = Rule("gpu-aware-mpi-without-gpus", "warning")
GPU_BINDING_BREAKS_IPC = Rule("gpu-binding-breaks-ipc", "warning")

# kubernetes
INVALID_MANIFEST = Rule("invalid-manifest", "error")

# launchers
BINDING_NAMES_UNUSABLE_CPUS = Rule("binding-names-unusable-cpus", "warning")
CHUNKS_MAY_SHARE_A_NODE = Rule("chunks-may-share-a-node", "note")
COMMENT_IN_DIRECTIVE = Rule("comment-in-directive", "warning", reveals_more=True)
JOB_SIZE_MISSING = Rule("job-size-missing", "error")
MALFORMED_DIRECTIVE = Rule("malformed-directive", "error", breaks_line=True)
RANKS_PER_NODE_NOT_GIVEN = Rule("ranks-per-node-not-given", "warning")
STEPS_SHARE_NODES = Rule("steps-share-nodes", "warning")

# network
DOWNLOAD_WITHOUT_PROXY = Rule("download-without-proxy", "warning")
INSTALL_WITHOUT_PROXY = Rule("install-without-proxy", "note")
DOWNLOAD_WITHOUT_INTERNET = Rule("download-without-internet", "warning")
INSTALL_WITHOUT_INTERNET = Rule("install-without-internet", "note")
NCCL_ON_MISSING_INTERFACE = Rule("nccl-on-missing-interface", "warning")
RCCL_ON_MISSING_INTERFACE = Rule("rccl-on-missing-interface", "warning")
NCCL_PLUGIN_NOT_LOADED = Rule("nccl-plugin-not-loaded", "note")
CONTAINER_RUNTIME_MISSING = Rule("container-runtime-missing", "warning")

# nodes
THREADS_COUNTED_AS_CORES = Rule("threads-counted-as-cores", "note")
THREADS_EXCEED_CPUS = Rule("threads-exceed-cpus", "warning")
NODES_IDLE = Rule("nodes-idle", "warning", of_whole_job=True)
CORES_IDLE = Rule("cores-idle", "note", of_whole_job=True)
UNSUPPORTED_LAUNCHER = Rule("unsupported-launcher", "error")
WORK_NOT_LAUNCHED = Rule("work-not-launched", "warning")
UNKNOWN_MODULE = Rule("unknown-module", "warning")
TWO_MPIS = Rule("two-mpis", "warning")
UNUSABLE_FILE_SYSTEM = Rule("unusable-file-system", "error")
TMPDIR_TOO_LONG = Rule("tmpdir-too-long", "warning")
LAUNCHER_IN_LAUNCHER = Rule("launcher-in-launcher", "warning")
NOT_A_PROGRAM = Rule("not-a-program", "warning")
INTERACTIVE_SHELL_IN_JOB = Rule("interactive-shell-in-job", "warning")
SUBMITS_FROM_CONTAINER = Rule("submits-from-container", "warning")

# programs
THREADS_FOR_WHOLE_NODE = Rule("threads-for-whole-node", "warning")
THREADS_LEFT_AT_DEFAULT = Rule("threads-left-at-default", "warning", of_whole_job=True)
CPUS_UNUSED = Rule("cpus-unused", "warning", of_whole_job=True)
CPUS_FOR_WAITING = Rule("cpus-for-waiting", "warning", of_whole_job=True)
CPUS_ASKED_AS_TASKS = Rule("cpus-asked-as-tasks", "warning", of_whole_job=True)
MEMORY_OPTION_EXCEEDS_JOB = Rule("memory-option-exceeds-job", "warning")
MEMORY_OPTION_FAR_BELOW_JOB = Rule("memory-option-far-below-job", "warning", of_whole_job=True)
PROGRAM_STARTED_MANY_TIMES = Rule("program-started-many-times", "warning")
PROGRAM_NEEDS_FULL_PATH = Rule("program-needs-full-path", "warning")
RANKS_FAR_BELOW_TASKS = Rule("ranks-far-below-tasks", "warning", of_whole_job=True)
COUNTS_DISAGREE = Rule("counts-disagree", "warning")
OPTION_OF_OTHER_BUILD = Rule("option-of-other-build", "warning")
PROGRAM_TIME_EXCEEDS_JOB = Rule("program-time-exceeds-job", "warning")
GPUS_UNUSED = Rule("gpus-unused", "warning", of_whole_job=True)
CONTAINER_WITHOUT_GPUS = Rule("container-without-gpus", "warning")

# queues
UNKNOWN_QUEUE = Rule("unknown-queue", "error", reveals_more=True)
QUEUE_CLOSED = Rule("queue-closed", "error", blocks_job=True)
QUEUE_PAIRING = Rule("queue-pairing", "error", blocks_job=True)
NO_MATCHING_NODE = Rule("no-matching-node", "error", blocks_job=True)
TOO_MANY_NODES = Rule("too-many-nodes", "error", blocks_job=True)
QUEUE_LIMIT = Rule("queue-limit", "error", blocks_job=True)
MISSING_OPTION = Rule("missing-option", "error", reveals_more=True)
UNWANTED_OPTION = Rule("unwanted-option", "error")
OPTION_VALUE_NOT_ALLOWED = Rule("option-value-not-allowed", "error")

# scheduler
UNKNOWN_OPTION = Rule("unknown-option", "error", reveals_more=True)
TYPOGRAPHIC_DASH = Rule("typographic-dash", "error", misread=True, reveals_more=True)
INVALID_OPTION_VALUE = Rule("invalid-option-value", "error", reveals_more=True)
CONFLICTING_OPTIONS = Rule("conflicting-options", "error", reveals_more=True)
DIRECTIVE_IGNORED = Rule("directive-ignored", "warning", misread=True, reveals_more=True)
VARIABLE_IN_DIRECTIVE = Rule("variable-in-directive", "error", reveals_more=True)
NODE_TOO_SMALL = Rule("node-too-small", "error")
STEP_DOES_NOT_FIT = Rule("step-does-not-fit", "error")
STEPS_WAIT_FOR_EACH_OTHER = Rule("steps-wait-for-each-other", "warning")
FEWER_NODES_THAN_ASKED = Rule("fewer-nodes-than-asked", "warning")
TASKS_PER_NODE_IGNORED = Rule("tasks-per-node-ignored", "warning")
JOB_CANNOT_START = Rule("job-cannot-start", "warning")
CPUS_PER_TASK_NOT_INHERITED = Rule("cpus-per-task-not-inherited", "warning")
RANK_SPANS_NUMA_DOMAINS = Rule("rank-spans-numa-domains", "note")
RANK_FAR_FROM_GPU = Rule("rank-far-from-gpu", "note")
RANKS_SHARE_CORES = Rule("ranks-share-cores", "warning")
VERSION_DEPENDENT = Rule("version-dependent", "warning")

# series
ARRAY_TASKS_SHARE_FILE = Rule("array-tasks-share-file", "warning")
ARRAY_INDEX_UNUSED = Rule("array-index-unused", "warning")
ARRAY_PAST_LIST = Rule("array-past-list", "warning")
MALFORMED_DEPENDENCY = Rule("malformed-dependency", "error")
DEPENDENCY_WITHOUT_ID = Rule("dependency-without-id", "warning")
DEPENDENCY_GIVEN_TWICE = Rule("dependency-given-twice", "warning")
SIGNAL_NOT_RECEIVED = Rule("signal-not-received", "warning")
SIGNAL_WITHOUT_TRAP = Rule("signal-without-trap", "warning")
SIGNAL_TOO_EARLY = Rule("signal-too-early", "warning")
TRAP_DEFERRED = Rule("trap-deferred", "warning")
UNTRAPPABLE_SIGNAL = Rule("untrappable-signal", "warning")

# shell
SHELL_SYNTAX = Rule("shell-syntax", "error", breaks_line=True)
UNFILLED_PLACEHOLDER = Rule("unfilled-placeholder", "warning")
PASTED_PROSE = Rule("pasted-prose", "error")
PASTED_PROMPT = Rule("pasted-prompt", "warning")
SPACE_AFTER_CONTINUATION = Rule("space-after-continuation", "warning")
SPACE_IN_ASSIGNMENT = Rule("space-in-assignment", "warning")
OPTION_AS_COMMAND = Rule("option-as-command", "warning")
UNCLOSED_HERE_DOCUMENT = Rule("unclosed-here-document", "warning")
UNSET_PROCESS_ID = Rule("unset-process-id", "warning")
BACKGROUND_WITHOUT_WAIT = Rule("background-without-wait", "warning")
CLEAN_UP_HIDES_FAILURE = Rule("clean-up-hides-failure", "note")
MONITOR_ON_FIRST_NODE = Rule("monitor-on-first-node", "note")

# slips
IMPLAUSIBLE_UNIT = Rule("implausible-unit", "warning", reveals_more=True)
UNSET_SCHEDULER_VARIABLE = Rule("unset-scheduler-variable", "warning")
UNSET_VARIABLE = Rule("unset-variable", "warning", reveals_more=True)
LOG_FOLDER_MADE_TOO_LATE = Rule("log-folder-made-too-late", "warning")
STARTS_IN_HOME = Rule("starts-in-home", "warning")
FOLDER_SPELT_DIFFERENTLY = Rule("folder-spelt-differently", "warning")
HARD_CODED_GPU = Rule("hard-coded-gpu", "warning")
SHELL_LACKS_COMMAND = Rule("shell-lacks-command", "warning")
MODULE_NOT_LOADED = Rule("module-not-loaded", "warning")
SHEBANG_IGNORED = Rule("shebang-ignored", "warning")
OPTION_AFTER_OPERAND = Rule("option-after-operand", "warning")
STALE_LOOP_VARIABLE = Rule("stale-loop-variable", "warning")
CONTINUATION_CUT = Rule("continuation-cut", "warning")

# handover
NOT_EXPORTED = Rule("not-exported", "warning")
ENVIRONMENT_DROPPED = Rule("environment-dropped", "warning")
EXPANDED_AT_SUBMISSION = Rule("expanded-at-submission", "warning", reveals_more=True)
SUBMIT_VARIABLE_IGNORED = Rule("submit-variable-ignored", "warning")
SCRIPT_IS_A_COPY = Rule("script-is-a-copy", "warning")
LOOP_INPUT_TAKEN = Rule("loop-input-taken", "warning")

# training
STARTER_FOR_EACH_GPU = Rule("starter-for-each-gpu", "warning")
STARTER_NODE_COUNT = Rule("starter-node-count", "warning")
STARTER_NODE_RANK = Rule("starter-node-rank", "warning")
STARTER_PROCESS_COUNT = Rule("starter-process-count", "warning")
RENDEZVOUS_ON_LOCALHOST = Rule("rendezvous-on-localhost", "warning")
RANK_EXPANDED_EARLY = Rule("rank-expanded-early", "warning")
RENDEZVOUS_DIFFERS = Rule("rendezvous-differs", "warning")
RENDEZVOUS_ADDRESS_INVALID = Rule("rendezvous-address-invalid", "warning")
LAUNCH_VALUE_MISSING = Rule("launch-value-missing", "warning")
TRAINER_TASK_COUNT = Rule("trainer-task-count", "warning")
TRAINER_NOT_LAUNCHED = Rule("trainer-not-launched", "warning")
TRAINER_GPUS_HIDDEN = Rule("trainer-gpus-hidden", "warning")
TRAINER_RANK_NOT_GIVEN = Rule("trainer-rank-not-given", "note")

# writing
VARIABLE_LEFT_AS_TEXT = Rule("variable-left-as-text", "warning")

RULES: Mapping[str, Rule] = {value.id: value for value in globals().values() if isinstance(value, Rule)}
"""Every declaration above, by id."""


def rule_of(finding: Finding) -> Rule:
    """Return the declaration behind a finding. A site's own rule has no special property."""
    return RULES.get(finding.rule) or Rule(finding.rule, finding.severity)
