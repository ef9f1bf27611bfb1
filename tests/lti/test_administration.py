"""Registration, status and backup."""

import os
import subprocess
import sys

import pytest
import requests
from click.testing import CliRunner

from autograder.cli.main import main
from autograder.web.lti.platforms import Platforms
from tests import sample
from tests.lti.driving import Server, User, words
from tests.lti.lms import SPEC, Lms


def lti(out, *arguments):
    return CliRunner().invoke(main, ["lti", *map(str, arguments), "--out", str(out)])


def register(link, lms, token="registration-token"):
    given = {"openid_configuration": f"{lms.url}/openid", "registration_token": token}
    return requests.get(link, given)


def test_a_registration_link_works_once(server):
    link = lti(server.out, "link", server.url).output.split()[-1]
    with Lms("dynamic") as lms, Lms("late") as late:
        assert "Paste this link" in words(requests.get(link))
        assert not register(f"{link}x", lms).ok
        assert "401" in words(register(link, lms, "wrong"))
        assert "is registered" in words(register(link, lms))
        assert "has been used" in words(register(link, late))
        assert late.registered is None
        assert lms.registered["redirect_uris"] == [f"{server.url}/lti/launch"]
        (message,) = lms.registered[f"{SPEC}lti-tool-configuration"]["messages"]
        assert message["placements"] == ["assignment_selection"]
        lms.install(server.url)
        User(lms, "ada", "c1").launch()
        again = lti(server.out, "link", server.url).output.split()[-1]
        assert "registered already" in words(register(again, lms))
        for invitation in (server.out / "lti" / "invitations").iterdir():
            os.utime(invitation, (0, 0))
        assert "has run out" in words(register(again, late))


@pytest.mark.parametrize("url", ["grader.example", "http://grader.example", "https://a.example/b"])
def test_the_public_address_must_be_an_https_site(tmp_path, url):
    result = lti(tmp_path, "link", url)
    assert result.exit_code == 1
    assert "https://" in result.output


GOOD = """issuer = "https://lms.example"
client_id = 10000000000042
login_url = "https://lms.example/login"
token_url = "https://lms.example/token"
keys_url = "https://lms.example/keys"
deployments = 3
"""


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (GOOD.replace("keys_url", "key_url"), "Did you mean `keys_url`"),
        (GOOD.replace("issuer", "# issuer"), "`issuer` is missing"),
        (GOOD.replace("https://lms.example/token", "http://lms.example/token"), "https://"),
        (GOOD.replace('"', ""), "line 1"),
        (GOOD + "frames = [true]", "in quotes"),
    ],
)
def test_a_faulty_platform_file_is_named(tmp_path, text, says):
    platforms = Platforms(tmp_path / "lti")
    (platforms.folder / "a.toml").write_text(text)
    (platforms.folder / "b.toml").write_text(GOOD, encoding="utf-8-sig", newline="\r\n")
    result = lti(tmp_path, "status")
    assert result.exit_code == 1
    assert "a.toml is not in use" in result.output
    assert says in result.output
    assert platforms.find("https://lms.example", "10000000000042").deployments == ("3",)


def test_a_backup_taken_while_serving_can_be_served(user, server, tmp_path):
    ada = user("ada").launch()
    receipt = ada.hand_in(sample.solved()).url
    assert lti(server.out, "backup", tmp_path / "copy").exit_code == 0
    assert "exists" in lti(server.out, "backup", tmp_path / "copy").output
    status = lti(tmp_path / "copy", "status").output
    assert f"{ada.key}\n  warm-up: 0 to grade, 0 grader errors; not released" in status
    with Server(tmp_path / "copy", course=None) as restored:
        there = receipt.replace(server.url, restored.url)
        assert "Public checks" in words(ada.get(there))
        assert ada.get(f"{there}.ipynb").content == sample.solved()


def test_the_command_line_grades_an_lms_course_with_the_servers_own_course(user, server):
    ada = user("ada").launch()
    ada.hand_in(sample.solved())
    out = server.out / "lti" / "courses" / ada.key
    result = CliRunner().invoke(main, ["grade", "warm-up", "--out", str(out)])
    assert "No notebook needed judging" in result.output


def test_without_the_extra_marking_is_served_and_the_extra_named(tmp_path):
    code = (
        "import sys; sys.modules['pylti1p3'] = None; from autograder.cli.main import main; main()"
    )
    command = [sys.executable, "-c", code, "serve", "--out", tmp_path, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(line.strip() for line in server.stdout if line.startswith("http"))
            assert "Assignments" in words(requests.get(link))
            assert "lti extra" in words(requests.get(link.replace("?", "lti/jwks?")))
        finally:
            server.terminate()
