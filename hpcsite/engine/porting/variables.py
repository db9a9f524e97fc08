"""Translate the old scheduler's and launcher's variables, wherever they stand in the script.

Names are replaced, and nothing else, so that the change holds inside any quotes. The old names are never set on the
new site: Open MPI and Lightning take them as proof that the old scheduler is there.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hpcsite import dialects
from hpcsite.dialects import variables as table
from hpcsite.engine.porting.carrying import described
from hpcsite.engine.porting.marks import name_of, todo
from hpcsite.engine.porting.text import Quoting, code_lines, code_of
from hpcsite.model.plan import Shape
from hpcsite.model.resolved import Resolved
from hpcsite.model.units import whole_number

_NAME = re.compile(r"(?<!\w)[A-Z]\w*")
_MAX_HOSTS_IN_A_VARIABLE = 2000
"""Linux allows an exported variable 128 KiB, and a host's name may have 64 characters."""


class NewJob(NamedTuple):
    resolved: Resolved
    shape: Shape
    is_array: bool
    steps: Sequence[Shape]
    """Those whose new shape is known."""
    index_shift: int = 0


class Translation(NamedTuple):
    """What becomes of one variable."""

    name: str | None = None
    """What stands in its place; None leaves it."""
    lines: Sequence[str] = ()
    """For the top of the script: what sets it, and TODOs."""


def translated(body: str, source: Resolved, new: NewJob) -> tuple[list[str], str]:
    """Return the lines that must come first, and the body with the new site's variables."""
    translator = _Translator(body, source, new)
    opening, body = translator.with_hosts_command(body)
    lines = body.split("\n")
    code = list(code_lines(lines))
    names = dict.fromkeys(name for _, line in code for name in _NAME.findall(line))
    translations = {name: translator.translate(name) for name in names}
    for number, line in code:
        lines[number - 1] = _NAME.sub(lambda name: translations[name[0]].name or name[0], line)
    opening += (line for translation in translations.values() for line in translation.lines)
    return list(dict.fromkeys(opening)), "\n".join(lines)


class _Translator:
    def __init__(self, body: str, source: Resolved, new: NewJob) -> None:
        self.source, self.new, self.target = source, new, new.resolved.site
        self.lines = body.split("\n")
        self.code = code_of(self.lines)
        self.quoting = Quoting(body)
        self.old_kind, self.new_kind = source.site.scheduler.kind, self.target.scheduler.kind
        self.old_table = dialects.scheduler_info(source.site).variables
        self.new_table = dialects.scheduler_info(self.target).variables
        self.old_values, self.new_values = source.job_variables(), new.resolved.job_variables()
        self.launcher = dialects.preferred_launcher(self.target)
        used = {step.setup.dialect for step in source.steps if step.setup}
        self.old_launchers = used or {dialects.preferred_launcher(source.site).dialect}

    def with_hosts_command(self, body: str) -> tuple[list[str], str]:
        """Replace the old scheduler's command that lists the hosts by one that needs no quotes."""
        pattern = self.old_table.hosts_pattern
        if self.old_kind == self.new_kind or not pattern or not re.search(pattern, self.code, re.MULTILINE):
            return [], body
        if self.new.shape.nodes > _MAX_HOSTS_IN_A_VARIABLE or not (hosts := self._hosts_command()):
            return [], body
        name, lines = self._free_name("hosts"), body.split("\n")
        for number, line in code_lines(lines):
            lines[number - 1] = re.sub(pattern, f"printenv {name}", line)
        return [f'export {name}="$({hosts})"', *self._nodes_changed(f"${name}")], "\n".join(lines)

    def translate(self, name: str) -> Translation:
        if name in table.per_rank_meanings():
            return self._per_rank(name, table.per_rank_meanings()[name])
        meaning = self.old_table.meaning_of(name)
        # A name without the scheduler's prefix may as well be the script's own.
        if not name.startswith(self.old_table.prefixes) and (not meaning or self._is_assigned(name)):
            return Translation()
        if name in self.old_table.names.get("slots", ()):
            if self.old_values.get(name) and not described(self.source).description.size.slots:
                return self._without_counterpart(name)  # the job asked for nodes, and their slots are the site's
            meaning = "ranks" if self.new.shape.ranks > 1 else "cpus_per_rank"
        elif meaning == "slots_per_node":
            meaning = "ranks_per_node" if self.new.shape.ranks_per_node > 1 else "cpus_per_rank"
        elif self.new.is_array and name in self.old_table.names.get("array_id", ()):
            meaning = "array_id"
        if meaning and (count := self._new_count(name, meaning)) is not None:
            return self._count(name, meaning, count)
        if meaning == "host_file":
            return self._host_file(name)
        # Flavours of one scheduler may differ in a variable's name.
        if self.old_kind == self.new_kind and (meaning is None or self.new_table.meaning_of(name)):
            lost = self.old_values.get(name) and self.new_values.get(name, "") is None
            return self._without_counterpart(name) if lost else Translation()
        return self._of_the_job(name, meaning) if meaning else self._without_counterpart(name)

    def _per_rank(self, name: str, meaning: str) -> Translation:
        launcher = dialects.launcher_info(self.launcher).variables
        was_set = any(dialects.LAUNCHERS[each].variables.meaning_of(name) for each in self.old_launchers)
        unchanged = self.old_launchers == {self.launcher.dialect} or launcher.meaning_of(name)
        if unchanged or (not was_set and self._is_assigned(name)):
            return Translation()
        new_name = launcher.name_for(meaning)
        if new_name is None and meaning == "node_index" and {step.ranks_per_node for step in self.new.steps} == {1}:
            new_name = launcher.name_for("rank")
        if new_name is None:
            words = meaning.replace("_", " ")
            return Translation(lines=[todo(f"${name} ({words}) has no known counterpart under {self.launcher.name}")])
        in_batch_script = self.old_values.get(name)
        if in_batch_script and in_batch_script.isdigit() and self._is_expanded_by_the_script(name):
            return Translation(
                new_name, [f"{new_name}={in_batch_script}  # in this script itself; each rank has its own"]
            )
        return Translation(new_name)

    def _new_count(self, name: str, meaning: str) -> int | None:
        shape, had = self.new.shape, whole_number(self.old_values.get(name))
        cpus = shape.cpus_per_rank or shape.cores_per_rank
        counts = {
            "nodes": shape.nodes,
            "ranks": shape.ranks,
            "ranks_per_node": shape.ranks_per_node,
            "gpus_per_node": shape.gpus_per_node,
            "gpus": self.new.resolved.allocation.gpus or shape.nodes * shape.gpus_per_node,
            "cpus_per_rank": min(had, cpus or had) if had else cpus if self.old_kind != self.new_kind else None,
        }
        if shape.any_nodes and meaning in ("nodes", "ranks_per_node"):
            return None
        return counts.get(meaning)

    def _count(self, name: str, meaning: str, count: int) -> Translation:
        """Translate a variable that holds a count to the new job's, with a TODO if it changes."""
        had, has = self.old_values.get(name, ""), self.new_values.get(name, "")
        if self.old_kind == self.new_kind and (
            had is None or (has and meaning == "cpus_per_rank") or self._is_assigned(name)
        ):
            return Translation()
        own = [each for each in self.new_table.names.get(meaning, ()) if self.new_values.get(each)]
        slots = self.new_table.name_for("slots")
        if not own and slots and meaning in ("ranks", "cpus_per_rank") and self.new_values.get(slots) == str(count):
            own = [slots]
        new_name = name if has else own[0] if own else self._free_name(meaning)
        value = self.new_values.get(new_name) or str(count)
        lines = [] if has or own else [f"export {new_name}={count}"]
        if had and had != value:
            lines.append(todo(f"${new_name} is now {value} and was {had}; see to what the script works out from it"))
        job = self.new.shape
        has_smaller_steps = any((step.nodes, step.ranks) != (job.nodes, job.ranks) for step in self.new.steps)
        if has_smaller_steps and not (has or own) and self._is_left_to_ranks(name):
            lines.append(todo(f"${new_name} counts the whole job, where inside a step ${name} counted that step"))
        return Translation(new_name, lines)

    def _of_the_job(self, name: str, meaning: str) -> Translation:
        if meaning.startswith("array") and self.source.job.array_size and not self.new.is_array:
            return self._without_counterpart(name)
        value = self.new_table.values.get(meaning)
        if self.new.index_shift and meaning in ("array_index", "array_first", "array_last"):
            shifted = self.new_table.name_for(meaning)
            value = shifted and f"$(({shifted} - {self.new.index_shift}))"
        if meaning == "host_ranges" and self.new.shape.nodes <= _MAX_HOSTS_IN_A_VARIABLE:
            value = (hosts := self._hosts_command()) and f"$({hosts} | paste -s -d , -)"
        if value:
            new_name = self._free_name(meaning)
            return Translation(new_name, [f'export {new_name}="{value}"'])
        if own := self.new_table.name_for(meaning):
            return Translation(own)
        return self._without_counterpart(name)

    def _host_file(self, name: str) -> Translation:
        """Translate a host file to one that lists each node once, or once for each rank, as it did."""
        old, new = _host_lines(self.source, name), _host_lines(self.new.resolved, name)
        hosts = self._hosts_command()
        shape = self.new.shape
        slots = described(self.source).description.size.slots
        if old is None and not self.source.site.id and slots:
            old = (slots, 0)
        if shape.any_nodes:
            hosts = self.new_table.rank_hosts_command
        if old is None or hosts is None or self.source.site.scheduler.body_runs_on == "launch":
            return Translation() if self.old_kind == self.new_kind else self._without_counterpart(name)
        repeats = 1 if old[0] == old[1] else self.new.shape.ranks_per_node
        if shape.ranks == 1 and old[0] == (shape.cpus_per_rank or shape.cores_per_rank):
            repeats = old[0]  # the slots became one task's CPUs
        nodes = self.new.shape.nodes
        if self.old_kind == self.new_kind and new == (nodes * repeats, nodes):
            return Translation(lines=self._nodes_changed(f"${name}"))
        new_name = self._free_name("host_file")
        hosts += f" | awk '{{for (i = 0; i < {repeats}; i++) print}}'" if repeats > 1 else ""
        made = [f'export {new_name}="$(mktemp)"', f'{hosts} > "${new_name}"']
        return Translation(new_name, [*made, *self._nodes_changed(f"${new_name}")])

    def _without_counterpart(self, name: str) -> Translation:
        had = self.old_values.get(name) or ""
        if had.isdigit() and not self._is_assigned(name):
            new_name = self._free_name(name.partition("_")[2])
            text = f"${new_name} keeps the value that ${name} had on {name_of(self.source.site)}; see that it suits"
            return Translation(new_name, [f"export {new_name}={had}", todo(text)])
        scheduler = dialects.scheduler_info(self.source.site).title
        return Translation(lines=[todo(f"${name} is {scheduler}'s, and means nothing on {name_of(self.target)}")])

    def _nodes_changed(self, what: str) -> list[str]:
        had, has = self.source.allocation.nodes, self.new.shape.nodes
        if had in (None, has) or self.new.shape.any_nodes:
            return []
        return [todo(f"the nodes in {what} are now {has} and were {had}; see to what the script works out from them")]

    def _hosts_command(self) -> str | None:
        """Return the new site's command that prints each compute node's name once."""
        command = self.new_table.hosts_command
        on_launch_node = self.target.scheduler.body_runs_on == "launch"
        return f"{command} | tail -n +2" if command and on_launch_node else command

    def _free_name(self, meaning: str) -> str:
        """Return a name for a variable of ours that the script does not use."""
        name = f"JOB_{meaning.upper().removeprefix('JOB_')}"
        while re.search(rf"\b{name}\b", self.code):
            name += "_"
        return name

    def _is_assigned(self, name: str) -> bool:
        return bool(re.search(rf"\b{name}=|(?:\bunset\b[\w ]*|-u) {name}\b", self.code))

    def _is_expanded_by_the_script(self, name: str) -> bool:
        return any(self._expansions(name))

    def _is_left_to_ranks(self, name: str) -> bool:
        return not all(self._expansions(name))

    def _expansions(self, name: str) -> Iterator[bool]:
        """Yield, for each mention of a variable, whether the script's own shell expands it."""
        for number, line in code_lines(self.lines):
            for match in re.finditer(rf"(\\\$[{{(]*)?\b{name}\b", line):
                yield not match[1] and self.quoting.expands(number, match.start() + 1)


def _host_lines(job: Resolved, name: str) -> tuple[int, int] | None:
    """Return the lines and the distinct hosts of a host file."""
    return job.job.reading.host_lines(job.job, job.allocation, job.site).get(name)
