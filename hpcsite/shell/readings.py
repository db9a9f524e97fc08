"""What a job gives its script, and whether a reading made for one job holds for another."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hpcsite.model.script import ProvidedVariables, Script
from hpcsite.shell import limits


class HostList(NamedTuple):
    """A list of host names, of which only the length is known."""

    lines: int | None
    distinct: int | None
    launch_node: bool | None = None
    """One line names a launch node; False once it has been taken out."""
    one_line: bool = False
    """The names stand on one line, with blanks between them."""


class Surroundings:
    """The arguments of `read_script` that describe the job. It notes the variables that a reading asks about."""

    def __init__(
        self,
        variables: Mapping[str, str | None],
        line_counts: Mapping[str, int],
        hosts: Mapping[str, int],
        gpus: int | None,
        launch_node: bool,
        provided: ProvidedVariables,
        characters: int,
    ) -> None:
        self._variables, self._line_counts, self._hosts = variables, line_counts, hosts
        self._launch_node = launch_node
        self.host_variables = {name: variables.get(name) for name in (*line_counts, *hosts)}
        self.gpus = gpus
        self.provided = provided
        self.allowance = min(limits.WORK + characters, limits.MOST_WORK)
        self.asked: set[str] = set()
        self.was_listed = False

    def speaks_of(self, name: str) -> bool:
        """Return whether the job is known to start with the variable, or without it."""
        self.asked.add(name)
        return name in self._variables

    def value(self, name: str) -> str | None:
        self.asked.add(name)
        return self._variables.get(name)

    def hosts(self, name: str) -> HostList | None:
        """Return the hosts behind a variable, if it is one of `host_variables`."""
        self.asked.add(name)
        if name not in self.host_variables:
            return None
        return HostList(self._line_counts.get(name), self._hosts.get(name), self._launch_node or None)

    def names(self) -> Iterable[str]:
        self.was_listed = True
        return self._variables

    def with_own_names(self, assigned: Iterable[str]) -> frozenset[str]:
        """Return these names and those of `variables`, which no reading depends on."""
        return frozenset((*assigned, *self._variables))

    def answers(self, names: Iterable[str], listed: bool) -> list[object]:
        """Return all that a reading can learn here if it asks about `names`, and if `listed`, for the list of names."""
        variables, counts, hosts = self._variables, self._line_counts, self._hosts
        return [
            [(name in variables, variables.get(name), counts.get(name), hosts.get(name)) for name in names],
            list(variables) if listed else None,
            list(self.host_variables.items()),
            self.gpus,
            self._launch_node,
            self.provided,
        ]


class Reading:
    """A script as it was followed in one job, which took `work`. `assigned` are the names that its text assigns."""

    def __init__(self, script: Script, assigned: list[str], job: Surroundings, work: int) -> None:
        self._script, self._assigned = script, assigned
        self._asked, self._listed = tuple(job.asked), job.was_listed
        self._answers = job.answers(self._asked, self._listed)
        # Loops are cut short once half of the allowance is near, and that grows with the comments.
        self._allowance = job.allowance if work + limits.LOOP_WORK > limits.WORK // 2 else None

    def holds_in(self, job: Surroundings) -> bool:
        """Return whether to follow the same tree in `job` would give the same script."""
        return self._allowance in (None, job.allowance) and self._answers == job.answers(self._asked, self._listed)

    def script_in(self, job: Surroundings) -> Script:
        """Return the script for a job in which this reading holds."""
        assigned = job.with_own_names(self._assigned)
        return self._script if assigned == self._script.assigned else self._script._replace(assigned=assigned)
