import pytest

from autograder.authoring import quiz_checks
from autograder.errors import SourceError
from tests.quiz.small import COURSE, NAME, written

OPTIONS = 'wrong("blue", "No, b."), wrong("pink", "No, p.")'
NUMBER = 'within=0.1, hint="Count."'


def one(body, parameters=""):
    return f'@question("Title")\ndef only({parameters}):\n    return {body}\n'


def test_a_sound_quiz_has_no_problems():
    assert quiz_checks.problems(COURSE, NAME, seeds=50) == []


@pytest.mark.parametrize(
    ("questions", "line", "says"),
    [
        (one("Choice("), 5, "never closed"),
        (one("missing"), 5, "NameError"),
        (one("3"), 3, "return a Choice"),
        (one(f'Choice("?", {OPTIONS})'), 5, "exactly one right"),
        (one(f'Choice("?", right("red", ""), {OPTIONS})'), 5, "own explanation"),
        (one(f'Choice("?", right("blue", "Yes."), {OPTIONS})'), 3, "two options read the same"),
        (one('Several("?", right("a", "A"), right("b", "B"), wrong("c", "C"))'), 5, "ticking"),
        (one(f'Number("?", right(1, "A"), wrong(1.15, "B"), {NUMBER})'), 3, "too close"),
        (one("draw.require(False)", "draw"), 3, "no fair question"),
        (one("1") + one("2"), 6, "already a question `only`"),
        ("@question\ndef only(): ...", 3, "give the question a title"),
    ],
)
def test_a_mistake_in_the_bank_is_reported_by_file_and_line(tmp_path, questions, line, says):
    with pytest.raises(SourceError, match=rf"topic.py:{line}: .*{says}"):
        written(tmp_path, questions).assignment(NAME)


def test_a_draw_whose_mistake_is_near_the_key_is_thrown_away(tmp_path):
    body = (
        f'Number(f"{{(n := draw.integer(1, 4))}}²?", right(n**2, "A"), wrong(2*n, "B"), {NUMBER})'
    )
    (entry,) = written(tmp_path, one(body, "draw")).quiz(NAME).entries
    assert {entry.item(str(seed)).key for seed in range(50)} == {1, 9, 16}


@pytest.mark.parametrize(
    ("body", "parameters", "says"),
    [
        (f'Choice("?", right("red, for many good reasons", "Y"), {OPTIONS})', "", "longest"),
        (f'Choice("?", right("red", "No, b."), {OPTIONS})', "", "share an explanation"),
        (f'Choice("It costs $5", right("red", "Y"), {OPTIONS})', "", "lone `$`"),
        (
            f'Choice("?", right("red", "Y"), wrong("None of the above", "N"), {OPTIONS})',
            "",
            "shuff",
        ),
        (
            f'Number("?", right(1, "A"), wrong(2, "B"), {NUMBER}, proof=lambda lab: 3)',
            "",
            "gives 3",
        ),
        (f'Number("?", right(1, "A"), wrong(2, "B"), {NUMBER})', "draw", "same answer"),
        (
            f'Number("?", right(draw.integer(3, 9), "A"), wrong(2, "B"), {NUMBER})',
            "draw",
            "read the",
        ),
        ('Number("?", right(1 / 3, "A"), wrong(2, "B"), within=0, hint="H")', "", "typed exactly"),
        ('FillIn("?", right(["leaf mean"], "A"), wrong(["mean"], "B"), hint="H")', "", "be told"),
    ],
)
def test_verify_finds(tmp_path, body, parameters, says):
    (problem,) = quiz_checks.problems(written(tmp_path, one(body, parameters)), NAME, seeds=20)
    assert "topic.py:3" in problem and says in problem


def test_verify_counts_keys_within_the_tolerance_as_one_answer(tmp_path):
    key = "draw.integer(500, 509) / 100"
    body = f'Number(f"{{(n := {key})}}?", right(n, "A"), wrong(2, "B"), {NUMBER})'
    (problem,) = quiz_checks.problems(written(tmp_path, one(body, "draw")), NAME, seeds=20)
    assert "100% of draws take the same answer" in problem


def test_verify_finds_that_the_longest_option_usually_wins(tmp_path):
    question = one(f'Choice("?", right("green", "Y"), {OPTIONS})')
    course = written(tmp_path, "".join(question.replace("only", f"n{n}") for n in range(5)))
    (problem,) = quiz_checks.problems(course, NAME, seeds=100)
    assert "the longest option gets 100%" in problem
