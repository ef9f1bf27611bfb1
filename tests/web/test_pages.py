import re

import pytest
from flask import Blueprint, g

from autograder.web.app import create_app
from autograder.web.blueprint import marking_blueprint
from autograder.web.visitor import Visitor
from tests import made_up
from tests.made_up import NAME, answer_of, hand_in, mark, verdict

CLASS = f"/assignments/{NAME}"
QUESTION = f"{CLASS}/questions/why_weight"


@pytest.fixture
def book(tmp_path):
    with made_up.gradebook(tmp_path / "grading") as book:
        hand_in(book, "ada", verdict(gini=0), name="Ada Lovelace")
        hand_in(book, "a/b?c#d", verdict(written="Another."))
        yield book


@pytest.fixture
def app(book):
    app = create_app(book.folder, "the-token")
    yield app
    app.extensions["publisher"].close()


@pytest.fixture
def client(app):
    client = app.test_client()
    home = client.get("/?token=the-token", follow_redirects=True)
    client.csrf = re.search(r'name="csrf" value="(.+?)"', home.text)[1]
    return client


def post(client, address, headers=None, **fields):
    return client.post(address, data={"csrf": client.csrf, **fields}, headers=headers)


def test_no_page_opens_without_the_token(app):
    client, values = app.test_client(), {"name": NAME, "question": "why_weight"}
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("local.")]
    assert len(rules) > 10
    for rule in rules:
        address = rule.build(values | {"attempt": 1, "answer": 1}, append_unknown=False)[1]
        for method in rule.methods - {"OPTIONS", "HEAD"}:
            assert client.open(f"{address}?token=wrong-é", method=method).status_code == 403


@pytest.mark.parametrize(
    ("fields", "site"), [({"csrf": ""}, "same-origin"), ({}, "cross-site"), ({}, "same-site")]
)
def test_a_forged_request_changes_nothing(client, book, fields, site):
    form = {
        "question": "",
        "score": "8",
        "reason": "Forged.",
        "version": "0",
        "name": "x",
        **fields,
    }
    for address in (f"{CLASS}/student?id=ada", "/name"):
        assert post(client, address, {"Sec-Fetch-Site": site}, **form).status_code == 403
    assert book.grade(NAME, "ada").score == 4


def test_every_link_leads_somewhere(client, book):
    mark(book, "ada", comment="Fine.")
    seen, waiting = set(), {"/"}
    while waiting:
        seen.add(address := waiting.pop())
        response = client.get(address, follow_redirects=True)
        assert response.status_code == 200, address
        links = re.findall(r'<a [^>]*href="(/[^"#]*)', response.text)
        waiting |= {link.replace("&amp;", "&") for link in links} - seen
    assert sum("/student?" in address for address in seen) >= 2


def test_names_are_not_on_the_marking_page_until_asked_for(client, book):
    address = f"{QUESTION}/{answer_of(book, 'ada').id}"
    assert not re.search(r"\bada\b", client.get(address).text, re.IGNORECASE)
    assert "Ada Lovelace" in client.get(f"{address}?names=1").text


def test_an_empty_form_is_not_a_zero(client, book):
    response = post(client, f"{QUESTION}/{answer_of(book, 'ada').id}", version=0)
    assert response.status_code == 400
    assert book.grade(NAME, "ada").status == "needs_marking"


@pytest.mark.parametrize(
    ("typed", "score"), [("1,5", 5.5), (" .5 ", 4.5), ("1,000", 4), ("nan", 4), ("-1", 4)]
)
def test_an_override_is_read_as_typed_or_refused_with_the_words_kept(client, book, typed, score):
    form = {"question": "gini", "score": typed, "reason": "My reason.", "version": 0}
    response = post(client, f"{CLASS}/student?id=ada", **form)
    assert book.grade(NAME, "ada").score == score
    assert response.status_code == 303 or "My reason." in response.text


def test_a_faulty_policy_is_shown_and_marking_goes_on(client, book):
    (book.folder / "policy.toml").write_text("attempt = 3")
    response = client.get(f"{CLASS}/")
    assert response.status_code == 200 and "last good policy" in response.text


def test_the_pages_can_be_mounted_again_for_another_gradebook(app, tmp_path):
    with made_up.gradebook(tmp_path / "second") as second:
        hand_in(second, "zed")
    for prefix in ("second", "unguarded"):
        mount = Blueprint(prefix, __name__, url_prefix=f"/{prefix}")
        mount.register_blueprint(marking_blueprint())
        if prefix == "second":
            mount.before_request(lambda: setattr(g, "visitor", Visitor(second.folder, "Al", "x")))
        app.register_blueprint(mount)
    text = app.test_client().get(f"/second{CLASS}/").text
    assert f"/second{CLASS}/student?id=zed" in text and "Lovelace" not in text
    assert app.test_client().get("/unguarded/").status_code == 403
