"""Mark written answers one question at a time, and edit that question's rubric."""

from collections.abc import Sequence

from flask import abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from autograder.errors import UserError
from autograder.gradebook.model import Answer, OutlineQuestion, RubricLine
from autograder.web.forms import seen_version, status_of, typed_number, typed_text

PAGE_ROWS = 250


def overview(name: str, question: str) -> ResponseReturnValue:
    asked, problem, status = _question(question), "", 200
    if request.method == "POST":
        try:
            _change_rubric(name, question)
            return redirect(url_for(".overview", name=name, question=question), 303)
        except UserError as error:
            problem, status = str(error), status_of(error)
    answers = g.book.marking.answers(name, question)
    start = max(request.args.get("start", 0, type=int), 0)
    page = render_template(
        "question.html",
        question=asked,
        rubric=g.book.marking.rubric(name, question),
        progress=g.book.marking.progress(name, question),
        answers=answers[start : start + PAGE_ROWS],
        starts=range(0, len(answers), PAGE_ROWS),
        start=start,
        problem=problem,
    )
    return page, status


def next_answer(name: str, question: str) -> Response:
    _question(question)
    return _go_on(name, question, request.args.get("previous", type=int))


def mark(name: str, question: str, answer: int) -> ResponseReturnValue:
    asked = _question(question)
    if request.method != "POST":
        return _marking_page(asked, _answer(name, question, answer))
    _answer(name, question, answer)
    items = request.form.getlist("item", type=int)
    try:
        # One Enter too many must not give the next student a zero.
        if bool(items) == ("nothing" in request.form):
            raise UserError("Choose either some rubric items, or “None of these”.")
        g.book.marking.mark(answer, items, typed_text("comment"), g.visitor.name, seen_version())
    except UserError as error:
        return _marking_page(asked, _answer(name, question, answer), str(error)), status_of(error)
    return _go_on(name, question, answer)


def _question(question: str) -> OutlineQuestion:
    written = {one.id: one for one in g.outline.written}
    return written.get(question) or abort(404, "There is no such written question.")


def _answer(name: str, question: str, answer_id: int) -> Answer:
    answer = g.book.marking.answer(answer_id)
    if answer is None or (answer.assignment, answer.question) != (name, question):
        abort(404, "There is no such answer.")
    return answer


def _go_on(name: str, question: str, previous: int | None) -> Response:
    if answer := g.book.marking.take_next(name, question):
        names = request.args.get("names")
        address = url_for(
            ".mark", name=name, question=question, answer=answer, previous=previous, names=names
        )
        return redirect(address, 303)
    return redirect(url_for(".overview", name=name, question=question), 303)


def _marking_page(question: OutlineQuestion, answer: Answer, problem: str = "") -> str:
    marking, key = g.book.marking, (answer.assignment, answer.question)
    authors = marking.authors(answer.id)
    first = g.book.grade(answer.assignment, authors[0]) if authors else None
    items: Sequence[int]
    if problem:
        items, comment = request.form.getlist("item", type=int), typed_text("comment")
        nothing = "nothing" in request.form
    else:
        items, comment, nothing = (
            answer.items,
            answer.comment,
            answer.version > 0 and not answer.items,
        )
    return render_template(
        "mark.html",
        question=question,
        answer=answer,
        authors=authors,
        first=first,
        names=request.args.get("names") or None,
        previous=request.args.get("previous", type=int),
        superseded=None if answer.version else marking.superseded(answer),
        rubric=marking.rubric(*key),
        progress=marking.progress(*key),
        used_comments=marking.used_comments(*key),
        chosen={"items": items, "comment": comment, "nothing": nothing},
        problem=problem,
    )


def _change_rubric(name: str, question: str) -> None:
    marking, item = g.book.marking, request.form.get("item", type=int)
    if item and "remove" in request.form:
        if item in [line.id for line in marking.rubric(name, question)]:
            marking.remove_item(name, item)
        return
    text, points = typed_text("text"), typed_number("points")
    if points is None:
        raise UserError("Give the item its points. They may be 0, or negative.")
    if item:
        seen_points = request.form.get("seen_points", 0.0, type=float)
        seen = RubricLine(item, request.form["seen_text"], seen_points)
        marking.edit_item(name, question, seen, text, points, g.visitor.name)
    else:
        marking.add_item(name, question, text, points)
