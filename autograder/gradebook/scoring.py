"""Work out one student's grade from the facts. Nothing here touches the database."""

from dataclasses import dataclass, replace

from autograder.course.quiz.forms import pick_of
from autograder.gradebook.model import WHOLE, Adjustment, Attempt, Grade, Link, Outline, latest
from autograder.gradebook.policy import Rules, ambiguous, lookup
from autograder.wording import count

DIGITS = 4
CHOSEN = ", as your instructor chose"


@dataclass(frozen=True)
class Facts:
    link: Link
    ids: list[str]  # every id that they go by, but for the disputed
    disputed_ids: list[str]  # the policy makes an exception for these, and they fit another too
    attempts: list[Attempt]  # oldest first
    marks: dict[int, float]  # rubric totals, by the id of each marked answer of theirs
    marked_questions: set[str]
    adjustments: dict[str, Adjustment]
    dealt_form: str | None
    forms_were_dealt: bool  # to anyone
    unreleased_forms: set[str]  # among those that they answered


def final_grade(outline: Outline, rules: Rules, facts: Facts) -> Grade:
    attempts = facts.attempts
    if attempts and (stated := lookup(rules.submitted, facts.ids)):
        last = latest(attempts)
        attempts = [replace(a, submitted_at=stated) if a is last else a for a in attempts]
    attempt, why = _counting_attempt(outline, rules, facts, attempts)
    grade = _grade(outline, rules, facts, attempt)
    if attempt and len(attempts) > 1:
        grade.notes.append(f"Attempt {attempts.index(attempt) + 1} of {len(attempts)} counts{why}.")
        if grade.status == "unreadable" and any(a.status == "graded" for a in attempts):
            grade.flags.append(
                "A readable attempt does not count. See `use_attempt`, or `--withdraw`."
            )
    if lookup(rules.use_attempt, facts.ids) and why != CHOSEN:
        grade.flags.append("`use_attempt` in the policy names an attempt that does not exist.")
    if facts.disputed_ids:
        grade.status, grade.reason = "grader_error", ambiguous(facts.disputed_ids[0])
        grade.score, grade.raw_score, grade.penalty = None, None, 0
    _override_total(grade, facts.adjustments.get(WHOLE, Adjustment()))
    if any(one in rules.excused for one in facts.ids):
        grade.excused, grade.score = True, None
    grade.flags += _flags(grade, facts, attempt)
    return grade


def _counting_attempt(
    outline: Outline, rules: Rules, facts: Facts, attempts: list[Attempt]
) -> tuple[Attempt | None, str]:
    chosen = lookup(rules.use_attempt, facts.ids)
    if chosen and chosen <= len(attempts):
        return attempts[chosen - 1], CHOSEN
    if len(attempts) < 2:
        return next(iter(attempts), None), ""
    in_time = [
        attempt
        for attempt in attempts
        if not (attempt.submitted_at and rules.is_closed(facts.ids, attempt.submitted_at))
    ] or attempts
    # A file that cannot be read uses up no attempt.
    allowed = [attempt for attempt in in_time if attempt.status != "unreadable"]
    if rules.max_attempts and len(allowed) >= rules.max_attempts:
        in_time = allowed = allowed[: rules.max_attempts]
    if rules.attempt == "last" or not allowed:
        last = latest(in_time)
        if last is not in_time[-1]:
            return last, ": it was handed in again"
        return last, ": the last" + " allowed" * (last is not attempts[-1])
    if rules.attempt == "first":
        return allowed[0], ": the first"

    def promise(attempt: Attempt) -> float:
        """The most it could come to, so that marking goes on until the best is certain."""
        grade = _grade(outline, rules, facts, attempt)
        if grade.raw_score is None:
            return float("inf")
        unmarked = sum(grade.points[q] for q, score in grade.scores.items() if score is None)
        return grade.raw_score + unmarked - _full_penalty(grade, rules, facts, attempt)

    return max(allowed, key=lambda one: (promise(one), one.turn)), ": the best"


def _grade(outline: Outline, rules: Rules, facts: Facts, attempt: Attempt | None) -> Grade:
    grade = Grade(outline.name, facts.link.student, attempts=len(facts.attempts))
    if attempt:
        _describe(grade, attempt, rules)
    else:
        grade.reason = "Nothing was handed in."
    grade.roster_id, grade.name = facts.link.roster_id, facts.link.name or grade.name
    if attempt and attempt.student != grade.student:
        grade.details = {}  # those of whoever handed it in
        grade.notes.append(f"Handed in for the team {attempt.name}.")
    if attempt and rules.match.get(attempt.student) in facts.link.all_ids:
        grade.details = _without_overruled_ids(grade.details, facts.link)
        grade.matched_by_hand = True
    grade.details = facts.link.ids | grade.details
    for question, (score, points) in _question_scores(outline, facts, attempt).items():
        if question in rules.drop:
            continue
        weight = grade.points[question] = rules.points.get(question, points)
        if (override := facts.adjustments.get(question)) and override.score is not None:
            score, points = override.score, override.out_of
            grade.overridden.append(question)
        if score is not None:
            score = round(score * weight / points if points else score, DIGITS)
        grade.scores[question] = score
    grade.max_score = round(sum(grade.points.values()), DIGITS)
    unscored = {question for question, score in grade.scores.items() if score is None}
    if grade.status == "graded" and unscored - {question.id for question in outline.written}:
        grade.status, grade.reason = "grader_error", "The questions have changed. Grade it again."
        grade.pending = True
    elif grade.status == "graded" or (grade.overridden and not unscored):
        grade.status = "needs_marking" if unscored else "graded"
        grade.reason, grade.pending = "", False
        grade.raw_score = round(sum(score or 0 for score in grade.scores.values()), DIGITS)
        if attempt:
            _apply_lateness(grade, rules, facts, attempt)
        grade.score = round(grade.raw_score - grade.penalty, DIGITS)
    elif grade.points and (pick := pick_of(facts.dealt_form or "")):
        # With no graded notebook, the form's code says how many questions it had, but not which.
        grade.max_score = round(grade.max_score * pick / len(grade.points), DIGITS)
    return grade


def _describe(grade: Grade, attempt: Attempt, rules: Rules) -> None:
    grade.attempt, grade.name, grade.lms = attempt.id, attempt.name, attempt.lms
    grade.details, grade.notes = attempt.details, list(attempt.notes)
    if time := attempt.submitted_at:
        time = rules.zoned(time).astimezone(rules.timezone) if rules.timezone else time
        grade.submitted_at = time.isoformat(timespec="seconds")
    if result := attempt.result:
        grade.status, grade.reason, grade.form = result.status, result.reason, result.form
        grade.sandboxed = result.sandboxed
        grade.notes += result.notes
    else:
        grade.status, grade.reason, grade.pending = "grader_error", "Not graded yet.", True


def _without_overruled_ids(details: dict[str, str], link: Link) -> dict[str, str]:
    """An id that `match` corrects may be that of another student, who would get the grade."""
    # The roster's participant number may be from another assignment's worksheet.
    overruled = {"id", "sis", *link.ids} - {"moodle"}
    return {kind: value for kind, value in details.items() if kind not in overruled}


def _question_scores(
    outline: Outline, facts: Facts, attempt: Attempt | None
) -> dict[str, tuple[float | None, float]]:
    """Score and points for each question that was put to this student, before policy."""
    result = attempt.result if attempt and attempt.status == "graded" else None
    scores: dict[str, tuple[float | None, float]] = {}
    if not (result and result.form):  # a quiz form may hold only some of the questions
        scores = {question.id: (None, question.points) for question in outline.questions}
    if result:
        for question, (score, points) in result.scores.items():
            if result.form or question in scores:
                scores[question] = (score, points)
        for written in outline.written:
            if written.id in result.answers:
                mark = facts.marks.get(result.answers[written.id])
                capped = None if mark is None else written.capped(mark)
                scores[written.id] = (capped, written.points)
    return scores


def _days_late(rules: Rules, facts: Facts, attempt: Attempt) -> int:
    if attempt.submitted_at and rules.due_for(facts.ids):
        return rules.days_late(facts.ids, attempt.submitted_at)
    # A bare flag proves one day, and proves nothing against an extension.
    return int(bool(attempt.late) and not lookup(rules.extensions, facts.ids))


def _full_penalty(grade: Grade, rules: Rules, facts: Facts, attempt: Attempt) -> float:
    if attempt.submitted_at and rules.is_closed(facts.ids, attempt.submitted_at):
        return grade.max_score
    return grade.max_score * rules.late_percent(_days_late(rules, facts, attempt)) / 100


def _apply_lateness(grade: Grade, rules: Rules, facts: Facts, attempt: Attempt) -> None:
    days = grade.days_late = _days_late(rules, facts, attempt)
    penalty = _full_penalty(grade, rules, facts, attempt)
    grade.penalty = round(min(penalty, grade.raw_score or 0), DIGITS)
    time, due = attempt.submitted_at, rules.due_for(facts.ids)
    if time and rules.is_closed(facts.ids, time):
        grade.notes.append("Handed in after the assignment closed.")
    elif days:
        late = f"{count(days, 'day')} late" if time and due else "late"
        cost = f", which costs {rules.late_percent(days):g}% of the maximum" if penalty else ""
        grade.notes.append(f"Handed in {late}{cost}.")
    if rules.late_percent_per_day and not (time and due):
        if attempt.late:
            charged = "One day is charged" if days else "With their extension, nothing is charged"
            needed = "`due`" if time else "the time under `submitted`"
            grade.flags.append(f"The LMS says late, but not how late. {charged}; state {needed}.")
        elif attempt.late is None and due:
            grade.flags.append("No time of submission is known, so it counts as on time.")


def _override_total(grade: Grade, whole: Adjustment) -> None:
    grade.comment = whole.comment
    if whole.score is not None:
        grade.status, grade.reason, grade.pending = "graded", "", False
        grade.score, grade.penalty = whole.score, 0
        grade.overridden.append(WHOLE)


def _flags(grade: Grade, facts: Facts, attempt: Attempt | None) -> list[str]:
    flags = [facts.link.problem] if facts.link.problem else []
    if attempt and attempt.error:
        flags.append(f"The last regrade failed, so the earlier result stands: {attempt.error}")
    if attempt and attempt.status == "graded":
        answered = f"Answered {_form_name(grade.form)}"
        if facts.dealt_form is not None and grade.form != facts.dealt_form:
            flags.append(f"{answered}, but was dealt {_form_name(facts.dealt_form)}.")
        elif grade.form in facts.unreleased_forms:
            flags.append(f"{answered}, which was never released.")
        elif facts.forms_were_dealt and facts.dealt_form is None:
            flags.append(f"{answered}, but was dealt none.")
    for question in sorted(facts.marked_questions):
        if grade.status == "needs_marking" and grade.scores.get(question, 0) is None:
            flags.append(f"`{question}` was marked, and has been resubmitted since. Mark it again.")
    for question in grade.overridden:
        override = facts.adjustments[question]
        what = f"The override of {f'`{question}`' if question else 'the total'}"
        if override.attempt != grade.attempt:
            flags.append(f"{what} was made before this attempt. It still applies.")
        if question == WHOLE and override.out_of != grade.max_score:
            flags.append(f"{what} was made when the maximum was {override.out_of:g}.")
        if (override.score or 0) > override.out_of:
            flags.append(f"{what} is above the maximum.")
    return flags


def _form_name(form: str) -> str:
    return f"form {form}" if form else "the default form"
