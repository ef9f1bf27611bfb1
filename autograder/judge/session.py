"""A notebook that is really running, and is started again after each accident."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from autograder.judge.plan import Check, Run, Step
from autograder.judge.record import Record, Reply
from autograder.judge.replies import ErrorReport
from autograder.judge.results import CellProblem
from autograder.sandbox import protocol
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.process import Process, SandboxFailure
from autograder.sandbox.shared import SharedResult
from autograder.sandbox.watchdog import Accident, Died
from autograder.submissions.notebook import Unreadable

MAX_ACCIDENTS = 60
MAX_TOTAL_SECONDS = 1800
MAX_PROBLEMS = 50


class Session:
    def __init__(
        self,
        launcher: Launcher,
        launch: Callable[[], Process],
        steps: list[Step],
        parameters: dict[str, list[str]],
        shared: dict[str, SharedResult],
        record: Record,
    ) -> None:
        self.launcher = launcher
        self.launch = launch
        self.steps = steps
        self.parameters = parameters
        self.shared = shared
        self.record = record
        self.process: Process | None = None
        self.skipped: dict[int, set[int]] = defaultdict(set)  # step -> its fatal statements
        self.abandoned: set[int] = set()
        self.stopped: dict[int, CellProblem] = {}
        self.case_so_far: list[tuple[Any, ...]] = []
        self.deaths: set[object] = set()
        self.accidents = 0
        self.seconds = 0.0

    def start(self) -> None:
        """Run the cells. Only this first run's problems are kept: no hidden case preceded it."""
        problems = self._run_cells() | self.stopped
        self.record.problems = [problems[step] for step in sorted(problems)][:MAX_PROBLEMS]

    def ask(self, key: bytes, *request: Any) -> Reply:
        continues_case = request[0] == "apply" and request[1] is None
        self.case_so_far = [*self.case_so_far, request] if continues_case else [request]
        while True:
            try:
                reply = self._ask_or_catch_up()
                break
            except Accident as accident:
                if self._is_final(accident, key):
                    reply = (protocol.STOPPED, str(accident).encode())
                    self.case_so_far.pop()
                    break
        self.record.add(key, reply)
        return reply

    def close(self) -> None:
        if self.process:
            assert self.process.watchdog
            self.seconds += self.process.watchdog.total
            self.process.close()
            self.process = None

    def _ask_or_catch_up(self) -> Reply:
        if self.process is None:
            self._run_cells()
            for earlier in self.case_so_far[:-1]:
                self._ask(*earlier)
        return self._ask(*self.case_so_far[-1])

    def _ask(self, *request: Any) -> Reply:
        assert self.process and self.process.watchdog
        limit = max(MAX_TOTAL_SECONDS, 10 * self.process.watchdog.timeout)
        if self.seconds + self.process.watchdog.total > limit:
            raise Unreadable(f"It went over the limit of {limit:g} seconds for a whole notebook.")
        kind, body = self.process.ask(*request)
        if kind == protocol.ERROR and self.process.disk_is_full():
            raise SandboxFailure("The disk that holds temporary files is full.")
        return kind, body

    def _is_final(self, accident: Accident, where: object) -> bool:
        """End the process. A death may come from outside, so it counts only when it repeats."""
        self.close()
        if not self.launcher.is_alive():
            raise SandboxFailure("The sandbox's warm process was ended from outside.")
        self.accidents += 1
        if self.accidents > MAX_ACCIDENTS:
            raise Unreadable(f"It had to be restarted over {MAX_ACCIDENTS} times, the limit.")
        if isinstance(accident, Died) and where not in self.deaths:
            self.deaths.add(where)
            return False
        return True

    def _run_cells(self) -> dict[int, CellProblem]:
        """Start afresh, leaving out each statement that proves fatal, until the end is reached."""
        while True:
            self.process = self.launch()
            errors: dict[int, ErrorReport] = {}
            index = 0
            try:
                for index in range(len(self.steps)):
                    if error := self._take_step("run", index):
                        errors[index] = error
                # Cells that were run out of order work once their names exist.
                while waiting := [i for i, error in errors.items() if error.kind == "NameError"]:
                    for index in waiting:
                        if not self._take_step("resume", index):
                            del errors[index]
                    if all(index in errors for index in waiting):
                        break
            except Accident as accident:
                if self._is_final(accident, (index, accident.statement)):
                    self._leave_out(index, accident)
                continue
            return {
                index: CellProblem(step.cell, error.line, str(error), step.question)
                for index, error in errors.items()
                if isinstance(step := self.steps[index], Run)
            }

    def _take_step(self, operation: str, index: int) -> ErrorReport | None:
        step = self.steps[index]
        if index in self.abandoned:
            return None
        if isinstance(step, Check):
            if step.question in self.parameters:
                self._ask("checkpoint", step.question, self.parameters[step.question])
            return None
        if step.source in self.shared and not self.skipped[index]:
            self._ask("keep", {step.source: self.shared[step.source]})
        kind, body = self._ask(operation, step.cell, step.source, self.skipped[index])
        return ErrorReport.read(body) if kind == protocol.ERROR else None

    def _leave_out(self, index: int, accident: Accident) -> None:
        step = self.steps[index]
        if isinstance(step, Check) or accident.statement in self.skipped[index]:
            self.abandoned.add(index)
        self.skipped[index].add(accident.statement)
        if isinstance(step, Run):
            message = f"It was stopped: {accident}."
            self.stopped.setdefault(index, CellProblem(step.cell, "", message, step.question))
