"""Write an assignment or a quiz out for students, another grader or an LMS."""

import csv
import importlib
import io
from dataclasses import dataclass
from pathlib import Path

from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.course.model import Assignment
from autograder.course.practice import practice_edition
from autograder.course.quiz.dealing import deal
from autograder.errors import UserError
from autograder.gradebook import deals
from autograder.gradebook.book import FILE_NAME
from autograder.reports.files import write_atomically, writing
from autograder.reports.grades_csv import text_cell
from autograder.submissions.headings import HEADINGS, ID_KINDS
from autograder.submissions.roster import RosterEntry, read_roster

DEALT = "dealt.csv"
ANSWERS = "treecheck/private"


@dataclass(frozen=True)
class Release:
    course: Course
    name: str
    out: Path
    gradebook: Path
    format: str = ""  # a module of this package; "" for the handout
    solution: bool = False
    practice: bool = False
    forms: int = 0
    pick: int = 0
    roster: Path | None = None

    def write(self) -> str:
        """Returns what to tell the user."""
        self._check()
        with writing(self.out):
            if self.format.endswith("_quiz"):
                writer = importlib.import_module(f"{__package__}.{self.format}")
                path = writer.write(self.course.quiz(self.name), self.out, self.forms, self.pick)
                return f"Wrote {path}. It holds the answers."
            if self.forms or self.roster:
                return self._write_forms()
            form = self._codes(1)[0] if self._needs_code else ""
            path = self._write_one(self.course.assignment(self.name, form), self.out)
            if self._for_grading and self.course.is_quiz(self.name):
                self._record_single(form)
            return f"Wrote {path}.{self._warning}"

    @property
    def _needs_code(self) -> bool:
        return bool(self.pick or self.practice and self.course.is_quiz(self.name))

    @property
    def _for_grading(self) -> bool:
        return not (self.solution or self.practice or self.format)

    @property
    def _warning(self) -> str:
        if self.practice:
            return " Its tests give the answers away, so do not also set this work for a grade."
        return "" if self._for_grading else " This holds the answers: keep it from students."

    def _check(self) -> None:
        if sum(map(bool, (self.solution, self.practice, self.format))) > 1:
            raise UserError("Choose one of --solution, --practice and --format.")
        if self.roster and not self._for_grading:
            raise UserError(
                "--roster deals handouts, so it cannot go with --solution, --practice or --format. "
                "The same --forms and --pick give the same forms without it."
            )
        if self.out.resolve().is_relative_to(self.course.root / "solutions"):
            raise UserError(f"{self.out} is inside the course's source. Choose another --out.")
        if self._for_grading and (self.out / ANSWERS).exists():
            raise UserError(
                f"{self.out} holds a practice edition, with its answers. Choose another --out."
            )
        if self._for_grading and (solved := self._other_solution()):
            raise UserError(f"{solved} holds answers. Choose another --out for a handout.")
        if self.forms or self.pick or self.roster:
            self.course.quiz(self.name)

    def _other_solution(self) -> Path | None:
        """A solution left in `out` by an earlier release, which this one would not overwrite."""
        for name in self.course.names():
            path = self.out / f"{name}.ipynb"
            if name != self.name and path.is_file():
                other = self.course.assignment(name)
                if path.read_bytes() == handout.notebook_bytes(other, handout.model_answers(other)):
                    return path
        return None

    def _codes(self, count: int) -> list[str]:
        return self.course.forms(self.name, count, self.pick, self.practice)

    def _record_single(self, form: str) -> None:
        """The default form is not worth starting a gradebook for."""
        if form or (self.gradebook / FILE_NAME).exists():
            deals.record_release(self.gradebook, self.name, [form], {})

    def _write_forms(self) -> str:
        students = read_roster(self.roster) if self.roster else []
        earlier = deals.dealt_forms(self.gradebook, self.name) if students else {}
        # A class that has shrunk still holds the last of the earlier forms.
        codes = self._codes(self.forms or max(len(students), len(set(earlier.values()))))
        dealt = deal(self.name, [entry.student for entry in students], codes, earlier)
        for code in codes:
            self._write_one(self.course.assignment(self.name, code), self.out / code)
        report = f"Wrote {len(codes)} forms to {self.out}, a folder each.{self._warning}"
        if students:
            write_atomically(self.out / DEALT, self._dealt_csv(students, dealt))
            report += f"\n{self.out / DEALT} says which one each of {len(students)} students gets."
        if changed := sum(earlier.get(student, form) != form for student, form in dealt.items()):
            report += f"\n{changed} of them had been dealt another form; this deal replaces that."
        if self._for_grading:
            # Work may come back under any of a student's ids.
            aliases = {value: dealt[e.student] for e in students for _, value in e.ids}
            deals.record_release(self.gradebook, self.name, codes, aliases | dealt)
            flags = f"--out {self.gradebook}" + f" --roster {self.out / DEALT}" * bool(students)
            report += f"\nGrade with {flags} to have any other form flagged."
        return report

    def _write_one(self, assignment: Assignment, out: Path) -> Path:
        if self.format:
            writer = importlib.import_module(f"{__package__}.{self.format}")
            return writer.write(self.course, assignment, out)
        if self.practice:
            from autograder.formats.hidden_tests import hidden_files

            assignment = practice_edition(assignment)
            files = handout.handout_files(assignment) | hidden_files(assignment)
        else:
            files = handout.handout_files(assignment, self.solution)
        handout.write_files(files, out)
        return out / f"{assignment.name}.ipynb"

    def _dealt_csv(self, students: list[RosterEntry], dealt: dict[str, str]) -> bytes:
        table = io.StringIO()
        writer = csv.writer(table)
        kinds = [kind for kind in ID_KINDS if any(entry.id(kind) for entry in students)]
        headings = [HEADINGS[kind].partition(",")[0] for kind in kinds]
        writer.writerow(["student", "name", "form", "notebook", *headings])
        for entry in students:
            form = dealt[entry.student]
            row = [entry.student, entry.name, form, f"{form}/{self.name}.ipynb"]
            writer.writerow(map(text_cell, row + [_id_cell(entry, kind) for kind in kinds]))
        return table.getvalue().encode()


def _id_cell(entry: RosterEntry, kind: str) -> str:
    """As the class list spelled it, so that `grade --roster` takes it for the same kind of id."""
    value = entry.id(kind)
    return f"Participant {value}" if value and kind == "moodle" else value
