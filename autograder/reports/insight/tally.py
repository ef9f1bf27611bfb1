"""Add up a class's results by question, one student at a time."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade, OutlineQuestion
from autograder.judge.results import Verdict
from autograder.reports.insight.authored import authored
from autograder.reports.insight.estimates import Correlation, Estimate, share
from autograder.reports.insight.mistakes import Label, Mistake, label
from autograder.reports.insight.works import works

MIN_ON_A_FORM = 5


@dataclass
class QuestionTally:
    question: OutlineQuestion
    scored: int = 0
    earned: float = 0  # each student adds their share of the points
    full: int = 0
    blank: int = 0
    unmarked: int = 0
    raised: int = 0  # by an override
    with_the_rest: Correlation = field(default_factory=Correlation)
    mistakes: dict[str, Mistake] = field(default_factory=dict)
    scored_by_form: Counter[str] = field(default_factory=Counter)
    full_by_form: Counter[str] = field(default_factory=Counter)

    @property
    def tried(self) -> int:
        return self.scored - self.blank

    @property
    def mean(self) -> Estimate | None:
        return share(self.earned, self.scored) if self.scored else None

    @property
    def commonest(self) -> list[Mistake]:
        return sorted(self.mistakes.values(), key=lambda mistake: (-mistake.count, mistake.text))

    def note(self, found: Label, count: int = 1) -> None:
        if (mistake := self.mistakes.get(found.key)) is None:
            mistake = self.mistakes[found.key] = Mistake(found.kind, found.text)
        mistake.count += count
        mistake.varies |= found.text != mistake.text


class ClassTally:
    def __init__(self, book: Gradebook, name: str) -> None:
        outline = book.outline(name)
        self.is_quiz = outline.kind == "quiz"
        self.questions = {question.id: QuestionTally(question) for question in outline.questions}
        self.works = 0
        self.untouched = 0  # left out: a blank notebook makes every question seem to discriminate
        self.forms = Counter(grade.form for _, grade in works(book, name) if self.is_quiz)
        advice = set(authored(book, name).advice)
        written: Counter[int] = Counter()
        for attempt_id, grade in works(book, name):
            verdict = book.attempts.verdict(attempt_id)
            if verdict is None or verdict.status != "graded":
                continue
            if _is_untouched(verdict):
                self.untouched += 1
                continue
            self.works += 1
            shares = self._add_scores(grade, verdict)
            self._add_mistakes(grade, verdict, shares, advice)
            if short := [one for one in verdict.written if shares.get(one, 1) < 1]:
                attempt = book.attempts.get(attempt_id)
                answers = attempt.result.answers if attempt and attempt.result else {}
                written.update(answers[one] for one in short if one in answers)
        self._add_rubric_mistakes(book, name, written)

    def _add_scores(self, grade: Grade, verdict: Verdict) -> dict[str, float]:
        """Return the share of each question's points that was earned."""
        counted = {
            q: points for q, points in grade.points.items() if points and q in self.questions
        }
        shares = {
            question: min(score / points, 1)
            for question, points in counted.items()
            if (score := grade.scores.get(question)) is not None
        }
        # The yardstick is the autograded part, so that it is the same for all as marking goes on.
        auto = {one.question for one in verdict.questions} & shares.keys()
        possible = sum(counted[question] for question in auto)
        earned = sum(shares[question] * counted[question] for question in auto)
        for question, points in counted.items():
            tally = self.questions[question]
            if (got := shares.get(question)) is None:
                tally.unmarked += 1
                continue
            tally.scored += 1
            tally.earned += got
            tally.full += got == 1
            own = points if question in auto else 0
            if possible - own > 1e-9:
                tally.with_the_rest.add(got, (earned - got * own) / (possible - own))
            if self.forms[grade.form] >= MIN_ON_A_FORM:
                tally.scored_by_form[grade.form] += 1
                tally.full_by_form[grade.form] += got == 1
        return shares

    def _add_mistakes(
        self, grade: Grade, verdict: Verdict, shares: dict[str, float], advice: Container[str]
    ) -> None:
        crashed = {problem.question for problem in verdict.problems}
        for result in verdict.questions:
            if result.outcome == "correct" or (got := shares.get(result.question)) is None:
                continue
            tally = self.questions[result.question]
            if result.question in grade.overridden and got * result.points > result.score:
                tally.raised += 1
            if got == 1:
                continue
            if found := label(result, result.question in crashed, advice, self.is_quiz):
                tally.note(found)
            elif result.outcome == "unanswered":
                tally.blank += 1
        for question, text in verdict.written.items():
            if not text and shares.get(question, 1) < 1:
                self.questions[question].blank += 1

    def _add_rubric_mistakes(self, book: Gradebook, name: str, answers: Counter[int]) -> None:
        written = book.outline(name).written
        rubrics = {question.id: book.marking.rubric(name, question.id) for question in written}
        for answer_id, count in answers.items():
            answer = book.marking.answer(answer_id)
            if answer is None or not (answer.version and answer.text):
                continue
            for item in rubrics[answer.question]:
                if item.points < 0 if item.id in answer.items else item.points > 0:
                    text = f"{'Missed' if item.points > 0 else 'Lost points for'}: {item.text}"
                    self.questions[answer.question].note(Label("rubric", text, text), count)


def _is_untouched(verdict: Verdict) -> bool:
    unanswered = all(result.outcome == "unanswered" for result in verdict.questions)
    crashed = any(problem.question for problem in verdict.problems)
    return unanswered and not crashed and not any(verdict.written.values())
