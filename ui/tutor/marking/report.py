"""A verdict in words."""

from collections.abc import Iterator

from ..shared.run_log import Check
from ..shared.source import Unopenable, Unrunnable
from ..shared.wording import sentence
from ..tasks import TASKS
from .search_rules import dearer_path, longer_path
from .tree_rules import heavier_tree
from .verdict import Verdict


def refusal(name: str, error: Unrunnable) -> str:
    """Return the verdict on a file that could not be run at all."""
    ruling = "needs review" if isinstance(error, Unopenable) else "fails"
    return f"{name} {ruling}: {sentence(str(error))}"


def summary(verdict: Verdict) -> list[str]:
    """Return the verdict as lines, of which the first can stand alone."""
    name, task = verdict.source.name, verdict.asked.task
    as_task = f" as {task}" if task else ""
    if failed := verdict.failed:
        case = "One of those mazes" if failed.check is Check.EFFORT else "The smallest failing case"
        lines = [f"{name} fails{as_task}: {sentence(failed.finding.message)}",
                 f"{case} is {failed.case.title}."]
        if others := [fault.check.value for fault in verdict.counted if fault.proven][1:]:
            lines.append(f"It fails these checks too: {', '.join(others)}.")
        return lines
    if verdict.counted:
        first, *more = dict.fromkeys(sentence(fault.finding.message) for fault in verdict.counted)
        lines = [f"{name} needs review{as_task}: {first}", *(f"Also, {doubt}" for doubt in more),
                 "No check failed."]
    else:
        lines = [f"{name} passes{as_task}: it {_achievement(verdict)}.", qualities(verdict)]
    return lines + [f"Remark: {remark}" for remark in remarks(verdict)]


def _achievement(verdict: Verdict) -> str:
    count = sum(case.check not in verdict.faults for case, _ in verdict.trials)
    if Check.SEALED in verdict.checks:
        return f"was right on all {count} test mazes"
    if verdict.source.solves:
        return f"found a valid path through all {count} test mazes"
    return f"made a perfect maze of all {count} test grids"


def qualities(verdict: Verdict) -> str:
    """Say what a passing file has shown of its task or, with none, what its results were like."""
    if task := verdict.asked.task:
        return TASKS[task].praise
    solves = verdict.source.solves
    result, excess = ("path", dearer_path) if solves else ("tree", heavier_tree)
    dearer = next((f"on {case.title}, its {result} {words}"
                   for case, log in verdict.trials if (words := excess(case, log))), "")
    if not solves:
        return (f"Its trees were not always the lightest: {dearer}." if dearer
                else "Its trees were always the lightest.")
    longer = any(longer_path(*trial) for trial in verdict.trials)
    if longer and dearer:
        return ("Its paths did not always have the fewest moves, and were not always the cheapest: "
                f"{dearer}.")
    if dearer:
        return "Its paths always had the fewest moves."
    if longer:
        return "Its paths were always the cheapest, though not always those with the fewest moves."
    return "Its paths always had the fewest moves, and were always the cheapest."


def remarks(verdict: Verdict) -> Iterator[str]:
    """Yield what is worth knowing of a file, but costs it no mark."""
    asked, trials = verdict.asked, verdict.trials
    yield from dict.fromkeys(remark for _, log in trials for remark in log.remarks)
    if verdict.counted:
        return  # the others speak of a file that is otherwise right
    if not (asked.task or asked.shortest) and any(
            log.path and longer_path(case, log) and dearer_path(case, log) for case, log in trials):
        yield "--shortest would fail it, for a path that is neither the shortest nor the cheapest."
    if (fault := verdict.faults.get(Check.PATTERN)) and fault.proven:
        yield ("it is right only on whole rectangles. With a pattern, "
               f"{sentence(fault.finding.message)} --pattern 42 counts that as a mistake.")
    if not verdict.source.solves and not any(log.used & {"rng", "weight"} for _, log in trials):
        yield "it never uses rng, so every seed gives the same maze."
