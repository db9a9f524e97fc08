"""The values and exceptions of the public API: all that its functions return or raise, and what their fields hold."""

from hpcsite.model.diagnosis import Diagnoses, Diagnosis
from hpcsite.model.efficiency import Advice, ArrayUse, Change, Efficiency, Failure, JobUse, NameUse, Spent, Spread
from hpcsite.model.errors import HpcsiteError, InputError, RequestError, SiteFileError, UnknownNameError
from hpcsite.model.fault import DatedFact, Fault, StalePage, Validation
from hpcsite.model.finding import Edit, Evidence, Finding, Fix, Source, Span, Unchecked
from hpcsite.model.imported import Difference, Imported
from hpcsite.model.layout import Cost, NodeRun, Rank, Resources
from hpcsite.model.limits import QueueLimits, Route
from hpcsite.model.offers import Offers, Refusal
from hpcsite.model.page import RulePage
from hpcsite.model.plan import Alternative
from hpcsite.model.program import Program
from hpcsite.model.report import Plan, Report, StepLayout
from hpcsite.model.report_extras import Silenced, SubmittedJob
from hpcsite.model.scaling import Scaling
from hpcsite.model.site import (
    Charge,
    ChargeFactor,
    Containers,
    FileSystem,
    Gpus,
    LauncherSetup,
    Limits,
    Modules,
    Network,
    NodeType,
    OptionPolicy,
    Queue,
    RuleEdit,
    SchedulerSetup,
    Share,
    Site,
    SiteRule,
    Stack,
    Wrapper,
)
from hpcsite.model.site_extras import License, ParallelEnvironment, Resource
from hpcsite.model.site_help import Message, Recipe, RecipeStep
from hpcsite.model.site_notes import MeasuredRun, Measurement, Quirk
from hpcsite.model.summary import GpuUse, Lifetime, NodeUse, Speed, Summary, Training
from hpcsite.model.written import Written

__all__ = [
    "Advice",
    "Alternative",
    "ArrayUse",
    "Change",
    "Charge",
    "ChargeFactor",
    "Containers",
    "Cost",
    "DatedFact",
    "Diagnoses",
    "Diagnosis",
    "Difference",
    "Edit",
    "Efficiency",
    "Evidence",
    "Failure",
    "Fault",
    "FileSystem",
    "Finding",
    "Fix",
    "GpuUse",
    "Gpus",
    "HpcsiteError",
    "Imported",
    "InputError",
    "JobUse",
    "LauncherSetup",
    "License",
    "Lifetime",
    "Limits",
    "MeasuredRun",
    "Measurement",
    "Message",
    "Modules",
    "NameUse",
    "Network",
    "NodeRun",
    "NodeType",
    "NodeUse",
    "Offers",
    "OptionPolicy",
    "ParallelEnvironment",
    "Plan",
    "Program",
    "Queue",
    "QueueLimits",
    "Quirk",
    "Rank",
    "Recipe",
    "RecipeStep",
    "Refusal",
    "Report",
    "RequestError",
    "Resource",
    "Resources",
    "Route",
    "RuleEdit",
    "RulePage",
    "Scaling",
    "SchedulerSetup",
    "Share",
    "Silenced",
    "Site",
    "SiteFileError",
    "SiteRule",
    "Source",
    "Span",
    "Speed",
    "Spent",
    "Spread",
    "Stack",
    "StalePage",
    "StepLayout",
    "SubmittedJob",
    "Summary",
    "Training",
    "Unchecked",
    "UnknownNameError",
    "Validation",
    "Wrapper",
    "Written",
]
