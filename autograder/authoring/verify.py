"""Prove an assignment's tests through the same judge that grades a class."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from autograder.authoring import quiz_checks, static_checks, trials
from autograder.authoring.mutants import mutants
from autograder.authoring.trials import Trial
from autograder.course.catalogue import Course
from autograder.course.handout import model_answers
from autograder.course.model import Assignment, Question
from autograder.errors import UserError
from autograder.judge.pool import judge_all, settings_for_own_notebooks
from autograder.judge.results import Job, Verdict
from autograder.judge.shared_examples import shared_results

MUTANT_TIMEOUT = 10


@dataclass
class Findings:
    tried: int = 0
    faults: list[str] = field(default_factory=list)


def verify(course: Course, name: str, only: tuple[str, ...], workers: int) -> Findings:
    findings = Findings()
    planned: list[Trial] = []
    assignment, forms = course.assignment(name), [""]
    findings.faults += static_checks.clashes(course, assignment)
    if assignment.kind == "quiz":
        findings.faults += quiz_checks.problems(course, name)
        forms = quiz_checks.sample_forms(course, name)
    _questions(assignment, only)
    for form in forms:
        assignment = course.assignment(name, form)
        findings.faults += static_checks.leaks(assignment)
        bank = [entry for entry in course.bank(assignment) if not only or entry.question in only]
        planned += [] if only else trials.whole_notebooks(assignment)
        if assignment.kind == "quiz":
            planned += trials.answer_sheets(assignment, bank)
            continue
        for question in _questions(assignment, only):
            entries = [entry for entry in bank if entry.question == question.id]
            findings.faults += static_checks.thin_bank(assignment, question, entries)
            planned += trials.single_answers(assignment, question, entries)
    _run(course, name, planned, workers, None, findings)
    findings.faults += [] if only else _sharing_faults(assignment)
    return findings


def surviving_mutants(course: Course, name: str, only: tuple[str, ...], workers: int) -> Findings:
    def survives(verdict: Verdict) -> Iterator[str]:
        if verdict.questions[0].outcome == "correct":
            yield "survives"

    assignment = course.assignment(name)
    models = model_answers(assignment)
    planned = [
        Trial(f"{q.id}: {m.change}", trials.alone(assignment, q, m.source), (q.id,), survives)
        for q in _questions(assignment, only)
        for m in mutants(models[q.id])
    ]
    return _run(course, name, planned, workers, MUTANT_TIMEOUT, Findings())


def _sharing_faults(assignment: Assignment) -> list[str]:
    import joblib  # it imports NumPy, which must wait for the judge's thread settings

    first, faults = shared_results(assignment)
    second, _ = shared_results(assignment)
    faults += [
        f"the shared cell that starts `{source.splitlines()[0]}` needs a seed: its result varies"
        for source in first
        if joblib.hash(first[source].loaded()) != joblib.hash(second[source].loaded())
    ]
    return [f"{assignment.name}: {fault}" for fault in faults]


def _questions(assignment: Assignment, only: tuple[str, ...]) -> list[Question]:
    if unknown := set(only) - {question.id for question in assignment.autograded}:
        raise UserError(f"{assignment.folder} has no autograded question `{min(unknown)}`.")
    return [question for question in assignment.autograded if not only or question.id in only]


def _run(
    course: Course,
    name: str,
    planned: list[Trial],
    workers: int,
    timeout: float | None,
    findings: Findings,
) -> Findings:
    jobs = (
        Job(
            str(index),
            name,
            (("trial.ipynb", trial.notebook),),
            only=trial.only,
            every_example=True,
        )
        for index, trial in enumerate(planned)
    )
    verdicts = {}
    for key, verdict in judge_all(jobs, settings_for_own_notebooks(course.root, timeout), workers):
        if verdict.status == "grader_error":
            raise UserError(f"{planned[int(key)].label}: {verdict.reason}")
        verdicts[key] = verdict
    for index, trial in enumerate(planned):
        verdict = verdicts[str(index)]
        faults = trial.faults(verdict) if verdict.status == "graded" else [verdict.reason]
        findings.faults += [f"{trial.label}: {fault}" for fault in faults]
    findings.tried = len(planned)
    return findings
