"""Run the app on a production server, on this machine only."""

import importlib.util
import logging
import secrets
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from flask import Flask, abort
from waitress import create_server

from autograder.batch.remembered_course import remember
from autograder.course.catalogue import Course
from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.web.app import create_app

LOOPBACK = "127.0.0.1"
THREADS = 8
LARGEST_BODY = 32 * 1024 * 1024  # above every page's own limit, so that the page can explain it
NO_LTI = 'LTI is off: it needs the `lti` extra. In the checkout, run: pip install ".[lti]"'


def serve(
    folder: Path, port: int, announce: Callable[[str], None], course: Course, url: str, workers: int
) -> None:
    """Serve until interrupted. `announce` gets the link, once it works."""
    with Gradebook.open(folder, create=True) as book:
        if not book.assignments():  # or else it keeps the course that graded them
            remember(folder, course)
    token = secrets.token_urlsafe(32)
    app = create_app(folder, token)
    background = _add_lti(app, folder, course, url, workers)
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise UserError(f"Cannot listen on port {port}: {error.strerror}. Try --port 0.") from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=300,  # each slow upload holds one
        max_request_body_size=LARGEST_BODY,
        url_scheme=url.partition(":")[0] or "http",
    )
    sys.setswitchinterval(0.0005)  # a page waits this long for a busy thread, after every query
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    publisher = app.extensions["publisher"]
    try:
        publisher.request(folder)
        with background:
            announce(f"http://{LOOPBACK}:{listener.getsockname()[1]}/?token={token}")
            server.run()
    finally:
        server.close()
        publisher.close()


def _add_lti(
    app: Flask, folder: Path, course: Course, url: str, workers: int
) -> AbstractContextManager[object]:
    if importlib.util.find_spec("pylti1p3"):
        from autograder.web.lti.mount import mount

        return mount(app, folder, course, url, workers)
    app.add_url_rule(
        "/lti/<path:_>", "no_lti", lambda _: abort(501, NO_LTI), methods=["GET", "POST"]
    )
    logging.getLogger(__name__).warning(NO_LTI)
    return nullcontext()
