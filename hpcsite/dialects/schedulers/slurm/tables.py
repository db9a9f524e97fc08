"""Read the words of sbatch, salloc or srun against the options that the site's Slurm has."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from hpcsite.dialects.options import OptionTable, Parsed, option_table, part_of_span, read_options, rows_of
from hpcsite.dialects.schedulers import slurm
from hpcsite.dialects.schedulers.slurm.versions import Release, candidates
from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model.edits import replace
from hpcsite.model.finding import Finding, Fix, Source
from hpcsite.model.rules import UNKNOWN_OPTION
from hpcsite.model.script import Word
from hpcsite.model.site import Site

_LIKENESS_OF_A_SLIP = 0.85


def manual(command: str) -> tuple[Source, ...]:
    return (Source(f"Slurm's {command} manual and source", f"https://slurm.schedmd.com/{command}.html", "2026-08-20"),)


def _data() -> Any:
    return data_file("dialects", "schedulers", "slurm", "options.yaml")


@cache
def option_variables(kind: str, prefix: str) -> dict[str, str]:
    """Each variable of the table `kind`, to the option that it stands for."""
    return slurm.option_variables(_data()[kind], prefix)


@cache
def _table(command: str, oldest: str, newest: str) -> OptionTable:
    rows = rows_of(command, _data()["options"])
    table = option_table(command, *rows, sources=manual(command), releases=(oldest, newest))
    return table._replace(abbreviations=True)


@cache
def table_of(command: str, releases: tuple[Release, ...]) -> OptionTable:
    """The options that the command has in any of these releases."""
    versions = [each.version for each in releases]
    return _table(command, min(versions), max(versions))


def table_for(command: str, words: Sequence[Word], site: Site, own: Sequence[str] = ()) -> OptionTable:
    """The command's options, with those of plugins and of the site that `words` spell out in full."""
    table = table_of(command, candidates(site))
    spelt = _other_long_options(words, table)
    if not spelt:
        return table
    added = {name.lstrip("-"): "value" for name in own}
    added |= {name: "value" if policy.value != "" else "flag" for name, policy in site.options.items()}
    if _may_have_plugins(site):
        added |= _plugin_options(command)
    used = {name: kind for name, kind in added.items() if f"--{name}" in spelt}
    if not used:
        return table
    return table._replace(names={**table.names, **{f"--{name}": name for name in used}}, takes={**table.takes, **used})


def _other_long_options(words: Sequence[Word], table: OptionTable) -> set[str]:
    return {word.shown.partition("=")[0] for word in words if word.shown.startswith("--")}.difference(table.names)


@cache
def _plugin_options(command: str) -> Mapping[str, str]:
    return option_table(command, _data()["plugins"]).takes


def _may_have_plugins(site: Site) -> bool:
    return site.scheduler.settings.get("PlugStackConfig") != "none"


def read(words: Sequence[Word], table: OptionTable, site: Site) -> Parsed:
    """Read options up to the first word that is none."""
    mended, slips = _mend_single_dashes(words, table)
    parsed = read_options(mended, table)
    if not slips and not parsed.findings:
        return parsed
    consumed = {word.span for word in mended[: len(mended) - len(parsed.rest)]}
    spellings = {word.span: word.shown.partition("=")[0] for word in mended}
    findings = [
        _allow_for_plugins(finding, spellings.get(finding.span, ""), table) if _may_have_plugins(site) else finding
        for finding in parsed.findings
    ]
    findings = [_with_new_name(finding, mended) for finding in findings]
    findings += [slip for slip in slips if slip.span in consumed]
    return parsed._replace(findings=tuple(findings), rest=tuple(words[len(words) - len(parsed.rest) :]))


def read_standard(command: str, words: Sequence[Word], releases: tuple[Release, ...]) -> Parsed | None:
    """Read words that every site with these releases reads alike, and without fault; None for any others."""
    table = table_of(command, releases)
    if _other_long_options(words, table) or _mend_single_dashes(words, table)[1]:
        return None
    parsed = read_options(words, table)
    return None if parsed.findings or parsed.incomplete else parsed


def _with_new_name(finding: Finding, words: Sequence[Word]) -> Finding:
    """Offer only the present name of an option that Slurm has renamed."""
    word = next((each for each in words if each.span == finding.span), None)
    old = word.shown.partition("=")[0] if word else ""
    new = _data()["renamed"].get(old)
    if word is None or new is None or finding.rule != UNKNOWN_OPTION.id:
        return finding
    fix = Fix(new + word.shown.removeprefix(old), replace(part_of_span(word.literal, 0, len(old)), new))
    return finding._replace(message=f"{finding.message}, which is now {new}", fixes=(fix,))


def _mend_single_dashes(words: Sequence[Word], table: OptionTable) -> tuple[list[Word], list[Finding]]:
    """`-nodes=2` is `-n odes=2` to Slurm. Say so once, and go on with what was meant."""
    mended, slips = [], []
    for index, word in enumerate(words, 1):
        spelling = word.shown.partition("=")[0]
        if len(spelling) > 3 and f"-{spelling}" in table.names:
            start = part_of_span(word.literal, 0, 0)
            message = f"{spelling} has one dash, so {table.command} reads it as {spelling[:2]} {word.shown[2:]}"
            why = "Long options need two dashes; with one, the first letter is the option and the rest its value."
            harmless = table.names.get(spelling[:2]) in ("output", "error", "input")
            # Slurm takes -exclusive for a file's name, so a second dash would switch on what was never in force.
            safe = not harmless or table.names[f"-{spelling}"] == table.names[spelling[:2]]
            fix = Fix(f"-{word.shown}", replace(start, "-"), safe)
            value = words[index].text if spelling == word.shown and index < len(words) else None
            is_left_over = value and value[0] != "-" and table.takes[table.names[f"-{spelling}"]] == "value"
            if harmless and is_left_over:
                why += f" That leaves {value} with no option, so the job is refused or the command fails."
            severity: Any = "warning" if harmless and not is_left_over else "error"
            slips.append(
                UNKNOWN_OPTION.finding(
                    message, word.span, why=why, fixes=(fix,), sources=table.sources, severity=severity
                )
            )
            word = Word(word.text and f"-{word.text}", word.span, f"-{word.shown}")
        mended.append(word)
    return mended, slips


def _allow_for_plugins(finding: Finding, spelling: str, table: OptionTable) -> Finding:
    """A site's plugins can add long options, so one that is no slip for Slurm's own proves nothing."""
    if finding.rule != UNKNOWN_OPTION.id or not spelling.startswith("--"):
        return finding
    from difflib import get_close_matches

    ambiguous = any(name.startswith(spelling) for name in table.names)
    if ambiguous or get_close_matches(spelling[:100], table.names, 1, _LIKENESS_OF_A_SLIP):
        return finding
    return finding._replace(severity="warning", why=f"Unless a plugin of the site adds it, {finding.why}")
