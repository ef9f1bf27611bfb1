"""Who gets in, and where."""

import time

import jwt
import pytest
import requests

from tests import sample
from tests.lti.driving import Server, User, eventually, words
from tests.lti.lms import INSTRUCTOR, LEARNER, ROLE, SPEC, TEACHER, Lms, key_pair


def resigned(form, key="first", algorithm="RS256", **changes):
    """The same launch with other claims. None takes a claim out."""
    body = jwt.decode(form["id_token"], options={"verify_signature": False}) | changes
    body = {name: value for name, value in body.items() if value is not None}
    secret = {"RS256": key_pair(key)[0], "HS256": "s" * 32, "none": None}[algorithm]
    header = {"kid": jwt.get_unverified_header(form["id_token"])["kid"]}
    return form | {"id_token": jwt.encode(body, secret, algorithm, header)}


BAD_LAUNCHES = {
    "another key": ({"key": "second"}, "Signature verification failed"),
    "unsigned": ({"algorithm": "none"}, "RS256"),
    "a shared secret": ({"algorithm": "HS256"}, "RS256"),
    "expired": ({"exp": 1_000_000}, "expired"),
    "no expiry": ({"exp": None}, "exp"),
    "issued long ago": ({"iat": 1_000_000}, "too old"),
    "another audience": ({"aud": "someone-else"}, "not registered"),
    "no audience": ({"aud": None}, "refused"),
    "another party": ({"azp": "someone-else"}, "another tool"),
    "another issuer": ({"iss": "https://elsewhere.example"}, "not registered"),
    "another nonce": ({"nonce": "0" * 64}, "nonce"),
    "another deployment": ({f"{SPEC}lti/claim/deployment_id": "9"}, "deployment"),
    "nobody": ({"sub": None}, "sub"),
    "no course": ({f"{SPEC}lti/claim/context": None}, "inside a course"),
    "an older version": ({f"{SPEC}lti/claim/version": "1.1"}, "version"),
    "a malformed link": ({f"{SPEC}lti/claim/resource_link": []}, "malformed"),
}


@pytest.mark.parametrize(("changes", "says"), BAD_LAUNCHES.values(), ids=BAD_LAUNCHES)
def test_a_bad_launch_is_refused(user, changes, says):
    ada = user("ada")
    reply = ada.finish(resigned(ada.begin(), **changes))
    assert reply.status_code == 403
    assert says in words(reply)
    assert not ada.cookies


def test_audiences_and_a_fast_clock(user, lms):
    ada, ours = user("ada"), lms.registration.get_client_id()
    assert ada.finish(resigned(ada.begin(), aud=[ours], iat=int(time.time()) + 20)).ok
    assert ada.finish(resigned(ada.begin(), aud=[ours, "other"])).status_code == 403


@pytest.mark.parametrize("token", ["", "x", "a.b.c", "W10.W10.W10", "e30.e30.e30", "é.é.é"])
def test_rubbish_for_a_token_is_refused(user, token):
    ada = user("ada")
    assert ada.finish(ada.begin() | {"id_token": token}).status_code == 403


def test_a_launch_works_once_and_only_in_its_own_browser(user):
    ada, eve = user("ada"), user("eve")
    form, cookies = ada.begin(), ada.cookies.copy()
    assert "another browser" in words(eve.finish(form))
    assert "nonce" in words(eve.finish(eve.begin() | {"id_token": form["id_token"]}))
    assert ada.finish(form).ok
    eve.cookies = cookies
    replay = eve.finish(form)
    assert replay.status_code == 403
    assert "used before" in words(replay)


def test_with_no_platform_the_keys_are_served_and_launches_refused(tmp_path, course_root):
    with Server(tmp_path, course_root) as server, Lms() as lms:
        lms.install(server.url)
        (key,) = requests.get(f"{server.url}/lti/jwks").json()["keys"]
        assert set(key) == {"kty", "kid", "n", "e", "alg", "use"}
        assert requests.get(lms.login_url("ada", "c1", {})).status_code == 403
        assert requests.get(f"{server.url}/lti/login").status_code == 403
        assert requests.post(f"{server.url}/lti/launch").status_code == 403
        assert (tmp_path / "lti" / "private-key.pem").stat().st_mode & 0o077 == 0


def test_a_platform_may_change_its_key(user, lms):
    ada = user("ada").launch()
    lms.use_key("second")
    eventually(lambda: time.sleep(1) or ada.finish(ada.begin()).ok)


@pytest.mark.parametrize(
    ("roles", "lands"),
    [
        ([LEARNER, f"{ROLE}institution/person#Instructor"], "/work/"),
        ([LEARNER, f"{ROLE}system/person#Administrator"], "/work/"),
        ([f"{ROLE}membership/Instructor#TeachingAssistant"], "/staff/marking/"),
        ([f"{ROLE}membership/Learner#Instructor"], "/work/"),
        (["Instructor"], "/staff/marking/"),
        ([f"{ROLE}institution/person#Instructor"], None),
        ([f"{ROLE}membership#Mentor"], None),
        ([], None),
    ],
)
def test_only_roles_in_the_course_count(user, roles, lands):
    sam = user("sam")
    reply = sam.finish(sam.begin(roles=roles))
    assert (reply.ok and lands in reply.url) if lands else reply.status_code == 403


def test_a_student_reaches_nothing_but_their_own(user, server):
    ada, ben = user("ada").launch(), user("ben").launch()
    user(TEACHER).launch("other")
    receipt = ada.upload(sample.solved()).url
    assert ada.get(f"{receipt}.ipynb").content == sample.solved()
    assert [ben.get(url).status_code for url in (receipt, f"{receipt}.ipynb")] == [404, 404]
    marking = "staff/marking/assignments/warm-up"
    closed = ["staff/", "staff/policy", f"{marking}/", f"{marking}/grades.csv"]
    closed += [f"{marking}/attempts/1.ipynb", "work/other/", "work/other/handout.zip"]
    assert {ben.get(f"{ben.root}/{path}").status_code for path in closed} == {403}
    release = {"csrf": ben.csrf, "action": "release", "name": "warm-up"}
    assert ben.post(f"{ben.root}/staff/", release).status_code == 403
    assert ben.get(server.url).status_code == 403
    assert ben.finish(ben.begin(None)).status_code == 403
    assert requests.get(receipt).status_code == 403


def test_courses_deployments_and_platforms_are_kept_apart(user, lms, server):
    ada = user("ada").launch()
    ada.upload(sample.solved())
    with (
        Lms("client-2", lms.url, "second") as sibling,
        Lms(lms.registration.get_client_id()) as other,
    ):
        server.trust(sibling, "sibling")
        server.trust(other, "other")
        elsewhere = {f"{SPEC}lti/claim/deployment_id": "deployment-2"}
        strangers = [
            user("ada", "c2").launch(roles=[INSTRUCTOR]),
            user("ada").launch(roles=[INSTRUCTOR], claims=elsewhere),
            User(sibling, "ada", "c1").launch(roles=[INSTRUCTOR]),
            User(other, "ada", "c1").launch(roles=[INSTRUCTOR]),
        ]
    for stranger in strangers:
        assert "No one matches" in words(stranger.page)
        (cookie,) = stranger.cookies
        moved = {f"lti-course-{ada.key}": cookie.value}
        for url in (ada.home, f"{ada.root}/staff/"):
            assert stranger.get(url, cookies=moved).status_code == 403


def test_the_next_person_at_a_computer_signs_the_last_one_out(user):
    browser = user(TEACHER).launch()
    desk = browser.desk().url
    browser.name, browser.course = "ada", "c2"
    assert browser.launch().get(desk).status_code == 403


def test_forms_need_their_token_and_pages_their_own_frame(user, lms):
    ada, tess = user("ada").launch(), user(TEACHER).launch()
    for page in (ada.page, tess.page):
        assert page.headers["Content-Security-Policy"].endswith(f"frame-ancestors {lms.url}")
    assert ada.post(ada.home, files={"notebook": sample.solved()}).status_code == 403
    assert tess.post(tess.desk().url, {"action": "release", "name": "warm-up"}).status_code == 403


def test_removing_a_platform_ends_its_sessions(user, lms, server):
    ada = user("ada").launch()
    (server.out / "lti" / "platforms" / f"{lms.registration.get_client_id()}.toml").unlink()
    assert ada.get(ada.home).status_code == 403


def test_names_stay_text(user):
    name = {"name": "<script>x</script>\ud800", f"{SPEC}lti/claim/context": {"id": "<b>"}}
    ada, tess = user("ada").launch(claims=name), user(TEACHER).launch(claims=name)
    receipt = ada.upload(sample.solved(), "<script>y.ipynb")
    for page in (receipt, tess.page, tess.desk(), tess.get(f"{tess.root}/staff/policy")):
        assert page.ok
        assert "<script>" not in page.text
