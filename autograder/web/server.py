"""Run the app on a production server, on this machine only."""

import logging
import secrets
import signal
import socket
from collections.abc import Callable
from pathlib import Path

from waitress import create_server

from autograder.errors import UserError
from autograder.gradebook.book import Gradebook
from autograder.web.app import create_app

LOOPBACK = "127.0.0.1"
THREADS = 8


def serve(folder: Path, port: int, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets the link, once it works."""
    Gradebook.open(folder, create=True).close()
    token = secrets.token_urlsafe(32)
    app = create_app(folder, token)
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise UserError(f"Cannot listen on port {port}: {error.strerror}. Try --port 0.") from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    largest = app.config["MAX_CONTENT_LENGTH"]
    server = create_server(app, sockets=[listener], threads=THREADS, max_request_body_size=largest)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    publisher = app.extensions["publisher"]
    try:
        publisher.request(folder)
        announce(f"http://{LOOPBACK}:{listener.getsockname()[1]}/?token={token}")
        server.run()
    finally:
        server.close()
        publisher.close()
