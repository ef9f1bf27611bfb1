"""Write a quiz question's Otter test file. Its public case is the same whatever the key."""

from typing import Any

from autograder.course.otter_tests import HIDDEN_BELOW
from autograder.course.quiz.items import Answer, Choice, FillIn, Item, Matching, Number, Several

HEAD = """\
from otter.test_files import test_case
from treecheck.quiz import mark_{kind}, read_{kind}

OK_FORMAT = False
name = "{id}"
points = 1
all_or_nothing = True
"""
PUBLIC_CASE = """

@test_case(name="the answer is well formed", points=0)
def test_form({id}):
    read_{kind}({id}, name{shape})

"""
ANSWERS = """
KEY = {key!r}
ADVICE = {advice!r}
"""
# `failure_message` is for an unreadable answer. With the key in it, nonsense would reveal the key.
GRADED_CASE = """

@test_case(
    name="the answer is right",
    hidden=True,
    success_message={explanation!r},
    failure_message={hint!r},
)
"""
# One case, so that an unreadable answer is told so once, and is not told the answer.
PRACTICE_CASE = """

@test_case(name="the answer is right", hidden=True, success_message={explanation!r})
"""
MARKING = """\
def test_answer({id}):
    mark_{kind}(read_{kind}({id}, name{shape}), KEY, ADVICE)
"""
MORE_ARE_RIGHT = "Each option that you chose is right, but so is at least one more."


def otter_source(question_id: str, item: Item, practice: bool = False) -> str:
    kind, shape, key, advice = _marking(item)
    case = (
        ANSWERS + PRACTICE_CASE if practice else PUBLIC_CASE + HIDDEN_BELOW + ANSWERS + GRADED_CASE
    )
    return (HEAD + case + MARKING).format(
        id=question_id,
        kind=kind,
        shape="".join(f", {value!r}" for value in shape),
        key=key,
        advice=advice,
        explanation=item.explanation,
        hint=item.hint if isinstance(item, Number | FillIn) else None,
    )


def _marking(item: Item) -> tuple[str, list[Any], Any, Any]:
    """Which pair of `treecheck.quiz` functions marks this item, and their arguments."""
    match item:
        case Choice():
            return "choice", [len(item.options)], item.letter(item.rights[0]), _by_letter(item)
        case Several():
            key = "".join(sorted(map(item.letter, item.rights)))
            return "choices", [len(item.options)], key, _by_letter(item) | {"": MORE_ARE_RIGHT}
        case Matching():
            key = "".join(map(item.letter, item.rows))
            rows = {
                number: f"Look again at “{row.row}”. {row.why}"
                for number, row in enumerate(item.rows, start=1)
            }
            return "pairs", [len(item.rows), len(item.options)], key, _by_letter(item) | rows
        case Number():
            return "number", [item.unit], (item.key, item.within), _by_value(item, item.hint)
        case FillIn():
            return "phrase", [], item.accepted, _by_value(item, item.hint)
    raise TypeError(item)


def _by_letter(item: Item) -> dict[Any, str]:
    return {item.letter(option): _on_option(item, option) for option in item.wrongs}


def _on_option(item: Item, option: Answer) -> str:
    return f"You chose ({item.letter(option)}), “{option.value.rstrip('.')}”. {option.why}"


def _by_value(item: Item, hint: str) -> list[tuple[Any, str]]:
    return [*((mistake.value, mistake.why) for mistake in item.wrongs), (None, hint)]
