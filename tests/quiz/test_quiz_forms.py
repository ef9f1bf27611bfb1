import subprocess
import sys
from collections import Counter

import pytest

from autograder.course.catalogue import Course
from autograder.course.handout import handout_files, model_answers
from autograder.course.quiz.dealing import deal
from autograder.course.quiz.draw import Draw
from autograder.course.quiz.forms import draw_form
from autograder.errors import UserError
from tests.quiz.small import COURSE, NAME, edited, sources

ONE, TWO = COURSE.forms(NAME, 2)
(SHORT,) = COURSE.forms(NAME, 1, pick=1)


def test_draws_never_change_between_versions():
    draw = Draw("F1", "q_gini")
    assert (draw.integers(3, 1, 100), ONE) == ([22, 11, 63], "F1-2MSQ")


@pytest.mark.parametrize("form", ["", ONE, SHORT])
def test_a_form_is_known_without_any_one_cell_or_all_markdown(form):
    cells = sources(form)
    for gone in range(len(cells)):
        assert COURSE.form_of(NAME, cells[:gone] + cells[gone + 1 :]) == form
    code = [cell.handout for cell in COURSE.assignment(NAME, form).cells if cell.kind == "code"]
    assert COURSE.form_of(NAME, code) == form


def test_notes_in_every_prompt_do_not_hide_the_form():
    jotted = [text.replace("- **(", "- [x] **(") + "\nMy working: 3 + 4" for text in sources(ONE)]
    assert COURSE.form_of(NAME, jotted) == ONE


@pytest.mark.parametrize(
    ("cells", "says"),
    [
        (["q_gini = 0.3"], "no form code"),
        (sources(ONE) + sources(TWO)[-4:], "different forms"),
        ([text.replace("Form F1-", "Form F2-") for text in sources(ONE)], "code was altered"),
        ([text.replace("Form F1-", "Form F1P1-") for text in sources(ONE)], "code was altered"),
        ([text.replace("Form F1-", "Form F1P99-") for text in sources(ONE)], "code was altered"),
        ([text.replace("Form F1-", "Form F01-") for text in sources(ONE)], "code was altered"),
        ([text.replace(ONE, TWO) for text in sources(ONE)], "not that form's"),
        ([text.replace(ONE, SHORT) for text in sources(ONE)], "not that form's"),
        (sources(COURSE.forms(NAME, 1, practice=True)[0]), "practice edition"),
    ],
)
def test_a_form_is_never_guessed(cells, says):
    with pytest.raises(UserError, match=says):
        COURSE.form_of(NAME, cells)


@pytest.mark.parametrize(
    ("old", "new"), [("1, 30", "1, 90"), ("The mean of all prices", "The overall mean")]
)
def test_a_released_form_is_not_graded_against_changed_questions(tmp_path, old, new):
    with pytest.raises(UserError, match="edited after it was released"):
        edited(tmp_path / "course", old, new).form_of(NAME, sources(ONE))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The mean of all prices", "The mean of all the prices"),
        ("bedrooms", "rooms"),
        ("A ", "One "),
    ],
)
def test_a_declared_correction_keeps_every_code_and_every_right_letter(tmp_path, old, new):
    course = edited(tmp_path / "course", old, new, was={new: old})
    for form in ["", *COURSE.forms(NAME, 20)]:
        assert sources(form, course) != sources(form)
        assert course.form_of(NAME, sources(form)) == form
        assert course.form_of(NAME, sources(form, course)) == form
        before, after = COURSE.assignment(NAME, form), course.assignment(NAME, form)
        assert model_answers(before) == model_answers(after)


def test_a_declared_correction_covers_no_other_edit(tmp_path):
    course = edited(
        tmp_path / "course", "mean of all prices", "mode of all rents", {"rents": "prices"}
    )
    with pytest.raises(UserError, match="edited after it was released"):
        course.form_of(NAME, sources(ONE))


@pytest.mark.parametrize(
    "was", [{"200 m": "100 m"}, {"2.5": "25"}, {"-4": "4"}, {"": "the"}, "teh", {"the": 1}]
)
def test_a_correction_is_of_words_and_not_of_numbers(tmp_path, was):
    with pytest.raises(UserError, match="1_nodes.py:6: `was`"):
        edited(tmp_path / "course", "", "", was).assignment(NAME)


def test_the_handout_is_the_same_whatever_the_keys(tmp_path):
    """So nothing in it can give one away, and a key can be corrected after release."""
    edited(tmp_path / "a", "right(680", "right(681")
    path = tmp_path / "a" / "solutions" / NAME / "1_nodes.py"
    text = path.read_text(encoding="utf-8").replace('"leaf", "terminal node"', '"tip"')
    text = text.replace('right("The same', 'wrong("The same').replace("no slope", "no tilt")
    path.write_text(text.replace('wrong("The mean', 'right("The mean'), encoding="utf-8")
    before, after = COURSE.assignment(NAME, ONE), Course.open(tmp_path / "a").assignment(NAME, ONE)
    assert handout_files(before) == handout_files(after)
    assert len(model_answers(before).items() - model_answers(after).items()) == 3


def test_the_right_option_stands_anywhere():
    items = [draw_form(COURSE.quiz(NAME), number).questions[2][1] for number in range(300)]
    places = Counter(item.letter(item.rights[0]) for item in items)
    assert all(75 < places[letter] < 125 for letter in "abc")


def test_picks_are_balanced_over_topics_and_reach_every_question():
    forms = [draw_form(COURSE.quiz(NAME), number, pick=4) for number in range(30)]
    for form in forms:
        assert Counter(entry.topic for entry, _ in form.questions) == {"Nodes": 2, "Ensembles": 2}
    assert len({entry.id for form in forms for entry, _ in form.questions}) == 6


def test_a_lone_student_always_gets_the_same_released_form():
    dealt = [COURSE.dealt_form(NAME, f"student {n}", 3, pick=2) for n in range(30)]
    assert dealt == [COURSE.dealt_form(NAME, f"student {n}", 3, pick=2) for n in range(30)]
    assert set(dealt) == set(COURSE.forms(NAME, 3, pick=2))


def test_a_deal_is_even_and_survives_a_changing_class():
    first = deal(NAME, "abcdefg", ["F1", "F2", "F3"], {})
    assert sorted(Counter(first.values()).values()) == [2, 2, 3]
    later = deal(NAME, "zcdefgy", ["F1", "F2", "F3"], first)
    assert all(later[student] == first[student] for student in "cdefg")
    assert len(set(deal(NAME, "abcdefg", ["F1", "F2", "F3", "F4"], first).values())) == 4


def test_a_form_each_survives_a_late_enrolment():
    first = deal(NAME, "abc", ["F1", "F2", "F3"], {})
    assert deal(NAME, "zabc", ["F1", "F2", "F3", "F4"], first) == first | {"z": "F4"}


def test_loading_the_real_quizzes_imports_nothing_heavy():
    script = (
        "import sys, autograder.treecheck.quiz\n"
        "from autograder.course.catalogue import Course\n"
        "course = Course.open()\n"
        "[course.assignment(name) for name in course.names() if course.is_quiz(name)]\n"
        "assert not {'numpy', 'pandas', 'matplotlib', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
