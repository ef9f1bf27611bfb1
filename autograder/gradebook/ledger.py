"""Keep the stored grades in step with the facts, and record every change of one."""

import json

from autograder.errors import UserError
from autograder.gradebook import rows
from autograder.gradebook.database import Database, now
from autograder.gradebook.model import Grade, Link, Outline, Standing
from autograder.gradebook.page_names import page_key, page_name
from autograder.gradebook.policy import Policy, lookup
from autograder.gradebook.policy_file import parse_policy
from autograder.gradebook.scoring import Facts, final_grade

NO_ROW = Standing("removed", None, 0, 0, False, {})


class Ledger:
    def __init__(self, db: Database) -> None:
        self.db = db

    def policy(self) -> Policy:
        return parse_policy(self.db.setting("policy"))

    def outline(self, assignment: str) -> Outline:
        text = self.db.value("SELECT outline FROM assignments WHERE name = ?", assignment)
        if text is None:
            raise UserError(
                f"{self.db.path} has no `{assignment}`. Run `treegrade grade {assignment}` first."
            )
        return rows.outline(text)

    def link(self, assignment: str, student: str) -> Link:
        query = "SELECT * FROM links WHERE assignment = ? AND student = ?"
        if row := self.db.run(query, assignment, student).fetchone():
            return rows.link(row)
        return Link(student, "" if self._has_rows("links", assignment) else student)

    def sharing(self, assignment: str, source: str) -> list[str]:
        """The students who are graded on what `source` handed in."""
        query = "SELECT student FROM links WHERE assignment = ? AND source = ?"
        return self.db.column(query, assignment, source) or [source]

    def refresh_all(self, assignment: str, who: str, why: str) -> None:
        query = """SELECT student FROM attempts WHERE assignment = ?1
                   UNION SELECT student FROM grades WHERE assignment = ?1
                   UNION SELECT student FROM links WHERE assignment = ?1 ORDER BY 1"""
        self.refresh(assignment, self.db.column(query, assignment), who, why)

    def refresh(
        self, assignment: str, students: list[str], who: str, why: str, by_hand: bool = False
    ) -> None:
        """Call inside the transaction that changed the facts.

        What was done `by_hand` goes into the history even if it moves no figure.
        """
        if not students:
            return
        outline, rules = self.outline(assignment), self.policy().rules(assignment)
        query = "SELECT id, points FROM rubric_items WHERE assignment = ?"
        item_points = dict(map(tuple, self.db.run(query, assignment)))
        excepted = rules.students_excepted
        revision = int(self.db.setting("revision") or 0) + 1
        self.db.set_setting("revision", str(revision))
        for student in students:
            facts = self._facts(outline, student, item_points, excepted)
            if not (facts.attempts or facts.link.roster_id) or set(facts.ids) & set(rules.ignore):
                self._count_answers(assignment, student, [])
                query = "DELETE FROM grades WHERE assignment = ? AND student = ?"
                if self.db.run(query, assignment, student).rowcount:
                    self._record(assignment, student, NO_ROW, who, why)
                continue
            grade = final_grade(outline, rules, facts)
            if outline.written:
                result = next((a.result for a in facts.attempts if a.id == grade.attempt), None)
                given = result.answers if result else {}
                counted = [answer for q, answer in given.items() if q in grade.points]
                self._count_answers(assignment, student, counted)
            self._store(grade, revision)
            if by_hand or not grade.pending:
                self._record(assignment, student, grade.standing, who, why, by_hand)

    def dealt_form(self, assignment: str, ids: list[str]) -> str | None:
        query = f"""SELECT student, form FROM dealt_forms
                    WHERE assignment = ? AND student IN ({",".join("?" * len(ids))})"""
        return lookup(dict(map(tuple, self.db.run(query, assignment, *ids))), ids)

    def _has_rows(self, table: str, assignment: str) -> bool:
        return bool(self.db.value(f"SELECT 1 FROM {table} WHERE assignment = ?", assignment))

    def _facts(
        self,
        outline: Outline,
        student: str,
        item_points: dict[int, float],
        excepted: frozenset[str],
    ) -> Facts:
        assignment, is_quiz = outline.name, outline.kind == "quiz"
        link = self.link(assignment, student)
        attempts = rows.attempts_of(self.db, assignment, link.source)
        query = """SELECT id, question, items FROM authors JOIN answers ON id = answer
                   WHERE authors.assignment = ? AND student = ? AND version > 0"""
        marked = self.db.run(query, assignment, link.source).fetchall() if outline.written else []
        disputed = [x for x in link.all_ids if x in excepted and self._is_shared(assignment, x)]
        return Facts(
            link=link,
            ids=[one for one in link.all_ids if one not in disputed],
            disputed_ids=disputed,
            attempts=attempts,
            marks={
                row["id"]: sum(item_points[item] for item in json.loads(row["items"]))
                for row in marked
            },
            marked_questions={row["question"] for row in marked},
            adjustments=rows.adjustments_of(self.db, assignment, student),
            dealt_form=self.dealt_form(assignment, link.all_ids) if is_quiz else None,
            forms_were_dealt=is_quiz and self._has_rows("dealt_forms", assignment),
            unreleased_forms={
                attempt.result.form
                for attempt in attempts
                if is_quiz and attempt.result and self._unreleased(assignment, attempt.result.form)
            },
        )

    def _is_shared(self, assignment: str, one: str) -> bool:
        """One student's user name can be another's number."""
        query = """SELECT * FROM links WHERE assignment = ?
                   AND (? IN (student, roster_id) OR instr(ids, ?))"""
        likely = map(rows.link, self.db.run(query, assignment, one, json.dumps(one)))
        return sum(one in link.all_ids for link in likely) > 1

    def _unreleased(self, assignment: str, form: str) -> bool:
        query = """SELECT EXISTS (SELECT 1 FROM released_forms WHERE assignment = ?1) AND NOT
                   EXISTS (SELECT 1 FROM released_forms WHERE assignment = ?1 AND form = ?2)"""
        return self.db.value(query, assignment, form)

    def _count_answers(self, assignment: str, student: str, answers: list[int]) -> None:
        query = "SELECT answer FROM authors WHERE assignment = ? AND student = ? AND counts"
        before = set(self.db.column(query, assignment, student))
        for answer in before.symmetric_difference(answers):
            query = "INSERT OR REPLACE INTO authors VALUES (?, ?, ?, ?)"
            self.db.run(query, assignment, student, answer, answer in answers)

    def _store(self, grade: Grade, revision: int) -> None:
        values = (json.dumps(vars(grade)), revision, grade.assignment, grade.student, grade.status)
        query = """UPDATE grades SET revision = CASE grade WHEN ?1 THEN revision ELSE ?2 END,
                   grade = ?1, status = ?5, edits = edits + 1
                   WHERE assignment = ?3 AND student = ?4"""
        if self.db.run(query, *values).rowcount:
            return
        taken = "SELECT 1 FROM grades WHERE assignment = ? AND page_key = ?"
        page = page_name(grade.student, lambda key: self.db.value(taken, grade.assignment, key))
        query = """INSERT INTO grades (grade, revision, assignment, student, status, page, page_key)
                   VALUES (?, ?, ?, ?, ?, ?, ?)"""
        self.db.run(query, *values, page, page_key(page))

    def _record(
        self,
        assignment: str,
        student: str,
        after: Standing,
        who: str,
        why: str,
        always: bool = False,
    ) -> None:
        query = """SELECT after FROM history WHERE assignment = ? AND student = ?
                   ORDER BY id DESC LIMIT 1"""
        before = self.db.value(query, assignment, student)
        if always or before is None or json.loads(before) != vars(after):
            query = "INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
            self.db.run(
                query, assignment, student, now(), who, why, before, json.dumps(vars(after))
            )
