"""Let in whoever has opened the link that `serve` printed, as Jupyter does."""

import hmac
import secrets
from pathlib import Path

from flask import Blueprint, Flask, abort, g, redirect, request, session, url_for
from werkzeug import Response

from autograder.gradebook.book import local_user
from autograder.web.visitor import Visitor

MAX_NAME = 60


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


def refuse_forgery(csrf_token: str) -> None:
    """Another port of this machine is `same-site` and shares our cookies, so that is not enough."""
    if request.method in ("GET", "HEAD"):
        return
    from_here = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if not (from_here and same_secret(request.form.get("csrf", ""), csrf_token)):
        abort(403, "This form is out of date, or came from another site. Reload the page.")


def mount_with_token(app: Flask, pages: Blueprint, folder: Path, token: str) -> None:
    """Serve `pages` at the root, to holders of `token`. Other mounts of them are not affected."""
    local = Blueprint("local", __name__)
    local.register_blueprint(pages)

    @local.before_request
    def admit() -> Response | None:
        if same_secret(request.args.get("token", ""), token):
            session.setdefault("marker", local_user())
            session.setdefault("csrf", secrets.token_urlsafe(32))
            return redirect(url_for("local.marking.home"))  # takes the token out of the address
        if "marker" not in session:
            abort(403, "Open the link that `treegrade serve` printed, with its token.")
        g.visitor = Visitor(folder, session["marker"], session["csrf"], url_for("local.rename"))
        return None

    @local.post("/name")
    def rename() -> Response:
        refuse_forgery(session["csrf"])
        session["marker"] = " ".join(request.form["name"].split())[:MAX_NAME] or local_user()
        return redirect(url_for("local.marking.home"), 303)

    app.register_blueprint(local)
