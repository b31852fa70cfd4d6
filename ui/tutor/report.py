"""A verdict in words."""

from collections.abc import Iterator

from .exam import Verdict
from .student import Student
from .tasks import TASKS, Check
from .wording import sentence


def summary(student: Student, verdict: Verdict) -> list[str]:
    task = student.assignment.task
    name = student.name
    as_task = f" as {task}" if task else ""
    if failure := verdict.failed:
        others = [check.value for check in verdict.checks
                  if verdict.failures.get(check, failure) is not failure]
        case = ("One of those mazes" if failure.finding.check is Check.EFFORT
                else "The smallest failing case")
        return [f"{name} fails{as_task}: {sentence(failure.finding.message)}",
                f"{case} is {failure.paper.title}.",
                *([f"It fails these checks too: {', '.join(others)}."] if others else [])]
    spared = Check.PATTERN in verdict.failures
    count = sum(not (spared and paper.case.tests) for paper, _ in verdict.trials)
    result = (f"found a valid path through all {count} test mazes" if student.solves
              else f"made a perfect maze of all {count} test grids")
    if Check.SEALED in verdict.checks:
        result = f"was right on all {count} test mazes"
    return [f"{name} passes{as_task}: it {result}.", " ".join(qualities(student, verdict)),
            *(f"Remark: {remark}" for remark in remarks(student, verdict))]


def qualities(student: Student, verdict: Verdict) -> Iterator[str]:
    """What its paths or its trees were like, whatever was asked of them."""
    result = "path" if student.solves else "tree"
    longer = any(tape.outcome.longer for _, tape in verdict.trials)
    dearer = next((f"on {paper.title}, its {result} {tape.outcome.dearer}"
                   for paper, tape in verdict.trials if tape.outcome.dearer), "")
    if not student.solves:
        yield (f"Its trees were not always the lightest: {dearer}." if dearer
               else "Its trees were always the lightest.")
    elif longer and dearer:
        yield ("Its paths did not always have the fewest moves, and were not always the cheapest: "
               f"{dearer}.")
    elif dearer:
        yield f"Its paths always had the fewest moves, but were not always the cheapest: {dearer}."
    elif longer:
        yield "Its paths were always the cheapest, though not always those with the fewest moves."
    else:
        yield "Its paths always had the fewest moves, and were always the cheapest."
    if student.assignment.task and not student.hides_order:
        yield TASKS[student.assignment.task].praise


def remarks(student: Student, verdict: Verdict) -> Iterator[str]:
    """What is worth knowing of a file, but costs it no mark."""
    if student.hides_order:
        yield ("it asks for every cell's neighbours up front, so its order cannot be seen, and it "
               "was judged by its paths alone.")
    if not student.assignment.task and not student.assignment.shortest and any(
            tape.outcome.longer and tape.outcome.dearer for _, tape in verdict.trials):
        yield "--shortest would fail it, for a path that is neither the shortest nor the cheapest."
    if Check.PATTERN in verdict.failures and Check.PATTERN not in verdict.checks:
        yield ("it is right only on whole rectangles. With a pattern, "
               f"{sentence(verdict.failures[Check.PATTERN].finding.message)} "
               "--pattern 42 counts that as a mistake.")
    if not (student.solves or verdict.failed
            or any(tape.outcome.used for _, tape in verdict.trials)):
        yield "it never uses rng, so every seed gives the same maze."
