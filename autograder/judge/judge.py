"""Judge one job: choose the notebook, run it or replay its record, and run the tests."""

import ast
import os
import sys
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from autograder.course.catalogue import Course
from autograder.course.model import Assignment
from autograder.errors import UserError
from autograder.judge import fingerprint, reference
from autograder.judge.cases import Trial
from autograder.judge.choose import Chosen, choose
from autograder.judge.idle_examples import without_idle_examples
from autograder.judge.otter_files import Tests, load_tests
from autograder.judge.plan import Run, Step, plan
from autograder.judge.record import Record, RecordMiss
from autograder.judge.remote import Answers, Ask
from autograder.judge.results import Job, QuestionResult, Settings, Verdict
from autograder.judge.session import Session
from autograder.judge.shared_examples import shared_results
from autograder.sandbox.launcher import ONE_THREAD, ForkLauncher, Launcher
from autograder.sandbox.process import SandboxFailure
from autograder.sandbox.shared import SharedResult
from autograder.submissions.notebook import Unreadable
from autograder.treecheck.solution import Solution


@dataclass(frozen=True)
class Prepared:
    """What is worked out once for an assignment, or for one form of a quiz."""

    solution: Solution
    tests: dict[str, Tests]
    conditions: bytes


class Judge:
    """Judges one job at a time. On Linux it may be forked once prepared."""

    def __init__(self, settings: Settings) -> None:
        os.environ.update(ONE_THREAD, MPLBACKEND="agg")
        self.settings = settings
        self.course = Course(settings.course)
        self.launcher: Launcher | None = None
        self.owner = 0
        self.prepare = lru_cache(maxsize=32)(self._prepare)
        self.modules = lru_cache(maxsize=32)(self._modules)
        self.shared: dict[str, dict[str, SharedResult]] = {}  # by assignment, then source

    def judge(self, job: Job) -> Verdict:
        try:
            chosen, notes = choose(self.course, job)
            verdict = replace(self._judge(job, chosen), notes=notes)
        except Unreadable as cause:
            verdict = Verdict("unreadable", str(cause))
        except (SandboxFailure, UserError) as error:
            verdict = Verdict("grader_error", str(error))
        except Exception as error:
            verdict = Verdict("grader_error", f"{type(error).__name__}: {error}")
        return replace(verdict, sandboxed=self.settings.sandbox)

    def running_launcher(self, name: str) -> Launcher:
        if self.launcher and not self.launcher.is_alive():
            self.close()
        if self.launcher is None:
            settings, self.owner = self.settings, os.getpid()
            private = [settings.course / "solutions", settings.course / "source_data"]
            self.launcher = (
                ForkLauncher(
                    self.modules(name),
                    settings.sandbox,
                    [*private, *settings.private],
                    settings.user,
                )
                if sys.platform == "linux"
                else Launcher()
            )
        return self.launcher

    def close(self) -> None:
        if self.launcher and self.owner == os.getpid():
            self.launcher.close()
        self.launcher = None

    def _judge(self, job: Job, chosen: Chosen) -> Verdict:
        assignment = chosen.assignment
        prepared = self.prepare(assignment.name, assignment.form)
        tests = {id: t for id, t in prepared.tests.items() if not job.only or id in job.only}
        parameters = {id: its_tests.parameters for id, its_tests in tests.items()}
        steps = plan(assignment, chosen.pieces)
        if not job.every_example:
            steps = without_idle_examples(assignment, steps)
        conditions = fingerprint.digest(prepared.conditions, steps, parameters)

        def verdict(ask: Ask, record: Record) -> Verdict:
            with reference.using(prepared.solution):
                results = _run_tests(assignment, tests, steps, ask, record)
            return Verdict(
                "graded",
                file=chosen.file,
                form=assignment.form,
                questions=results,
                written=chosen.written,
                problems=tuple(record.problems),
            )

        if record := Record.load(job.record, conditions):
            try:
                return replace(verdict(record.ask, record), replayed=True, record=job.record)
            except RecordMiss:
                pass
        record = Record(conditions)
        launcher = self.running_launcher(assignment.name)
        modules, data = self.modules(assignment.name), list(assignment.data)
        launch = partial(launcher.launch, modules, data, self.settings.timeout_for(assignment))
        shared = {} if job.every_example else self._shared(assignment)
        with closing(Session(launcher, launch, steps, parameters, shared, record)) as session:
            session.start()
            return replace(verdict(session.ask, record), record=record.dump())

    def _prepare(self, name: str, form: str) -> Prepared:
        assignment = self.course.assignment(name, form)
        solution = reference.prepared(assignment)
        tests = {q.id: load_tests(q.tests, q.tests_path) for q in assignment.autograded}
        conditions = fingerprint.digest(
            fingerprint.files_digest(assignment.data),
            fingerprint.code_digest("sandbox", "judge"),
            fingerprint.running_conditions(assignment, self.settings),
        )
        return Prepared(solution, tests, conditions)

    def _shared(self, assignment: Assignment) -> dict[str, SharedResult]:
        if assignment.name not in self.shared:
            self.shared[assignment.name], _ = shared_results(assignment)
        return self.shared[assignment.name]

    def _modules(self, name: str) -> list[str]:
        """What the handout's own cells import, and so what is worth importing in advance."""
        modules: set[str] = set()
        for cell in self.course.assignment(name).cells:
            if cell.kind == "code" and cell.role in ("setup", "example"):
                for node in ast.walk(ast.parse(cell.handout)):
                    if isinstance(node, ast.Import):
                        modules.update(alias.name for alias in node.names)
                    elif isinstance(node, ast.ImportFrom) and node.module:
                        modules.add(node.module)
        return sorted(modules)


def _run_tests(
    assignment: Assignment, tests: dict[str, Tests], steps: list[Step], ask: Ask, record: Record
) -> tuple[QuestionResult, ...]:
    cells = {step.question: step.cell for step in steps if isinstance(step, Run)}
    trials = [
        Trial(q, tests[q.id], Answers(ask, q.id, tests[q.id].parameters), cells.get(q.id, 0))
        for q in assignment.autograded
        if q.id in tests
    ]
    # Public cases may quote the student's code, so all of them come before any hidden data.
    for hidden in (False, True):
        for trial in trials:
            trial.run(hidden)
    return tuple(trial.result(record.problems) for trial in trials)
