"""The web app: the marking pages, behind a token."""

import secrets
from pathlib import Path

from flask import Flask, render_template
from jinja2 import FileSystemLoader, StrictUndefined
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from autograder.errors import UserError
from autograder.reports import markup
from autograder.web import auth
from autograder.web.blueprint import marking_blueprint
from autograder.web.publisher import Publisher

MAX_REQUEST_BYTES = 200_000
SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(folder: Path, token: str) -> Flask:
    app = Flask(__name__)
    app.config.update(
        SECRET_KEY=secrets.token_bytes(32),
        # Cookies ignore the port, and two servers on one machine must not log each other out.
        SESSION_COOKIE_NAME=f"treegrade-{secrets.token_hex(4)}",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
    )
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_loader = FileSystemLoader([Path(app.root_path, "templates"), markup.TEMPLATES])
    markup.equip(app.jinja_env)
    app.extensions["publisher"] = Publisher()
    app.after_request(_add_safety_headers)
    app.register_error_handler(HTTPException, _show_refusal)
    app.register_error_handler(UserError, _show_problem)
    auth.mount_with_token(app, marking_blueprint(), folder, token)
    return app


def _add_safety_headers(response: Response) -> Response:
    for header, value in SAFETY_HEADERS.items():
        response.headers.setdefault(header, value)
    return response


def _show_refusal(error: HTTPException) -> tuple[str, int]:
    page = render_template("error.html", heading=error.name, problem=error.description)
    return page, error.code or 500


def _show_problem(error: UserError) -> tuple[str, int]:
    return render_template("error.html", heading="That did not work", problem=str(error)), 400
