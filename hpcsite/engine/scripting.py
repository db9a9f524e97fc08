"""Put a job script together from a request and its contents."""

import re
import shlex
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from hpcsite import dialects
from hpcsite.engine.checking import Checker
from hpcsite.engine.context import Surroundings
from hpcsite.engine.explaining import report_with_fixes
from hpcsite.engine.planning.account import with_account
from hpcsite.engine.planning.affinity import with_good_binding
from hpcsite.engine.planning.attempt import DEMANDED, Attempt, Draft
from hpcsite.engine.planning.request import Request
from hpcsite.engine.planning.search import best_attempt
from hpcsite.engine.writing import binding, lines, monitor, probe, quoting, starters
from hpcsite.engine.writing.long_runs import Frame
from hpcsite.engine.writing.one_process import as_one_process
from hpcsite.knowledge import programs as known
from hpcsite.knowledge.program_library import ProgramLibrary
from hpcsite.model.data import EMPTY
from hpcsite.model.errors import RequestError
from hpcsite.model.job import Option
from hpcsite.model.report import Report
from hpcsite.model.script import Word
from hpcsite.model.site import Site
from hpcsite.model.written import Written
from hpcsite.rules.general import in_order
from hpcsite.rules.site_rules import applies


class Contents(NamedTuple):
    """What a script holds beyond its request."""

    command: Sequence[str] = ()
    name: str | None = None
    output: str | None = None
    environment: Mapping[str, object] = EMPTY
    modules: Sequence[str] = ()
    setup: Sequence[str] = ()
    directives: Sequence[str] = ()
    image: str | None = None
    monitor: bool = False
    probe: bool = False
    expand: Sequence[str] = ()
    """The variables that the job expands in the command and in the values of `environment`."""
    framework: str | None = None
    """The training framework that the program imports."""
    frame: Frame = Frame()

    @property
    def values(self) -> list[str]:
        return [str(value) for value in self.environment.values()]


def split(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise RequestError(f"{text!r} cannot be split into words: {str(error).lower()}") from error


def write_script(request: Request, contents: Contents, site: Site, surroundings: Surroundings) -> Written:
    _validate_arguments(request, contents, site)
    quoting.refuse_unused(contents.expand, (*contents.command, *contents.values))
    own_account = request.account
    request = with_account(request, site, surroundings)._replace(own_options=_demanded_options(contents, site))
    as_manifest = dialects.scheduler_info(site).manifests is not None
    call = starters.framework_called(contents.command, site, contents.framework)
    if call and as_manifest and call.framework.role != "starter":
        if contents.framework:
            raise RequestError("a manifest's launcher joins the workers, so it takes no --framework")
        call = None
    site = dialects.with_own_launcher_first(site) if call else site
    if contents.probe and not request.time:
        chosen = best_attempt(request, site, seconds=probe.SECONDS)
    else:
        chosen = best_attempt(starters.request_for_processes(call, request, site) if call else request, site)
    programs = ProgramLibrary(surroundings.program_folders)
    single = None if call else as_one_process(chosen, contents.command, site, programs)
    chosen = single or chosen
    first, command = list[str](), [quoting.quoted(word, contents.expand) for word in contents.command]
    planned, picker = chosen, None if call else _gpu_picking_program(chosen, contents)
    if picker:
        chosen = best_attempt(request._replace(gpu_binding="none"), site)
    remarks: list[str] = []
    if call and chosen.draft and not chosen.failed:
        if as_manifest and chosen.draft.shape.nodes > 1:
            joiner = chosen.draft.line.words[0]
            raise RequestError(
                f"{joiner} joins workers: give --nodes 1, or the training script without {call.framework.name}"
            )
        set_above = [*chosen.draft.environment, *contents.environment]
        first, command, remarks = starters.join_processes(
            call, command, chosen.draft, site, passed=contents.expand, set_above=set_above
        )
        if call.is_once_a_node:
            chosen = best_attempt(starters.one_for_each_node(request, chosen.draft.shape), site)
    chosen = with_good_binding(chosen, site)
    verdict = report_with_fixes(chosen, site)
    if chosen.draft is None or not verdict.ok:
        return Written("", verdict)
    if contents.probe:
        first, command = probe.probe_lines(chosen.draft.shape, verdict.steps[0].layout, site), [probe.COMMAND]
    if as_manifest:
        text = _manifest(chosen.draft, contents._replace(command=split(" ".join(command))), site)
    else:
        draft = (
            chosen.draft if contents.probe or request.gpu_binding else _without_needless_launcher(chosen.draft, site)
        )
        text = _batch_script(draft, contents, site, first, command)
    assumptions = [*(report_with_fixes(planned, site) if call else verdict).assumptions, *remarks]
    if single:
        assumptions.append("one process has the node's CPUs, as the command shows no sign of MPI (--ranks)")
    elif picker:
        assumptions.append(f"every rank sees all its node's GPUs, as {picker} picks its own (--gpu-binding)")
    elif verdict.plan and not call and not request.gpu_binding and chosen.draft.shape.gpus_per_node > 1:
        assumptions.append(verdict.plan.gpu_path)
    report = _check_written(text, contents, site, surroundings)._replace(assumptions=tuple(assumptions))
    return Written(text, surroundings.with_settings_notices(report, own_account))


def _without_needless_launcher(draft: Draft, site: Site) -> Draft:
    """Return the draft with no launch line if one task would be started by an MPI, which the job may lack."""
    makes_steps = dialects.launcher_info(dialects.preferred_launcher(site)).keeps_steps_apart
    if draft.shape.ranks > 1 or makes_steps or site.scheduler.body_runs_on == "launch":
        return draft
    return draft._replace(line=draft.line._replace(parts=()))


def _gpu_picking_program(chosen: Attempt, contents: Contents) -> str | None:
    """Return the application's name, if the site's usual binding would hide GPUs that it picks among."""
    if chosen.draft is None or chosen.request.gpu_binding or chosen.draft.line.method in ("", "none"):
        return None
    shape = chosen.draft.shape
    if shape.gpus_per_rank == shape.gpus_per_node:
        return None
    return binding.picks_its_own_gpu(contents.command, contents.environment, contents.modules)


def _check_written(text: str, contents: Contents, site: Site, surroundings: Surroundings) -> Report:
    """Check the script, and add the site's advice on such a job and the variables that stay text."""
    checked = Checker(surroundings, site).check(text)
    # What follows a shell's name is that shell's to expand.
    shells = (index for index, word in enumerate(contents.command) if known.is_shell(word.rpartition("/")[2]))
    end = next((index for index in shells if _runs_text(contents.command[index + 1 :])), None)
    literal = quoting.left_as_text((*contents.command[:end], *contents.values), contents.expand)
    heeded = [each for each in literal if each.rule not in surroundings.settings.ignore]
    quirks = (
        each for each in site.quirks.values() if each.when and any(applies(each.when, job) for job in checked.jobs)
    )
    return checked.report._replace(findings=in_order([*checked.report.findings, *heeded]), quirks=tuple(quirks))


def _runs_text(arguments: Sequence[str]) -> bool:
    """Whether a shell's arguments hold -c, alone or among other letters."""
    options = takewhile(lambda word: word.startswith("-"), arguments)
    return any(re.fullmatch(r"-[a-z]*c[a-z]*", word) for word in options)


def _validate_arguments(request: Request, contents: Contents, site: Site) -> None:
    if request.interactive:
        raise RequestError("a script is a batch job; `explain --interactive` gives the line for an interactive one")
    if contents.probe == bool(contents.command):
        raise RequestError(
            "a probe runs no command" if contents.probe else "give the command to run after --, as in: -- ./app"
        )
    if contents.probe and contents.framework:
        raise RequestError("a probe runs no framework")
    texts = (*contents.command, *contents.modules, *contents.setup, *contents.values)
    if any(mark in text for text in texts for mark in "\0\r"):
        raise RequestError("a script cannot hold a NUL character or a carriage return")
    first = contents.command[0] if contents.command else "probe"
    if dialects.launcher_setup(first.rpartition("/")[2], site):
        raise RequestError(f"hpcsite writes the launch line itself: give the command without {first} and its options")
    if re.match(r"-|\w+=|\s*$", first):
        raise RequestError(f"the command must start with a program, not {first!r}; give variables with --env")
    if re.search(r"\s[-<>|]", first):
        raise RequestError(f"{first!r} would be taken as one program's name; for shell syntax write: bash -c '...'")


def _batch_script(draft: Draft, contents: Contents, site: Site, first: Sequence[str], command: Sequence[str]) -> str:
    if contents.image:
        raise RequestError(f"an image is for Kubernetes; on {site.title}, make the container part of the command")
    info = dialects.scheduler_info(site)
    shape = draft.shape._replace(name=contents.name, output=contents.output or info.output)
    setup = lines.setup_lines(draft, contents.modules, contents.environment, contents.expand)
    frame = contents.frame
    parts = (frame.prefix, *(part.text for part in draft.line.parts), *_pieces(command))
    sections = (
        [site.scheduler.shebang, *lines.directives(shape, site, (_option(each, site) for each in contents.directives))],
        [*lines.site_comment(site), *info.start, *setup, *contents.setup],
        monitor.monitor_lines(site, shape) if contents.monitor else [],
        frame.before,
        [*first, lines.continued(parts) + frame.suffix, *frame.after],
    )
    return "\n\n".join("\n".join(section) for section in sections if section) + "\n"


def _pieces(command: Sequence[str]) -> list[str]:
    """Return a command as one line, or as two where variables are set for a shell."""
    start = command.index(starters.SHELL) if starters.SHELL in command else 0
    return [" ".join(words) for words in (command[:start], command[start:]) if words]


def _demanded_options(contents: Contents, site: Site) -> tuple[Option, ...]:
    """Return the options among the user's directives that the site requires or advises."""
    if not contents.directives:
        return ()
    policies = [policy for policy in site.options.values() if policy.use in DEMANDED]
    demanded = {name for policy in policies for name in (policy.name, *policy.instead)}
    words = [Word.of(word) for text in contents.directives for word in _option(text, site)]
    given = dialects.scheduler(site.scheduler.kind).read_arguments(words, site).options
    return tuple(option for option in given if option.name in demanded)


def _option(text: str, site: Site) -> list[str]:
    words = split(text.removeprefix(dialects.scheduler_info(site).prefix))
    if not words or not words[0].startswith("-"):
        raise RequestError(f"the directive {text!r} does not start with an option, such as --mail-type=END")
    return words


def _manifest(draft: Draft, contents: Contents, site: Site) -> str:
    if contents.probe or contents.monitor or contents.directives or contents.output or contents.expand:
        raise RequestError("a manifest takes no probe, monitor, directive, output file or variable to expand")
    shape = draft.shape._replace(name=contents.name)
    variables = {name: str(value) for name, value in {**draft.environment, **contents.environment}.items()}
    setup = [*lines.stack_lines(draft.stacks, contents.modules), *contents.setup]
    return dialects.manifest_scheduler(site.scheduler.kind).write_manifest(
        shape, site, [*draft.line.words, *contents.command], contents.image or "YOUR_IMAGE", variables, setup
    )
