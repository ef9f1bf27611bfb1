"""The five kinds of question, as a bank's functions return them."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from autograder.course.quiz.pictures import Picture
from autograder.treecheck.quiz import LETTERS


@dataclass(frozen=True)
class Answer:
    value: Any  # an option's text, a number, or a list of phrases
    why: str
    right: bool
    row: str = ""  # in a matching question, what this answer belongs to


def right(value: Any, why: str) -> Answer:
    return Answer(value, _one_line(why), True)


def wrong(value: Any, why: str) -> Answer:
    return Answer(value, _one_line(why), False)


def pair(row: str, value: str, why: str) -> Answer:
    return Answer(value, _one_line(why), True, _one_line(row))


class Item:
    """`proof` works the key out another way. `verify` calls it with `authoring.quiz_lab`."""

    def __init__(
        self,
        prompt: str,
        *answers: Answer,
        picture: Picture | None = None,
        proof: Callable[[Any], Any] | None = None,
    ) -> None:
        _need(all(isinstance(a, Answer) for a in answers), "write answers with right() and wrong()")
        _need(all(answer.why for answer in answers), "every answer needs its own explanation")
        self.prompt = _dedent(prompt)
        self.rights = [answer for answer in answers if answer.right]
        self.wrongs = [answer for answer in answers if not answer.right]
        self.picture = picture
        self.proof = proof
        self.options: list[Answer] = []  # what the student chooses among, in the order shown
        self.rows: list[Answer] = []

    @property
    def explanation(self) -> str:
        return " ".join(answer.why for answer in self.rights)

    def ambiguity(self) -> str:
        """Why this question would be unfair, or "" if it is fair."""
        texts = [option.value for option in self.options]
        return "two options read the same" if len(set(texts)) < len(texts) else ""

    def shuffle(self, place: Callable[[str], bytes]) -> None:
        """The order depends on the texts alone, so it says nothing of which one is right."""
        self.options.sort(key=lambda option: place(option.value))
        self.rows.sort(key=lambda row: place(row.row))

    def letter(self, answer: Answer) -> str:
        return LETTERS[[option.value for option in self.options].index(answer.value)]

    def _offer(self, options: list[Answer]) -> None:
        _need(all(isinstance(option.value, str) for option in options), "an option must be text")
        _need(3 <= len(options) <= len(LETTERS), f"give from 3 to {len(LETTERS)} options")
        self.options = options


class Choice(Item):
    def __init__(self, prompt: str, *answers: Answer, **extras: Any) -> None:
        super().__init__(prompt, *answers, **extras)
        _need(len(self.rights) == 1, "a Choice has exactly one right(); for more, use Several")
        self._offer(list(answers))


class Several(Item):
    def __init__(self, prompt: str, *answers: Answer, **extras: Any) -> None:
        super().__init__(prompt, *answers, **extras)
        # Canvas takes off one right tick's worth for each wrong tick.
        _need(
            1 <= len(self.rights) <= len(self.wrongs),
            "give a right(), and as many wrong() or more, so that ticking everything earns nothing",
        )
        self._offer(list(answers))

    @property
    def explanation(self) -> str:
        return " ".join(
            f"“{option.value}”: {option.why}" for option in self.options if option.right
        )


class Matching(Item):
    """Rows are `pair`s, which may share an answer. A `wrong` is an option that fits no row."""

    def __init__(self, prompt: str, *answers: Answer, **extras: Any) -> None:
        super().__init__(prompt, *answers, **extras)
        self.rows = list(self.rights)
        rows = {row.row for row in self.rows if row.row}
        _need(3 <= len(rows) == len(self.rows) <= 9, "give from 3 to 9 different pair() rows")
        self._offer([*{row.value: row for row in self.rows}.values(), *self.wrongs])

    @property
    def explanation(self) -> str:
        return " ".join(f"“{row.row}” goes with “{row.value}”. {row.why}" for row in self.rows)


class Number(Item):
    """`hint` is for a wrong answer that is no known mistake."""

    def __init__(
        self, prompt: str, *answers: Answer, within: float, hint: str, unit: str = "", **extras: Any
    ) -> None:
        super().__init__(prompt, *answers, **extras)
        _need(len(self.rights) == 1 and self.wrongs, "give one right() and at least one wrong()")
        values = [within, *(answer.value for answer in answers)]
        _need(
            all(isinstance(value, int | float) and math.isfinite(value) for value in values),
            "the answers to a Number, and `within`, must be finite numbers",
        )
        _need(within >= 0, "`within` cannot be negative")
        self.key = float(self.rights[0].value)
        self.within = within
        self.hint = _one_line(hint)
        self.unit = unit

    def ambiguity(self) -> str:
        values = sorted(answer.value for answer in self.rights + self.wrongs)
        for low, high in itertools.pairwise(values):
            # Twice the tolerance, since a student may round a mistake towards the key.
            if high - low <= 2 * self.within + 1e-6:
                return f"the answers {low:g} and {high:g} are too close to tell apart"
        return ""


class FillIn(Item):
    """Each answer is a list of the ways to type it; the first is the usual one."""

    def __init__(self, prompt: str, *answers: Answer, hint: str, **extras: Any) -> None:
        super().__init__(prompt, *answers, **extras)
        _need(len(self.rights) == 1 and self.wrongs, "give one right() and at least one wrong()")
        _need(
            all(isinstance(answer.value, list) and answer.value for answer in answers),
            'give each answer to a FillIn as a list of spellings, as in ["leaf", "leaves"]',
        )
        self.accepted: list[str] = self.rights[0].value
        self.hint = _one_line(hint)


def _need(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _dedent(text: str) -> str:
    """Take the first line's indent off each line that has it; a pasted-in table's lines do not."""
    lines = text.strip("\n").rstrip().splitlines()
    _need(lines, "the prompt is empty")
    indent = lines[0].removesuffix(lines[0].lstrip())
    return "\n".join(line.removeprefix(indent) for line in lines)
