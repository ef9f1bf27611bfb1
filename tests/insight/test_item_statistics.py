import random
from dataclasses import replace

import pytest
from scipy import stats

from autograder.judge.results import CaseResult, CellProblem, QuestionResult, Verdict
from autograder.reports.insight.distribution import Distribution, distributions
from autograder.reports.insight.estimates import Correlation, share
from autograder.reports.insight.mistakes import label
from autograder.reports.insight.suspects import suspects
from autograder.reports.insight.tally import ClassTally
from tests.made_up import NAME, hand_in, mark, result, set_policy, verdict
from tests.sample import WARM_UP


def failing(message, hidden=True, outcome="wrong", question="gini"):
    case = CaseResult("the example", hidden, False, message)
    return QuestionResult(question, 0, 2, outcome, message, (case,))


def with_gini(gini, **rest):
    return replace(verdict(**rest), questions=(gini, result("prices", 2), result("residuals", 2)))


def fill(book, verdicts):
    for number, one in enumerate(verdicts):
        hand_in(book, f"s{number:02}", one)
    return ClassTally(book, NAME)


def counts(tally, question):
    return {mistake.text: mistake.count for mistake in tally.questions[question].commonest}


@pytest.mark.parametrize("right, count", [(0, 1), (0, 10), (7, 9), (300, 300)])
def test_the_interval_of_a_share_agrees_with_scipy(right, count):
    expected = stats.binomtest(right, count).proportion_ci(method="wilson")
    assert share(right, count) == pytest.approx((right / count, *expected), abs=1e-9)


def test_discrimination_agrees_with_scipy_and_leaves_the_question_itself_out(book):
    rng = random.Random(0)
    scores = [[rng.choice([0, 1, 2, 2]) for _ in range(3)] for _ in range(25)]
    tally = fill(book, [verdict(*row) for row in scores])
    r = stats.pearsonr([row[0] for row in scores], [row[1] + row[2] for row in scores])
    gini = tally.questions["gini"]
    assert gini.with_the_rest.estimate() == pytest.approx((r.statistic, *r.confidence_interval()))
    assert gini.mean.value == pytest.approx(sum(row[0] for row in scores) / 50)


@pytest.mark.parametrize(
    "pairs",
    [
        [(0, 0), (1, 1)] * 9,
        [(0, 0)] * 2 + [(1, 1)] * 40,
        [(0, 0.7), (1, 0.7)] * 20,
        [(0.5, 0), (0.5, 1)] * 20,
    ],
    ids=["a small class", "two got it wrong", "the rest all alike", "the question all alike"],
)
def test_no_correlation_is_given_without_support(pairs):
    correlation = Correlation()
    for pair in pairs:
        correlation.add(*pair)
    assert correlation.estimate() is None


def test_blank_notebooks_teams_drops_and_overrides_do_not_skew_the_questions(book):
    nothing = tuple(failing("", outcome="unanswered", question=q) for q in ("gini", "prices"))
    hand_in(book, "blank", replace(verdict(written=""), questions=(*nothing, nothing[0])))
    book.adjust(NAME, "blank", "residuals", who="t", score=0, reason="Nothing there")
    for member in ("ada", "bo"):
        hand_in(book, member, verdict(gini=0), details=(("group", "7"),))
    hand_in(book, "cy", verdict(gini=0))
    book.adjust(NAME, "cy", "gini", who="t", score=2, reason="Fair")
    hand_in(book, "di", Verdict("unreadable", "A PDF."))
    set_policy(book, f'[assignments.{NAME}]\ndrop = ["prices"]')
    tally = ClassTally(book, NAME)
    assert (tally.works, tally.untouched, tally.questions["prices"].mean) == (2, 1, None)
    assert tally.questions["gini"].mean.value == 0.5
    assert counts(tally, "gini") == {"`gini` went wrong.": 1}


def test_half_marked_work_is_not_set_beside_marked_work(book):
    hand_in(book, "ada", verdict(written="One."))
    hand_in(book, "bo", verdict(gini=0, prices=1, written="Two."))
    hand_in(book, "cy", verdict(written="Three."))
    set_policy(book, f'[assignments.{NAME}]\nexcused = ["cy"]')
    mark(book, "ada", items=[0])
    statuses, spreads = distributions(book, NAME)
    assert statuses == {"graded": 1, "needs_marking": 1, "excused": 1}
    assert [one.percents for one in spreads] == [[100, 50], [87.5]]
    mark(book, "bo")
    assert distributions(book, NAME)[1] == [Distribution("Final scores", [87.5, 62.5])]


def test_bands_hold_their_lower_edge_and_extra_credit():
    spread = Distribution("", [0, 9.9, 100 * 0.57 + 13, 100, 120])
    assert spread.bands == [2, 0, 0, 0, 0, 0, 0, 1, 0, 2]


def test_mistakes_are_grouped_without_the_students_own_values(book):
    crash = (CellProblem(4, "1 / 0", "ZeroDivisionError", "gini"),)
    gini = [
        *(failing(f"It returned {value}.", hidden=False) for value in (1, 2, 3)),
        *(replace(failing("Square each share."), message=f"Then {n}") for n in (1, 2)),
        failing("Still `...`.", outcome="unanswered"),
    ]
    crashed = with_gini(failing("", outcome="unanswered"), problems=crash)
    tally = fill(book, [*map(with_gini, gini), crashed])
    assert counts(tally, "gini") == {
        "Did not pass the public case “the example”.": 3,
        "Square each share.": 2,
        "The answer's cell did not finish.": 1,
    }
    assert tally.questions["gini"].blank == 1


def test_a_public_case_that_names_the_mistake_keeps_the_name():
    assert (
        label(failing("Halve it.", hidden=False), False, {"Halve it."}, False).text == "Halve it."
    )


def test_one_quiz_mistake_has_one_name_on_every_form():
    def key(message):
        return label(failing(message), False, (), quiz=True).key

    first = key("You chose (a), “0.25”. That forgets 3 of the rows.")
    assert first == key("You chose (d), “−1.5”. That forgets 1,200 of the rows.")
    assert first != key("You chose (b), “0.5”. That is the entropy.")


def test_rubric_items_that_were_missed_are_mistakes(book):
    for student, text in (("ada", "One."), ("bo", "One."), ("cy", "Two."), ("di", "Unmarked.")):
        hand_in(book, student, verdict(written=text))
    mark(book, "ada", items=[0])
    mark(book, "cy")
    tally, missed = ClassTally(book, NAME), book.marking.rubric(NAME, "why_weight")[1]
    assert counts(tally, "why_weight") == {f"Missed: {missed.text}": 2}
    assert (tally.questions["why_weight"].scored, tally.questions["why_weight"].unmarked) == (3, 1)


@pytest.mark.parametrize(
    "verdicts, says",
    [
        ([with_gini(failing(f"No {n}.")) for n in range(6)], "none earned full marks"),
        ([verdict(0, 2, 2)] * 11 + [verdict(2, 1, 1)] * 11, "did worse here"),
        ([verdict(gini=0)] * 12 + [verdict()] * 3, "failed in the same way"),
        ([with_gini(failing("", outcome="stopped"))] * 4 + [verdict()] * 6, "time limit"),
        ([with_gini(failing("", outcome="unanswered"))] * 5, "left it blank"),
        ([verdict(gini=0, form="F1")] * 7 + [verdict(form="F2")] * 14, "On form F1, 0 of 7"),
    ],
)
def test_a_broken_question_is_flagged(book, verdicts, says):
    if verdicts[0].form:
        book.register(replace(WARM_UP, kind="quiz"))
    assert says in " ".join(suspects(fill(book, verdicts))["gini"])


def test_a_question_that_markers_keep_overriding_is_flagged(book):
    assert not suspects(fill(book, [verdict(gini=0)] * 3 + [verdict()] * 7))
    for student in ("s00", "s01", "s02"):
        book.adjust(NAME, student, "gini", who="t", score=2, reason="Also right")
    assert "raised by hand" in suspects(ClassTally(book, NAME))["gini"][0]


def test_a_few_students_cannot_make_a_question_look_broken(book):
    assert not suspects(fill(book, [verdict(gini=0)] * 4))
    assert not suspects(fill(book, [verdict(gini=0)] * 4 + [verdict(2, 0, 0)] * 2))
