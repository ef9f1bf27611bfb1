"""Why a question may be broken. Each reason needs more than a small class throws up by chance."""

from collections.abc import Iterator

from autograder.reports.insight.estimates import ERROR_RATE, share
from autograder.reports.insight.tally import ClassTally, QuestionTally

MIN_TRIED = 5
MIN_STUDENTS = 3
HARDLY_ANYONE = 0.25
MORE_THAN_A_FEW = 0.1


def suspects(tally: ClassTally) -> dict[str, list[str]]:
    """Reasons, by the id of each question that has any."""
    # Every question is looked at on every form, so each look must be that much surer.
    looks = sum(len(one.scored_by_form) for one in tally.questions.values())
    return {
        question: reasons
        for question, one in tally.questions.items()
        if (reasons := [*_reasons(one), *_odd_forms(one, ERROR_RATE / max(looks, 1))])
    }


def _reasons(one: QuestionTally) -> Iterator[str]:
    tried, is_auto = one.tried, one.question.kind == "auto"
    if one.scored >= MIN_TRIED and not tried:
        yield f"All {one.scored} left it blank. Was it in their handout, under this name?"
    if tried < MIN_TRIED:
        return
    if not one.full or share(one.full, tried).high < HARDLY_ANYONE:
        check = "the test" if is_auto else "the rubric"
        yield (
            f"Of the {tried} who tried, {one.full or 'none'} earned full marks. "
            f"Check {check} against the prompt."
        )
    if (r := one.with_the_rest.estimate()) and r.high < 0:
        yield (
            f"Students who did better elsewhere did worse here (r = {r.value:.2f}). "
            "A right answer may be getting marked wrong."
        )
    for mistake in one.commonest:
        at_least = share(mistake.count, tried).low if mistake.count >= MIN_STUDENTS else 0
        many = f"{mistake.count} of the {tried} who tried"
        if mistake.kind == "stopped" and at_least > MORE_THAN_A_FEW:
            yield f"{many} were stopped. The time limit may be too tight."
        elif mistake.kind != "rubric" and at_least > 0.5:
            yield f"{many} failed in the same way. Is theirs a fair reading? {mistake.text}"
    if one.raised >= MIN_STUDENTS and share(one.raised, one.scored).low > MORE_THAN_A_FEW / 2:
        yield f"{one.raised} scores were raised by hand. Fixing the test would reach everyone."


def _odd_forms(one: QuestionTally, error_rate: float) -> Iterator[str]:
    for form, count in sorted(one.scored_by_form.items()):
        if (others := one.scored - count) < MIN_TRIED:
            continue
        full = one.full_by_form[form]
        here, elsewhere = share(full, count, error_rate), share(one.full - full, others)
        if here.high < elsewhere.low and here.value < elsewhere.value / 2:
            yield (
                f"On {f'form {form}' if form else 'the default form'}, {full} of {count} were "
                f"right, against {elsewhere.value:.0%} on the others. Check that form's key."
            )
