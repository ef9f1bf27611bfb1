"""Read one assignment's folder in `solutions/`."""

import ast
import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from autograder.course import otter_tests, standard_cells
from autograder.course.blanks import blank_names, split_answer
from autograder.course.model import DEFAULT_TIMEOUT, Assignment, Cell, Question, Role, RubricItem
from autograder.course.percent import SourceCell, read_cells
from autograder.course.python_names import bound_names
from autograder.errors import SourceError

SETTINGS = {"data": list, "withheld": list, "timeout": int | float}
OPTIONS = {"tags", "question", "answer", "rubric", "needs"}
QUESTION_ID = re.compile(r"[a-z][a-z0-9_]{0,50}")
# These would collide with the fixed columns of grades.csv.
RESERVED_IDS = {
    *("student", "status", "score", "max_score", "name", "raw_score", "penalty", "days_late"),
    *("excused", "submitted_at", "attempts", "roster_id", "form", "sandboxed", "notes"),
}
RUBRIC_LINE = re.compile(r"^- (\d+(?:\.\d+)?): (.+(?:\n  .+)*)", re.MULTILINE)


def read_assignment(folder: Path, data_folder: Path) -> Assignment:
    settings = _read_settings(folder / "assignment.toml", data_folder)
    pending = read_cells(folder / "notebook.py", OPTIONS)
    if not (pending[0].markdown and pending[0].text.startswith("# ")):
        raise pending[0].error("the first cell must be Markdown that starts with `# Title`")
    title = pending[0].text.splitlines()[0].removeprefix("# ")
    cells: list[Cell] = []
    questions: list[Question] = []
    while pending:
        source = pending.pop(0)
        if "question" in source.options:
            number = f"{_chapter(folder.name)}{len(questions) + 1}"
            question, its_cells = _read_question(source, pending, number, questions)
            questions.append(question)
            cells += its_cells
        else:
            cells.append(_plain_cell(source, len(cells)))
    cells = [cells[0], standard_cells.opening(folder.name), *cells[1:], standard_cells.closing()]
    return Assignment(
        name=folder.name,
        title=title,
        kind="assignment",
        cells=tuple(cells),
        questions=tuple(questions),
        data=tuple(data_folder / name for name in settings.get("data", [])),
        withheld=tuple(data_folder / name for name in settings.get("withheld", [])),
        timeout=settings.get("timeout", DEFAULT_TIMEOUT),
        folder=folder,
    )


def _read_settings(path: Path, data_folder: Path) -> dict[str, Any]:
    text = path.read_text(encoding="utf-8-sig") if path.exists() else ""

    def error(near: str, problem: str) -> SourceError:
        return SourceError(path, text.partition(near)[0].count("\n") + 1, problem)

    try:
        settings = tomllib.loads(text)
    except tomllib.TOMLDecodeError as problem:
        raise SourceError(path, 1, str(problem)) from None
    for key, value in settings.items():
        if key not in SETTINGS or not isinstance(value, SETTINGS[key]):
            raise error(key, "the settings are `data` and `withheld` (lists) and `timeout`")
    for name in settings.get("data", []) + settings.get("withheld", []):
        if not (data_folder / name).is_file():
            raise error(name, f"there is no {name} in {data_folder}")
    return settings


def _chapter(name: str) -> str:
    match = re.match(r"\d+", name)
    return f"{int(match[0])}." if match else ""


def _plain_cell(source: SourceCell, position: int) -> Cell:
    if source.options.keys() - {"tags"}:
        raise source.error("an answer or a rubric must come straight after its question")
    if source.markdown:
        return Cell(f"text-{position}", "markdown", "prose", source.text, source.text)
    source.parse()
    if "SOLUTION" in source.text:
        raise source.error('solution markers belong in a cell marked answer="ID"')
    tags = source.options.get("tags", [])
    role: Role = "setup" if "setup" in tags else "example"
    shared = role == "example" and "shared" in tags
    return Cell(f"{role}-{position}", "code", role, source.text, source.text, shared=shared)


def _read_question(
    prompt: SourceCell, pending: list[SourceCell], number: str, earlier: list[Question]
) -> tuple[Question, list[Cell]]:
    question_id = prompt.options["question"]
    if not QUESTION_ID.fullmatch(question_id) or question_id in RESERVED_IDS:
        raise prompt.error(f"`{question_id}` cannot be an id; use a lower_case_name of its own")
    if any(question.id == question_id for question in earlier):
        raise prompt.error(f"there is already a question `{question_id}`")
    heading, _, body = prompt.text.partition("\n")
    if not (prompt.markdown and heading.startswith("### ")):
        raise prompt.error("a question is a Markdown cell that starts with `### Title`", 1)
    answer = _take(pending, "answer", prompt)
    question = Question(question_id, number, heading.removeprefix("### "), "auto", 0)
    if answer.markdown:
        rubric = _read_rubric(_take(pending, "rubric", prompt))
        points = sum(item.points for item in rubric)
        question = replace(
            question, kind="written", points=points, rubric=rubric, model_answer=answer.text
        )
        rest = [standard_cells.answer(question, standard_cells.WRITTEN_PLACEHOLDER, answer.text)]
    else:
        question, rest = _read_code_answer(question, answer, earlier)
    return question, [standard_cells.prompt(question, body.strip()), *rest]


def _take(pending: list[SourceCell], option: str, prompt: SourceCell) -> SourceCell:
    question_id = prompt.options["question"]
    if not pending or pending[0].options.get(option) != question_id:
        where = pending[0] if pending else prompt
        raise where.error(f'expected a cell marked {option}="{question_id}" here')
    return pending.pop(0)


def _read_rubric(source: SourceCell) -> tuple[RubricItem, ...]:
    items = RUBRIC_LINE.findall(source.text)
    if not items or RUBRIC_LINE.sub("", source.text).strip():
        raise source.error("write each rubric item as `- POINTS: what earns them`")
    return tuple(RubricItem(" ".join(text.split()), float(points)) for points, text in items)


def _read_code_answer(
    question: Question, answer: SourceCell, earlier: list[Question]
) -> tuple[Question, list[Cell]]:
    path = answer.path.parent / "tests" / f"{question.id}.py"
    if not path.is_file():
        raise answer.error(f"this question has no test file, {path}")
    tests = path.read_text(encoding="utf-8-sig")
    outline = otter_tests.outline(tests, path, question.id)
    bound = dict.fromkeys(bound_names(answer.parse()))
    names = tuple(name for name in bound if name in outline.parameters)
    if not names:
        raise answer.error(f"no case in {path.name} has a parameter that this cell defines")
    for other in earlier:
        if reused := bound.keys() & set(other.names):
            raise answer.error(f"`{min(reused)}` is already the answer to `{other.id}`")
    needs = tuple(answer.options.get("needs", []))
    if unknown := set(needs) - {other.id for other in earlier}:
        raise answer.error(f"`needs` names `{min(unknown)}`, which is not an earlier question")
    handout, solution = split_answer(answer)
    left = set(bound_names(ast.parse(handout)))
    handout = blank_names(handout, [name for name in names if name not in left])
    question = replace(
        question, points=outline.points, names=names, needs=needs, tests=tests, tests_path=path
    )
    cells = [standard_cells.answer(question, handout, solution), standard_cells.check(question)]
    return question, cells
