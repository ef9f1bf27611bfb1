"""Draw a quiz's forms, and tell from a notebook's text which one it is.

A form's code, such as F7-K3QX or F7P10-K3QX, is its number, how many questions were picked and a
seal over what the student sees. So a made-up code is refused, and so is a true one once an edit to
the bank has changed that form's questions. Keys and explanations can be corrected freely, and typos
once they are declared: no program can tell one from a change of meaning.
"""

import itertools
import re
from dataclasses import dataclass
from functools import cached_property

from autograder.course.quiz.draw import Draw, scramble
from autograder.course.quiz.items import Item
from autograder.course.quiz.source import Entry, Quiz
from autograder.errors import UserError

MAX_FORMS = 9999
GRADED, PRACTICE = "F", "S"
CODE = re.compile(r"([FS])(\d{1,4})(?:P(\d{1,4}))?-[0-9A-Z]{4}")
MARK = re.compile(rf"\bForm ({CODE.pattern})\b")
FOOTER = re.compile(r"Question `(\w+)`, Form ")
WORD = re.compile(r"[^\W_]+")
SEAL_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"  # spells no word, and has no look-alikes


@dataclass(frozen=True)
class Form:
    quiz: Quiz
    label: str  # the code without its seal
    questions: tuple[tuple[Entry, Item], ...]

    @cached_property
    def code(self) -> str:
        shown = [
            text for entry, item in self.questions for text in (entry.id, *_sealed(entry, item))
        ]
        digest = scramble(self.quiz.name, self.label, *shown)
        return f"{self.label}-" + "".join(SEAL_ALPHABET[b % len(SEAL_ALPHABET)] for b in digest[:4])

    @property
    def name(self) -> str:
        """What the judge and the gradebook call it: the code, or "" for the default form."""
        return "" if self.label == f"{GRADED}0" else self.code

    @property
    def is_practice(self) -> bool:
        return self.label.startswith(PRACTICE)

    @property
    def mark(self) -> str:
        return f"Form {self.code}"

    def footer(self, entry: Entry) -> str:
        return f"Question `{entry.id}`, {self.mark}"


def draw_form(quiz: Quiz, number: int = 0, pick: int = 0, practice: bool = False) -> Form:
    label = f"{PRACTICE if practice else GRADED}{number}{f'P{pick}' if pick else ''}"
    entries = picked(quiz, pick, label)
    return Form(quiz, label, tuple((entry, entry.item(label)) for entry in entries))


def picked(quiz: Quiz, count: int, seed: str) -> list[Entry]:
    """`count` questions (0 for all), taken from the topics in turn and kept in the bank's order."""
    if count > len(quiz.entries):
        raise UserError(f"Cannot pick {count} questions: `{quiz.name}` has {len(quiz.entries)}.")
    draw = Draw(quiz.name, seed)
    topics = [list(group) for _, group in itertools.groupby(quiz.entries, lambda e: e.topic)]
    piles = [draw.sample(topic, len(topic)) for topic in draw.sample(topics, len(topics))]
    in_turn = [entry for row in itertools.zip_longest(*piles) for entry in row if entry]
    chosen = set(in_turn[: count or None])
    return [entry for entry in quiz.entries if entry in chosen]


def pick_of(name: str) -> int:
    """How many questions the form of this name has, or 0 if it has them all."""
    match = CODE.fullmatch(name)
    return int(match[3] or 0) if match else 0


def named_form(quiz: Quiz, name: str) -> Form:
    if not name:
        return draw_form(quiz)
    if (match := CODE.fullmatch(name)) and pick_of(name) <= len(quiz.entries):
        form = draw_form(quiz, int(match[2]), pick_of(name), match[1] == PRACTICE)
        if form.code == name:
            return form
    raise UserError(
        f"{name} is not a form of `{quiz.name}` as it stands. Either the code was altered, or "
        "the quiz's questions were edited after it was released; in that case the instructor "
        "needs to undo the edit, or declare a corrected typo with `was`, and grade again."
    )


def code_in(sources: list[str]) -> str:
    """The one form code that a notebook's cells carry."""
    codes = sorted({match[1] for source in sources for match in MARK.finditer(source)})
    if not codes:
        raise UserError(
            "The notebook has no form code, so there is no telling which questions it answers. "
            "Put the answers into the notebook that was handed out."
        )
    if len(codes) > 1:
        raise UserError(
            f"The notebook has cells from different forms ({', '.join(codes[:4])}), so there is no "
            "telling which it answers. Put the answers into the notebook that was handed out."
        )
    if codes[0].startswith(PRACTICE):
        raise UserError("This is the practice edition, which shows the answers and is not graded.")
    return codes[0]


def check_questions(form: Form, sources: list[str]) -> None:
    """Refuse a notebook that has this form's code written over another form's questions.

    Students delete prompts and jot in them, so a prompt counts against the code only if it has lost
    or reordered words, and it takes several of those to make a contradiction.
    """
    wordings = {entry.id: (visible(item), _sealed(entry, item)) for entry, item in form.questions}
    prompts = {match[1]: source for source in sources for match in FOOTER.finditer(source)}
    foreign = [
        question
        for question, source in prompts.items()
        if not any(_shows(source, texts) for texts in wordings.get(question, ()))
    ]
    if len(foreign) > max(2, len(prompts) // 2):
        raise UserError(
            f"The notebook carries the code {form.code}, but its questions are not that form's. "
            "Put the answers into the notebook that was handed out."
        )


def _shows(source: str, texts: list[str]) -> bool:
    words = iter(WORD.findall(source))
    return all(word in words for word in WORD.findall(" ".join(texts)))


def _sealed(entry: Entry, item: Item) -> list[str]:
    return list(map(entry.as_released, visible(item)))


def visible(item: Item) -> list[str]:
    """All that a student's answer depends on, in the order that a notebook shows it."""
    texts = [
        item.prompt,
        item.picture.description if item.picture else "",
        *(row.row for row in item.rows),
        *(option.value for option in item.options),
    ]
    return [" ".join(text.split()) for text in texts]
