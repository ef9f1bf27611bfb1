"""Scores and rosters, against an LMS that fails in the ways that real ones do."""

import time

import psutil

from tests import sample
from tests.lti.driving import Server, User, eventually, words, write_course
from tests.lti.lms import INSTRUCTOR, TEACHER, Lms


def released(user, **scores):
    """The instructor of a class with these totals, which have just been released."""
    for name in scores:
        user(name).launch()
    tess = user(TEACHER).launch()
    for name, score in scores.items():
        tess.override(name, score)
    tess.act("release")
    return tess


def shows(tess, text):
    return eventually(lambda: text in words(tess.desk()))


def test_changes_are_sent_again_and_never_in_the_same_second(user, lms):
    tess = released(user, ada=0, ben=5)
    shows(tess, "2 in the LMS")
    score = lms.scores["c1-warm-up", "ada"]
    assert (score["scoreGiven"], score["scoreMaximum"]) == (0, 8)
    assert (score["activityProgress"], score["gradingProgress"]) == ("Completed", "FullyGraded")
    assert score["https://canvas.instructure.com/lti/submission"] == {"new_submission": False}
    for total in (1, 2, 3, 4):
        tess.override("ada", total)
    eventually(lambda: lms.score("c1", "ada") == 4)
    assert not lms.stale
    assert [one["userId"] for one in lms.posted].count("ben") == 1
    assert len(lms.tokens) == 1
    tess.set_policy('[assignments.warm-up]\nexcused = ["ada"]')
    eventually(lambda: lms.score("c1", "ada") is None)


def test_a_score_waits_for_its_marking(user, lms):
    user("ada").launch().hand_in(sample.solved())
    tess = released(user, ben=1)
    shows(tess, "1 in the LMS 1 to be sent when marking")
    assert lms.score("c1", "ada") is None
    tess.override("ada", 1.5, "why_weight")
    assert eventually(lambda: lms.score("c1", "ada")) == 7.5


def test_an_outage_is_waited_out_and_only_the_newest_score_follows(user, lms):
    times = []
    lms.interfere = lambda _: times.append(time.monotonic()) or ("", 503)
    tess = released(user, ada=3)
    shows(tess, "Scores are held up")
    tess.override("ada", 7)
    eventually(lambda: len(times) == 2)
    lms.interfere = lambda _: times.append(time.monotonic())
    assert eventually(lambda: lms.score("c1", "ada")) == 7
    assert times[1] - times[0] >= 2
    assert times[2] - times[1] >= 4


def test_a_score_whose_reply_was_lost_is_put_right(user, lms):
    def keep_but_fail(score):
        lms.scores["c1-warm-up", "ada"] = score
        return "", 504

    tess = released(user, ada=3)
    shows(tess, "1 in the LMS")
    lms.interfere = keep_but_fail
    tess.override("ada", 7)
    shows(tess, "504")
    tess.override("ada", 3)
    lms.interfere = lambda _: None
    eventually(lambda: lms.score("c1", "ada") == 3)


def test_a_refusal_is_shown_and_holds_up_no_one_else(user, lms):
    answers = {
        "ada": ({"error": "still unpublished"}, 422),
        "ben": ("", 302, {"Location": "/keys"}),
    }
    lms.interfere = lambda score: answers.get(score["userId"])
    tess = released(user, ada=1, ben=2, cy=3)
    shows(tess, "1 in the LMS 2 refused")
    assert "still unpublished" in words(tess.desk())
    answers.clear()
    tess.act("send")
    shows(tess, "3 in the LMS")


def test_a_revoked_token_is_replaced(user, lms):
    refusals = [("", 401)]
    lms.interfere = lambda _: refusals and refusals.pop()
    shows(released(user, ada=1), "1 in the LMS")
    assert len(lms.tokens) == 2


def test_registrations_with_one_issuer_have_their_own_tokens(user, lms, server):
    shows(released(user, ada=1), "1 in the LMS")
    with Lms("second-client", lms.url, "second") as sibling:
        server.trust(sibling, "second-client")
        shows(released(lambda name: User(sibling, name, "c1"), ada=2), "1 in the LMS")
    assert (lms.score("c1", "ada"), sibling.score("c1", "ada"), len(sibling.posted)) == (1, 2, 1)


def test_a_link_with_no_column_gets_one(user, lms):
    lms.enrol("c1", "ada", "ben")
    tess = user(TEACHER).launch(column=False)
    shows(tess, "2 students")
    tess.override("ada", 4)
    tess.override("ben", 5)
    tess.act("release")
    shows(tess, "2 in the LMS")
    assert [(c["resourceLinkId"], c["scoreMaximum"]) for c in lms.made_columns] == [
        ("c1-warm-up", 8)
    ]
    assert lms.scores["made", "ben"]["scoreGiven"] == 5


def test_the_roster_has_every_page_and_only_active_students(user, lms):
    lms.enrol("c1", "ada", "ben", "cy")
    lms.enrol("c1", "gone", status="Inactive")
    lms.enrol("c1", TEACHER, roles=[INSTRUCTOR])
    lms.enrol("c1", "twin", email="ada@example.edu", name="Ada Example", lis_person_sourcedid="ben")
    tess = user(TEACHER).launch()
    shows(tess, "4 students")
    for name in ("ada", "twin", "cy"):
        user(name).launch().hand_in(sample.solved())
    lms.members["c1"] = [one for one in lms.members["c1"] if one["user_id"] not in ("ben", "cy")]
    tess.act("roster")
    shows(tess, "3 students")
    rows = tess.get(f"{tess.home}grades.csv").text.splitlines()[1:]
    assert [row.split(",")[:2] for row in rows] == [
        [name, "needs_marking"] for name in ("ada", "cy", "twin")
    ]


def test_work_from_someone_dropped_from_the_list_stays_theirs(user, lms):
    lms.enrol("c1", "ada", "ben")
    ada, tess = user("ada").launch(), user(TEACHER).launch()
    shows(tess, "2 students")
    lms.members["c1"] = []
    lms.enrol("c1", "namesake", name="Ada Example")
    tess.act("roster")
    shows(tess, "1 student.")
    ada.hand_in(sample.solved())
    tess.override("ada", 8)
    tess.act("release")
    shows(tess, "1 in the LMS")
    assert (lms.score("c1", "ada"), lms.score("c1", "namesake")) == (8, None)


def test_a_grading_process_that_dies_costs_only_time(user, server):
    def workers():
        children = psutil.Process(server.process.pid).children()
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    ada, tess = user("ada").launch(), user(TEACHER).launch()
    ada.hand_in(sample.solved())
    (worker,) = workers()
    assert worker.nice() > psutil.Process(server.process.pid).nice()
    receipt = ada.upload(sample.solved(prices="import time; time.sleep(2)")).url
    time.sleep(0.5)
    worker.kill()
    shows(tess, "The grader failed on 1")
    eventually(lambda: "Public checks" in words(ada.get(receipt)))
    assert "The grader failed" not in words(tess.desk())


def test_after_a_kill_both_queues_finish_and_a_regrade_is_sent(tmp_path):
    course = write_course(tmp_path / "course")
    with Server(tmp_path / "out", course) as server, Lms() as lms:
        server.trust(lms)
        lms.interfere = lambda _: ("", 503)
        ada, tess = User(lms, "ada", "c1").launch(), User(lms, TEACHER, "c1").launch()
        tess.set_policy('[assignments.warm-up]\ndrop = ["why_weight"]')
        assert "being graded" in words(ada.upload(sample.solved()))
        released(lambda name: User(lms, name, "c1"), ben=2)
        eventually(lambda: lms.posted)
        server.kill()
        lms.interfere = lambda _: None
        server.start()
        eventually(lambda: (lms.score("c1", "ada"), lms.score("c1", "ben")) == (6, 2))
        assert "Your grade 6 of 6" in words(ada.get(ada.home))

        server.kill()
        test = course / "solutions" / "warm-up" / "tests" / "gini.py"
        test.write_text(test.read_text().replace("points = 2", "points = 3"))
        server.start()
        assert "1 attempt graded before the tests" in words(tess.desk())
        assert lms.score("c1", "ada") == 6
        tess.act("regrade")
        eventually(lambda: lms.score("c1", "ada") == 7)
