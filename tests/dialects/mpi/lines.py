"""Place a launch line in a made-up allocation, with no script around it."""

from hpcsite import dialects, placement
from hpcsite.dialects.directives import split_directive
from hpcsite.dialects.info import DirectiveSyntax
from hpcsite.model.job import Job
from hpcsite.model.layout import Allocation, NodeGroup, Target
from hpcsite.model.resolved import LaunchedProgram, Step
from hpcsite.model.script import Command, Module, Variable, Word
from hpcsite.model.site import LauncherSetup, NodeType, SchedulerSetup, Site
from hpcsite.placement import distribute
from hpcsite.rules import affinity

NODE = NodeType("small", sockets=2, cores=8, threads=2, cpus=16)
SITE = Site(scheduler=SchedulerSetup("lsf"))


def command(line, modules=(), opaque=False, **variables):
    """A word with a $ in it is unknown."""
    split = split_directive((line,), 1, "", DirectiveSyntax("")).words
    words = [word._replace(text=None) if "$" in word.shown else word for word in split]
    values = {name: Variable(Word.of(value)) for name, value in variables.items()}
    return Command(tuple(words), values, modules=tuple(map(Module, modules)), opaque=opaque)


def allocation(nodes=3, per_node=4, slots=None, node=NODE, gpus=0):
    slots = slots or nodes * per_node
    group = NodeGroup(nodes, node, node.cores, node.cpus, gpus, ranks=per_node)
    groups = group.with_slots(distribute.fill(((nodes, per_node),), slots))
    return Allocation(Target(node, exclusive=True), groups, exclusive=True, ranks=slots, slots=slots)


def placed(planned, held, setup):
    """The placement of a plan, with all the findings on its line."""
    result = placement.place(planned.plan, held)
    judged = affinity.check_step(Step(0, setup.name, setup, planned.launch, result, LaunchedProgram(), result.layout))
    return result._replace(findings=(*planned.launch.findings, *result.findings, *judged))


def step(dialect, line, held=None, setup=None, **state):
    setup = setup or LauncherSetup(line.split()[0], dialect)
    return dialects.launcher(setup).plan(command(line, **state), Job(), held or allocation(), setup, SITE)


def place(dialect, line, held=None, setup=None, **state):
    setup, held = setup or LauncherSetup(line.split()[0], dialect), held or allocation()
    return placed(step(dialect, line, held, setup, **state), held, setup)


def per_node(placement):
    return placement.layout and [len(run.ranks) for run in placement.layout for _ in range(run.nodes)]


def verdicts(placement):
    return [(finding.rule, finding.severity) for finding in placement.findings]
