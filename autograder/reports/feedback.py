"""One student's feedback page. It holds nothing of the solution or the hidden tests' values."""

from functools import lru_cache

from markupsafe import Markup

from autograder.gradebook.book import Gradebook
from autograder.gradebook.model import Grade
from autograder.reports.markup import environment
from autograder.reports.sections import Section, sections
from autograder.submissions.notebook import joined, raw_cells

MAX_QUOTED = 6_000  # characters of one code cell


def feedback_page(book: Gradebook, grade: Grade) -> bytes:
    outline = book.outline(grade.assignment)
    is_quiz = outline.kind == "quiz"
    verdict = book.attempts.verdict(grade.attempt) if grade.attempt else None
    parts = _with_quotes(book, grade, sections(book, grade, verdict), is_quiz)
    shown = {part.id for part in parts}
    page = environment().get_template("feedback.html")
    return page.render(
        outline=outline,
        grade=grade,
        file=verdict.file if verdict else "",
        sections=parts,
        cards=Markup("").join(_card(part, is_quiz) for part in parts),
        problems=[p for p in verdict.problems if p.question not in shown] if verdict else [],
    ).encode(errors="replace")


@lru_cache(maxsize=512)  # most of a class gets the same card for most questions
def _card(section: Section, is_quiz: bool) -> Markup:
    template = environment().get_template("feedback_card.html")
    return Markup(template.render(section=section, is_quiz=is_quiz))


def _with_quotes(
    book: Gradebook, grade: Grade, parts: list[Section], is_quiz: bool
) -> list[Section]:
    """Remind the student of what they got wrong, and in a quiz of what was asked."""
    wrong = {part.id for part in parts if part.result and part.result.outcome != "correct"}
    notebook = book.attempts.notebook(grade.attempt) if wrong and grade.attempt else None
    if notebook is None:
        return parts
    sources = {str(cell.get("id")): cell.get("source") for cell in raw_cells(notebook[1])}

    def quoted(part: Section) -> Section:
        code = joined(sources.get(f"{part.id}-answer")).strip()
        prompt = joined(sources.get(f"{part.id}-prompt")) if is_quiz else ""
        return part._replace(
            code=code if len(code) <= MAX_QUOTED else f"{code[:MAX_QUOTED]}\n…",
            prompt=prompt.partition("\n")[2].strip(),
        )

    return [quoted(part) if part.id in wrong else part for part in parts]
