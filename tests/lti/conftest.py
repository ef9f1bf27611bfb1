import secrets

import pytest

from tests.lti.driving import Server, User, write_course
from tests.lti.lms import Lms


@pytest.fixture(scope="session")
def course_root(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def server(tmp_path_factory, course_root):
    with Server(tmp_path_factory.mktemp("served"), course_root) as server:
        yield server


@pytest.fixture
def lms(server):
    """A platform of its own keeps each test's courses apart, on the one server."""
    name = secrets.token_hex(4)
    with Lms(client_id=name) as lms:
        server.trust(lms, name)
        yield lms
        (server.out / "lti" / "platforms" / f"{name}.toml").unlink(missing_ok=True)


@pytest.fixture
def user(lms):
    return lambda name, course="c1": User(lms, name, course)
