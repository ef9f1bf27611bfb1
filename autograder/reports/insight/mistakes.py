"""Give each wrong answer the name of its mistake, so that like ones can be counted together."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from autograder.judge.results import QuestionResult

Kind = Literal["named", "public", "crashed", "stopped", "rubric"]
# A quiz's forms differ in their letters and numbers, and often in the wording of an option.
LETTER = re.compile(r"^You chose \(\w\),")
QUOTED_OPTION = re.compile(r"^(?:You chose|Look again at) .*?“.*?”\. ", re.DOTALL)
NUMBER = re.compile(r"[-−]?\d+(?:[.,]\d+)*")


class Label(NamedTuple):
    kind: Kind
    key: str  # the same for the same mistake
    text: str


@dataclass(slots=True)
class Mistake:
    kind: Kind
    text: str
    count: int = 0
    varies: bool = False  # `text` is one form's wording


def label(
    result: QuestionResult, crashed: bool, advice: Container[str], quiz: bool
) -> Label | None:
    """The problem that the student was told of, or None for a right or a blank answer."""
    if result.outcome == "stopped":
        return Label("stopped", "stopped", "Was stopped: out of time or memory, or a crash.")
    if result.outcome == "unanswered":
        text = "The answer's cell did not finish."
        return Label("crashed", "crashed", text) if crashed else None
    failed = [case for case in result.cases if not case.passed]
    if result.outcome == "correct" or not failed:
        return None
    first = min(failed, key=lambda case: case.hidden)
    if not first.hidden and first.message not in advice:  # it may quote the student's own values
        return Label("public", first.name, f"Did not pass the public case “{first.name}”.")
    return _across_forms(first.message) if quiz else Label("named", first.message, first.message)


@lru_cache(maxsize=1024)
def _across_forms(message: str) -> Label:
    key = NUMBER.sub("#", QUOTED_OPTION.sub("", message))
    return Label("named", key, LETTER.sub("Chose", message))
