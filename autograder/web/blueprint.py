"""The marking pages, as one blueprint that can be mounted anywhere. See `Visitor`."""

from flask import Blueprint, abort, current_app, g, request

from autograder.gradebook.book import Gradebook
from autograder.web import class_pages, marking_pages, submission_pages
from autograder.web.auth import refuse_forgery


def marking_blueprint() -> Blueprint:
    pages = Blueprint("marking", __name__)
    pages.before_request(_open_gradebook)
    pages.teardown_request(_close_gradebook)
    pages.get("/")(class_pages.home)
    at = "/assignments/<name>"
    pages.get(f"{at}/")(class_pages.class_table)
    pages.get(f"{at}/grades.csv")(class_pages.download_grades)
    pages.get(f"{at}/report")(class_pages.report)
    pages.post(f"{at}/similarity")(class_pages.compare_code)
    pages.route(f"{at}/student", methods=["GET", "POST"])(submission_pages.submission)
    pages.get(f"{at}/feedback")(submission_pages.feedback)
    pages.get(f"{at}/attempts/<int(max=999999999):attempt>")(submission_pages.notebook)
    pages.get(f"{at}/attempts/<int(max=999999999):attempt>.ipynb")(submission_pages.download)
    at += "/questions/<question>"
    pages.route(at, methods=["GET", "POST"])(marking_pages.overview)
    pages.get(f"{at}/next")(marking_pages.next_answer)
    pages.route(f"{at}/<int(max=999999999):answer>", methods=["GET", "POST"])(marking_pages.mark)
    return pages


def _open_gradebook() -> None:
    if "visitor" not in g:
        abort(403)
    refuse_forgery(g.visitor.csrf_token)
    g.book = Gradebook.open(g.visitor.folder, strict=False)
    g.publishing_problem = current_app.extensions["publisher"].problems.get(g.visitor.folder)
    if name := (request.view_args or {}).get("name"):
        if name not in g.book.assignments():
            abort(404, "Nothing has been graded under that name.")
        g.outline = g.book.outline(name)


def _close_gradebook(_error: BaseException | None) -> None:
    if book := g.pop("book", None):
        if book.db.has_written:
            current_app.extensions["publisher"].request(book.folder)
        book.close()
