"""One student's feedback page. It holds nothing of the solution or the hidden tests' values."""

from dataclasses import dataclass, field

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Adjustment, Answer, Grade, RubricLine
from autograder.judge.results import CellProblem, QuestionResult, Verdict
from autograder.reports.markup import environment
from autograder.submissions.notebook import Unreadable, read_notebook

MAX_QUOTED = 6_000  # characters of one code cell


@dataclass
class Section:
    """All that is known about one student's answer to one question."""

    id: str
    number: str
    title: str
    score: float | None
    points: float | None  # None: the question was dropped
    adjustment: Adjustment
    result: QuestionResult | None
    problems: list[CellProblem]
    answer: Answer | None = None  # a written one
    rubric: list[RubricLine] = field(default_factory=list)
    prompt: str = ""
    code: str = ""

    @property
    def state(self) -> str:
        if self.points is None:
            return "dropped"
        if self.score is None:
            return "waiting"
        return "full" if self.score >= self.points else "part" if self.score else "none"


def feedback_page(book: Gradebook, grade: Grade) -> bytes:
    verdict = book.attempts.verdict(grade.attempt) if grade.attempt else None
    parts = sections(book, grade, verdict)
    _quote_notebook(book, grade, parts)
    shown = {part.id for part in parts}
    page = environment().get_template("feedback.html")
    return page.render(
        outline=book.outline(grade.assignment),
        grade=grade,
        file=verdict.file if verdict else "",
        sections=parts,
        problems=[p for p in verdict.problems if p.question not in shown] if verdict else [],
    ).encode(errors="replace")


def sections(
    book: Gradebook, grade: Grade, verdict: Verdict | None, everything: bool = False
) -> list[Section]:
    """One for each question that there is something to say about, or else for `everything`."""
    questions = {question.id: question for question in book.outline(grade.assignment).questions}
    results = {result.question: result for result in verdict.questions} if verdict else {}
    attempt = book.attempts.get(grade.attempt) if grade.attempt else None
    answers = attempt.result.answers if attempt and attempt.result else {}
    adjustments = book.adjustments(grade.assignment, grade.student)
    known = results.keys() | answers.keys() | adjustments.keys()
    known |= grade.points.keys() if everything else set()
    # A quiz form has its own choice and order of questions.
    order = dict.fromkeys([*results, *questions] if grade.form else questions)
    parts: list[Section] = []
    for question in (questions[one] for one in order if one in known and one in questions):
        part = Section(
            id=question.id,
            number=str(len(parts) + 1) if grade.form else question.number,
            title=question.title,
            score=grade.scores.get(question.id),
            points=grade.points.get(question.id),
            adjustment=adjustments.get(question.id, Adjustment()),
            result=results.get(question.id),
            problems=[p for p in verdict.problems if p.question == question.id] if verdict else [],
        )
        if question.id in answers:
            part.answer = book.marking.answer(answers[question.id])
            part.rubric = book.marking.rubric(grade.assignment, question.id)
        parts.append(part)
    return parts


def _quote_notebook(book: Gradebook, grade: Grade, parts: list[Section]) -> None:
    """Remind the student of what they wrote, and in a quiz of what was asked."""
    wrong = [part for part in parts if part.result and part.result.outcome != "correct"]
    notebook = book.attempts.notebook(grade.attempt) if wrong and grade.attempt else None
    if notebook is None:
        return
    try:
        cells = {cell.id: cell.source for cell in read_notebook(notebook[1])}
    except Unreadable:
        return
    is_quiz = book.outline(grade.assignment).kind == "quiz"
    for part in wrong:
        code = cells.get(f"{part.id}-answer", "").strip()
        part.code = code if len(code) <= MAX_QUOTED else f"{code[:MAX_QUOTED]}\n…"
        if is_quiz:
            part.prompt = cells.get(f"{part.id}-prompt", "").partition("\n")[2].strip()
