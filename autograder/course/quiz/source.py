"""Read a quiz's folder in `solutions/`: `quiz.md`, and one Python file of questions per topic."""

import re
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.course.quiz.draw import Draw, Redraw, scramble
from autograder.course.quiz.items import Item
from autograder.course.source import QUESTION_ID
from autograder.errors import SourceError

INTRODUCTION = "quiz.md"
MAX_DRAWS = 500
FIGURES = re.compile(r"[-−]?\d+(?:[.,]\d+)*|[<>≤≥]")


@dataclass(frozen=True)
class Entry:
    """One question of the bank. It is drawn if its function takes a `Draw`."""

    title: str
    function: Callable[..., Item]
    was: tuple[tuple[str, str], ...] = ()  # corrected words, and how they read when released

    @property
    def id(self) -> str:
        return f"q_{self.function.__name__}"

    @property
    def drawn(self) -> bool:
        return self.function.__code__.co_argcount > 0

    @property
    def path(self) -> Path:
        return Path(self.function.__code__.co_filename)

    @property
    def line(self) -> int:
        return self.function.__code__.co_firstlineno

    @property
    def topic(self) -> str:
        return self.function.__globals__["__doc__"].strip().splitlines()[0].rstrip(".")

    def as_released(self, text: str) -> str:
        """Seals and shuffles go by this, so that a corrected typo changes no code and no letter."""
        for corrected, released in self.was:
            text = text.replace(corrected, released)
        return text

    def error(self, problem: str) -> SourceError:
        return SourceError(self.path, self.line, problem)

    def item(self, seed: str) -> Item:
        """The question as it stands in one form. Numbers are drawn again until they are fair."""
        arguments = [Draw(seed, self.id)] if self.drawn else []
        for _ in range(MAX_DRAWS if self.drawn else 1):
            try:
                item = self.function(*arguments)
            except Redraw as refusal:
                problem = str(refusal)
                continue
            except Exception as error:
                raise _located(error, self.path) from None
            if not isinstance(item, Item):
                raise self.error("return a Choice, Several, Number, FillIn or Matching")
            if not (problem := item.ambiguity()):
                item.shuffle(lambda text: scramble(seed, self.id, self.as_released(text)))
                return item
        raise self.error(f"no fair question came out: {problem}")


@dataclass(frozen=True)
class Quiz:
    folder: Path
    title: str
    introduction: str
    entries: tuple[Entry, ...]

    @property
    def name(self) -> str:
        return self.folder.name


def question(
    title: str, was: dict[str, str] | None = None
) -> Callable[[Callable[..., Item]], Entry]:
    """Decorate a function that returns a question. Its id is `q_` and the function's name.

    `was={"the leaf": "teh leaf"}` declares a typo that was corrected after release.
    """
    if not isinstance(title, str):
        raise ValueError('give the question a title: @question("Title")')
    corrections = _corrections(was or {})

    def register(function: Callable[..., Item]) -> Entry:
        entry = Entry(title, function, corrections)
        function.__globals__.setdefault("__questions__", []).append(entry)
        return entry

    return register


def read_quiz(folder: Path) -> Quiz:
    text = (folder / INTRODUCTION).read_text(encoding="utf-8-sig")
    heading, _, introduction = text.partition("\n")
    if not heading.startswith("# "):
        raise SourceError(folder / INTRODUCTION, 1, "the first line must be `# Title`")
    entries: dict[str, Entry] = {}
    for path in sorted(folder.glob("*.py")):
        for entry in _read_topic(path):
            if not QUESTION_ID.fullmatch(entry.id):
                raise entry.error("give the function a short lower_case_name")
            if entries.setdefault(entry.id, entry) is not entry:
                raise entry.error(f"there is already a question `{entry.function.__name__}`")
    if not entries:
        raise SourceError(folder / INTRODUCTION, 1, "no Python file beside this has a @question")
    return Quiz(folder, heading[2:].strip(), introduction.strip(), tuple(entries.values()))


def _corrections(was: Any) -> tuple[tuple[str, str], ...]:
    if not isinstance(was, dict) or not all(
        isinstance(t, str) and t for t in (*was, *was.values())
    ):
        raise ValueError('`was` takes corrected and released words: {"the leaf": "teh leaf"}')
    if any(FIGURES.findall(new) != FIGURES.findall(old) for new, old in was.items()):
        raise ValueError("`was` cannot change a number or a comparison: that is another question")
    return tuple(was.items())


def _read_topic(path: Path) -> list[Entry]:
    namespace: dict[str, Any] = {"__name__": path.stem}
    try:
        exec(compile(path.read_bytes(), path, "exec"), namespace)
    except SyntaxError as error:
        raise SourceError(path, error.lineno or 1, error.msg) from None
    except Exception as error:
        raise _located(error, path) from None
    if not namespace.get("__doc__", "").strip():
        raise SourceError(path, 1, 'start the file with the topic\'s title: """Title."""')
    return namespace.get("__questions__", [])


def _located(error: Exception, path: Path) -> SourceError:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path) and frame.lineno]
    kind = "" if type(error) is ValueError else f"{type(error).__name__}: "
    return SourceError(path, lines[-1] if lines else 1, f"{kind}{error}")
