"""A verdict in words."""

from collections.abc import Iterator

from ..shared.source import Unopenable, Unrunnable
from ..shared.tasks import TASKS, Check
from ..shared.wording import sentence
from ..student import Student
from .verdict import Verdict


def refusal(name: str, error: Unrunnable) -> str:
    """Return the verdict on a file that could not be run at all."""
    ruling = "needs review" if isinstance(error, Unopenable) else "fails"
    return f"{name} {ruling}: {sentence(str(error))}"


def summary(student: Student, verdict: Verdict) -> list[str]:
    """Return the verdict as lines, of which the first can stand alone."""
    name, task = student.name, student.requirements.task
    as_task = f" as {task}" if task else ""
    if failure := verdict.failed:
        case = ("One of those mazes" if failure.check is Check.EFFORT
                else "The smallest failing case")
        lines = [f"{name} fails{as_task}: {sentence(failure.finding.message)}",
                 f"{case} is {failure.case.title}."]
        if others := [check.value for check in verdict.checks
                      if check in verdict.failures and check is not failure.check]:
            lines.append(f"It fails these checks too: {', '.join(others)}.")
        return lines
    if verdict.doubted:
        first, *more = dict.fromkeys(sentence(verdict.doubts[check].finding.message)
                                     for check in verdict.checks if check in verdict.doubts)
        lines = [f"{name} needs review{as_task}: {first}", *(f"Also, {doubt}" for doubt in more),
                 "No check failed."]
    else:
        lines = [f"{name} passes{as_task}: it {_achievement(student, verdict)}.",
                 qualities(student, verdict)]
    return lines + [f"Remark: {remark}" for remark in remarks(student, verdict)]


def _achievement(student: Student, verdict: Verdict) -> str:
    count = sum(case.check not in verdict.failures for case, _ in verdict.trials)
    if Check.SEALED in verdict.checks:
        return f"was right on all {count} test mazes"
    if student.solves:
        return f"found a valid path through all {count} test mazes"
    return f"made a perfect maze of all {count} test grids"


def qualities(student: Student, verdict: Verdict) -> str:
    """Say what a passing file has shown of its task or, with none, what its results were like."""
    if task := student.requirements.task:
        return TASKS[task].praise
    result = "path" if student.solves else "tree"
    longer = any(log.observed.longer for _, log in verdict.trials)
    dearer = next((f"on {case.title}, its {result} {log.observed.dearer}"
                   for case, log in verdict.trials if log.observed.dearer), "")
    if not student.solves:
        return (f"Its trees were not always the lightest: {dearer}." if dearer
                else "Its trees were always the lightest.")
    if longer and dearer:
        return ("Its paths did not always have the fewest moves, and were not always the cheapest: "
                f"{dearer}.")
    if dearer:
        return "Its paths always had the fewest moves."
    if longer:
        return "Its paths were always the cheapest, though not always those with the fewest moves."
    return "Its paths always had the fewest moves, and were always the cheapest."


def remarks(student: Student, verdict: Verdict) -> Iterator[str]:
    """Yield what is worth knowing of a file, but costs it no mark."""
    runs, asked = [log.observed for _, log in verdict.trials], student.requirements
    yield from dict.fromkeys(remark for run in runs for remark in run.remarks)
    if verdict.failed or verdict.doubted:
        return  # the others speak of a file that is otherwise right
    if not (asked.task or asked.shortest) and any(run.longer and run.dearer for run in runs):
        yield "--shortest would fail it, for a path that is neither the shortest nor the cheapest."
    if failure := verdict.failures.get(Check.PATTERN):
        yield ("it is right only on whole rectangles. With a pattern, "
               f"{sentence(failure.finding.message)} --pattern 42 counts that as a mistake.")
    if not student.solves and not any(run.used & {"rng", "weight"} for run in runs):
        yield "it never uses rng, so every seed gives the same maze."
