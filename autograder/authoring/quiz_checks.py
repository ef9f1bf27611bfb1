"""Faults in a quiz's bank that show only over many draws, or only to a student who is guessing."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from statistics import mean

from autograder.course.catalogue import Course
from autograder.course.quiz.forms import draw_form, visible
from autograder.course.quiz.items import Choice, FillIn, Item, Matching, Number, Several
from autograder.course.quiz.source import INTRODUCTION, Entry, Quiz
from autograder.errors import SourceError
from autograder.treecheck import quiz as marking

SEEDS = 300
PROVED_DRAWS = 10
MOST_WITH_ONE_KEY = 0.6
MOST_WITH_ONE_NUMBER = 1 / 3
LENGTH_RATIO = 1.25
LUCK = 0.15  # how far a guessing rule may beat chance over a whole quiz
POSITIONAL = re.compile(r"\b(?:all|none|both) of the above\b|\boption \(?[a-h]\b", re.IGNORECASE)


def sample_forms(course: Course, name: str) -> list[str]:
    """The forms that `verify` puts through the judge."""
    half = max(1, len(course.quiz(name).entries) // 2)
    return ["", *course.forms(name, 2), *course.forms(name, 2, half)]


def problems(course: Course, name: str, seeds: int = SEEDS) -> list[str]:
    quiz = course.quiz(name)
    try:
        forms = [draw_form(quiz, number) for number in range(seeds)]
    except SourceError as error:
        return [str(error)]
    draws = {
        entry: [form.questions[at][1] for form in forms] for at, entry in enumerate(quiz.entries)
    }
    found = [str(entry.error(fault)) for entry in draws for fault in _faults(entry, draws[entry])]
    choices = [item for items in draws.values() for item in items if isinstance(item, Choice)]
    return found + list(_guessing_rules(quiz, choices, seeds))


def _faults(entry: Entry, items: list[Item]) -> Iterator[str]:
    """Each kind of fault once, with the first draw that shows it."""
    different = list({frozenset(visible(item)): item for item in items}.values())
    for check in (_wording, _length, _typed_answers):
        yield from next(filter(None, (list(check(item)) for item in different)), [])
    yield from next(filter(None, (list(_proof(item)) for item in different[:PROVED_DRAWS])), [])
    limit = MOST_WITH_ONE_NUMBER if isinstance(items[0], Number) else MOST_WITH_ONE_KEY
    if entry.drawn and (share := _commonest_answer(items) / len(items)) > limit:
        yield f"{share:.0%} of draws take the same answer, so a friend's answer would do"
    if len({(frozenset(visible(i)), _key(i)) for i in items}) > len(different):
        yield "two draws read the same but have different answers"


def _commonest_answer(items: list[Item]) -> int:
    """On how many draws the luckiest answer is right."""
    if numbers := [item for item in items if isinstance(item, Number)]:
        keys = {item.key for item in numbers}
        return max(sum(abs(key - item.key) <= item.within for item in numbers) for key in keys)
    return max(Counter(map(_key, items)).values())


def _key(item: Item) -> frozenset[tuple[str, str]]:
    return frozenset((answer.row, str(answer.value)) for answer in item.rights)


def _wording(item: Item) -> Iterator[str]:
    explanations = [answer.why for answer in item.rights + item.wrongs]
    if len(set(explanations)) < len(explanations):
        yield "two answers share an explanation; give each its own"
    if any("$" in text for text in explanations + [option.value for option in item.options]):
        yield "options and explanations are shown as plain text in feedback, so leave `$` out"
    if len(re.findall(r"(?<!\\)\$", item.prompt)) % 2:
        yield r"the prompt has a lone `$`, which opens maths; write `\$` or “dollars”"
    if any(POSITIONAL.search(option.value) for option in item.options):
        yield "options are shuffled, so one cannot refer to the others by position"
    if isinstance(item, Matching) and any("`" in option.value for option in item.options):
        yield "an LMS shows a matching question's options as plain text, so leave backticks out"


def _length(item: Item) -> Iterator[str]:
    if isinstance(item, Choice | Several):
        rights, wrongs = ([len(a.value) for a in side] for side in (item.rights, item.wrongs))
        # A few characters are no clue, whatever their ratio.
        if min(rights) > max(wrongs) * LENGTH_RATIO + 3:
            yield "the right option stands out as much the longest"
        if max(rights) * LENGTH_RATIO + 3 < min(wrongs):
            yield "the right option stands out as much the shortest"


def _typed_answers(item: Item) -> Iterator[str]:
    if isinstance(item, FillIn):
        advice: marking.Advice = [*((m.value, m.why) for m in item.wrongs), (None, item.hint)]
        for phrase in item.accepted:
            try:
                marking.mark_phrase(marking.read_phrase(phrase, "it"), item.accepted, advice)
            except AssertionError as refusal:
                yield f"“{phrase}” is listed as right, but would be told: {refusal}"
    if isinstance(item, Number) and not item.within and item.key != round(item.key, 4):
        yield f"{item.key} cannot be typed exactly; allow for rounding with `within`"


def _proof(item: Item) -> Iterator[str]:
    if item.proof is None:
        return
    from autograder.authoring import quiz_lab

    key = item.rights[0].value
    try:
        with warnings.catch_warnings(action="ignore"):  # as for a reference solution
            found = item.proof(quiz_lab)
        agrees = (
            abs(found - key) <= item.within + 1e-9 if isinstance(item, Number) else found == key
        )
    except Exception as error:
        yield f"its proof raised {type(error).__name__}: {error}"
        return
    if not agrees:
        yield f"the key is {key}, but its proof gives {found}, for: {visible(item)[0]}"


def _guessing_rules(quiz: Quiz, choices: list[Choice], seeds: int) -> Iterator[str]:
    """Rules that need no knowledge. With only a few questions, any of them may win by luck."""
    if len(choices) < 5 * seeds:
        return
    chance = mean(1 / len(item.options) for item in choices)
    rules = {
        "the longest option": lambda item: max(item.options, key=lambda o: len(o.value)),
        "the shortest option": lambda item: min(item.options, key=lambda o: len(o.value)),
        "the first option": lambda item: item.options[0],
        "the last option": lambda item: item.options[-1],
    }
    for rule, choose in rules.items():
        if (score := mean(choose(item).right for item in choices)) > chance + LUCK:
            yield (
                f"{quiz.folder / INTRODUCTION}:1: always choosing {rule} gets {score:.0%} of the "
                f"single-choice questions right, where chance gets {chance:.0%}"
            )
