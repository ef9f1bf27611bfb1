"""Gather what is known of one student's answers, question by question."""

from typing import NamedTuple

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Adjustment, Answer, Grade, RubricLine
from autograder.judge.results import CellProblem, QuestionResult, Verdict
from autograder.wording import number

UNADJUSTED = Adjustment()


class Section(NamedTuple):
    id: str
    number: str
    title: str
    score: float | None
    points: float | None  # None: the question was dropped
    adjustment: Adjustment
    result: QuestionResult | None
    problems: tuple[CellProblem, ...]
    answer: Answer | None  # a written one
    rubric: tuple[RubricLine, ...]
    prompt: str = ""
    code: str = ""

    @property
    def state(self) -> str:
        if self.points is None:
            return "dropped"
        if self.score is None:
            return "waiting"
        return "full" if self.score >= self.points else "part" if self.score else "none"

    @property
    def tally(self) -> str:
        if self.points is None:
            return "not counted"
        return f"{number(self.score) or '–'} / {number(self.points)}"


def sections(
    book: Gradebook, grade: Grade, verdict: Verdict | None, everything: bool = False
) -> list[Section]:
    """One for each question that there is something to say about, or else for `everything`."""
    name, marking = grade.assignment, book.marking
    questions = {question.id: question for question in book.outline(name).questions}
    results = {result.question: result for result in verdict.questions} if verdict else {}
    problems = verdict.problems if verdict else ()
    attempt = book.attempts.get(grade.attempt) if grade.attempt else None
    answers = attempt.result.answers if attempt and attempt.result else {}
    adjustments = book.adjustments(name, grade.student)
    known = results.keys() | answers.keys() | adjustments.keys()
    known |= grade.points.keys() if everything else set()
    # A quiz form has its own choice and order of questions.
    order = dict.fromkeys([*results, *questions] if grade.form else questions)
    shown = [questions[one] for one in order if one in known and one in questions]
    return [
        Section(
            id=question.id,
            number=str(position) if grade.form else question.number,
            title=question.title,
            score=grade.scores.get(question.id),
            points=grade.points.get(question.id),
            adjustment=adjustments.get(question.id, UNADJUSTED),
            result=results.get(question.id),
            problems=tuple(one for one in problems if one.question == question.id),
            answer=marking.answer(answers[question.id]) if question.id in answers else None,
            rubric=tuple(marking.rubric(name, question.id)) if question.id in answers else (),
        )
        for position, question in enumerate(shown, 1)
    ]
