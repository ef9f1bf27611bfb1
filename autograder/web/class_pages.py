"""The list of assignments, and the class table of each."""

import io
from collections import Counter

from flask import current_app, g, redirect, render_template, request, send_file, url_for
from werkzeug import Response

from autograder.gradebook.model import Grade
from autograder.reports.grades_csv import grades_csv
from autograder.reports.insight import similarity
from autograder.reports.insight.report import write_report

PAGE_ROWS = 200
MAX_QUESTION_COLUMNS = 20


def home() -> str:
    outlines = [g.book.outline(name) for name in g.book.assignments()]
    return render_template(
        "home.html",
        assignments=[(outline, g.book.statuses(outline.name)) for outline in outlines],
    )


def class_table(name: str) -> str:
    grades = list(g.book.grades(name))
    counts = Counter(label for grade in grades for label in _labels(grade))
    show, search = request.args.get("show", ""), request.args.get("search", "").strip()
    chosen = [
        grade
        for grade in grades
        if (not show or show in _labels(grade))
        and search.casefold() in f"{grade.student} {grade.name} {grade.roster_id}".casefold()
    ]
    order = request.args.get("order", "")
    if order == "score":
        chosen.sort(key=lambda grade: -1 if grade.score is None else grade.score)
    elif order == "name":
        chosen.sort(key=lambda grade: (grade.name or grade.student).casefold())
    start = max(request.args.get("start", 0, type=int), 0)
    questions = g.outline.questions
    return render_template(
        "class.html",
        grades=chosen[start : start + PAGE_ROWS],
        starts=range(0, len(chosen), PAGE_ROWS),
        start=start,
        view={"show": show or None, "search": search or None, "order": order or None},
        counts=counts,
        class_size=len(grades),
        columns=questions if len(questions) <= MAX_QUESTION_COLUMNS else (),
        progress=[(one, *g.book.marking.progress(name, one.id)) for one in g.outline.written],
        can_compare=not similarity.obstacle(g.book, name),
    )


def download_grades(name: str) -> Response:
    table = io.BytesIO(grades_csv(g.outline, g.book.grades(name)))
    return send_file(table, "text/csv", as_attachment=True, download_name=f"{name}-grades.csv")


def report(name: str) -> Response:
    return current_app.response_class(write_report(g.book, name).read_bytes(), mimetype="text/html")


def compare_code(name: str) -> Response:
    similarity.compare_class(g.book, name)
    return redirect(url_for(".report", name=name, _anchor="similar"), 303)


def _labels(grade: Grade) -> list[str]:
    more = {
        "flagged": grade.flags,
        "late": grade.days_late,
        "excused": grade.excused,
        "unsandboxed": not grade.sandboxed,
    }
    return [grade.status, *(label for label, applies in more.items() if applies)]
