import time
from datetime import UTC, datetime

import pytest

from autograder.gradebook.book import Gradebook
from autograder.lms.canvas_api import client
from autograder.lms.canvas_api.push import only_push
from tests import sample
from tests.lms.canvas_stand_in import TOKEN, StandIn
from tests.lms.graded import FIVE, FOUR, SIX, UNMARKED, grade, run
from tests.submissions.build import contents, find, write, zipped

POSTED = {11: 6, 12: 5, 13: None, 14: None, 15: None}
COMMENTED = {11: 1, 12: 1, 13: 0, 14: 1, 15: 0}
NO_COMMENTS = dict.fromkeys(COMMENTED, 0)


class Course(StandIn):
    def __init__(self, out):
        super().__init__()
        self.out, self.pulled = out, out / "warm-up/submissions"
        for user, name in zip(POSTED, ("L, Ada", "李, 明", "P, Bo", "Y, Cy", "A, Al"), strict=True):
            self.enrol(user, name)
        self.hand_in(11, {"hw.ipynb": FOUR})
        self.hand_in(11, {"../../hw.ipynb": SIX, "notes.pdf": b"%PDF"}, late=True)
        self.hand_in(12, {"hw.zip": zipped({"hw.ipynb": FIVE})})
        self.hand_in(13, {"hw.ipynb": UNMARKED})
        self.hand_in(14, {})

    def run(self, command, *options, fails=False, url=None, token=TOKEN, **more):
        where = ("--out", self.out, "--course", sample.COURSE.root)
        arguments = ("canvas", command, "warm-up", url or self.url, *where, *options)
        result = run(*arguments, env={"CANVAS_TOKEN": token}, **more)
        assert result.exit_code == fails, result.output
        assert TOKEN not in result.output and "verifier" not in result.output
        return result.output

    def graded(self, policy=None):
        self.run("pull")
        grade(self.out, self.pulled, policy=policy)

    def count(self, *endpoints):
        return sum(endpoint in endpoints for _, endpoint, _ in self.seen)


@pytest.fixture
def canvas(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "FIRST_PAUSE", 0.001)
    course = Course(tmp_path / "grading")
    yield course
    course.close()
    assert not [seen for seen in course.seen if seen[0] == "storage" and seen[2]]


def test_pull_fetches_each_attempt_once_under_names_of_its_own(canvas):
    assert "5 attempts by 4 students; 5 new files" in canvas.run("pull")
    found = find(canvas.pulled)
    assert contents(found) == {"11": [SIX], "12": [FIVE], "13": [UNMARKED], "14": []}
    assert [(one.submitted_at, one.late) for one in found[:2]] == [
        (datetime(2026, 3, 1, 14, 5, 9, tzinfo=UTC), False),
        (datetime(2026, 3, 2, 14, 5, 9, tzinfo=UTC), True),
    ]
    assert "text or a link" in found[-1].problem
    assert not list(canvas.out.parent.rglob("hw*"))
    assert "0 new files" in canvas.run("pull")


def test_a_failed_download_leaves_no_earlier_attempt_to_count(canvas):
    canvas.before["stored"] = [lambda: None, lambda: ("", 404)]
    assert "L, Ada (11)" in canvas.run("pull", fails=True)
    assert "11" not in contents(find(canvas.pulled))
    canvas.run("pull")
    assert contents(find(canvas.pulled))["11"] == [SIX]


def test_pull_keeps_out_of_a_folder_that_is_not_its_own(canvas, tmp_path):
    write(tmp_path / "thesis.txt", "mine")
    assert "something other" in canvas.run("pull", "--into", tmp_path, fails=True)


def test_push_shows_and_asks_first(canvas):
    canvas.graded()
    said = canvas.run("push", input="n\n", fails=True)
    assert "L, Ada (11): no grade -> 6, with feedback" in said
    assert "still to be marked" in said
    canvas.run("push", "--dry-run")
    assert not canvas.count("update_grades", "ticket", "comment")
    canvas.run("push", input="y\n")
    assert canvas.scores() == POSTED


@pytest.mark.parametrize("redirects", [False, True])
def test_pushing_twice_posts_nothing_twice(canvas, redirects):
    canvas.upload_redirects = redirects
    canvas.graded()
    canvas.run("push", "--yes")
    assert (canvas.scores(), canvas.comments()) == (POSTED, COMMENTED)
    assert "went wrong" in canvas.submissions[12]["submission_comments"][0]["pages"][0]
    canvas.seen.clear()
    assert "0 to change" in canvas.run("push", "--yes")
    assert not canvas.count("update_grades", "ticket", "comment")


def test_an_override_is_posted_for_that_student_alone(canvas):
    canvas.graded()
    canvas.run("push", "--yes")
    with Gradebook.open(canvas.out) as book:
        book.adjust("warm-up", "12", who="test", score=7.5, reason="Appeal")
    assert "5 -> 7.5" in canvas.run("push", "--yes")
    assert (canvas.scores(), canvas.comments()) == (POSTED | {12: 7.5}, COMMENTED | {12: 2})


def test_both_kinds_of_throttling_and_server_errors_are_waited_out(canvas):
    old, new = (lambda: ("403 Forbidden (Rate Limit Exceeded)", 403)), (lambda: ("", 429))
    for endpoint in ("listing", "download", "update_grades", "comment"):
        canvas.before[endpoint] = [old, new]
    canvas.before["progress"] = [lambda: ("", 503)]
    canvas.graded()
    canvas.run("push", "--yes")
    assert (canvas.scores(), canvas.comments()) == (POSTED, COMMENTED)


def test_a_timeout_is_retried_and_then_given_up(canvas, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT", 0.05)
    canvas.before["assignment"] = [lambda: time.sleep(1)] * client.TRIES
    assert "timed out" in canvas.run("pull", fails=True)


def test_a_comment_whose_answer_is_lost_is_not_sent_again(canvas):
    canvas.graded()
    canvas.after["comment"] = [lambda: ("", 504)]
    canvas.run("push", "--yes")
    assert canvas.comments() == COMMENTED


def test_a_comment_that_fails_is_posted_by_the_next_push(canvas):
    canvas.graded()
    canvas.before["comment"] = [lambda: ({"errors": f"bad {TOKEN}"}, 400)]
    assert "Posted for 2 of 3" in canvas.run("push", "--yes", fails=True)
    canvas.run("push", "--yes")
    assert canvas.comments() == COMMENTED


def test_a_job_that_fails_half_way(canvas):
    canvas.graded()
    canvas.job_fails_for = {12}
    assert "Couldn't find User(s) '12'" in canvas.run("push", "--yes", fails=True)
    assert (canvas.scores(), canvas.comments()) == (POSTED | {12: None}, COMMENTED | {12: 0})
    canvas.job_fails_for = set()
    canvas.run("push", "--yes")
    assert (canvas.scores(), canvas.comments()) == (POSTED, COMMENTED)


def test_what_canvas_knows_and_we_do_not_is_left_alone(canvas):
    canvas.graded()
    canvas.hand_in(11, {"hw.ipynb": FIVE})
    canvas.hand_in(15, {"hw.ipynb": FIVE})
    canvas.submissions[12]["excused"] = True
    canvas.enrol(16, "Absent, Di")
    canvas.enrol(17, "Byhand, Ed", score=3, entered_score=3)
    said = canvas.run("push", "--yes", "--zero-missing")
    assert canvas.scores() == {11: None, 12: "EX", 13: None, 14: None, 15: None, 16: 0, 17: 3}
    assert "pull and grade again" in said


def test_scaling_excusals_and_canvass_own_late_policy(canvas):
    canvas.assignment["points_possible"] = 100
    canvas.submissions[11]["points_deducted"] = 10
    canvas.graded('[assignments.warm-up]\nexcused = ["12"]\n')
    canvas.run("push", "--yes")
    assert canvas.scores() == POSTED | {11: 65, 12: "EX"}
    assert "0 to change" in canvas.run("push")


def test_lateness_is_not_charged_twice(canvas):
    canvas.submissions[11]["points_deducted"] = 1
    canvas.graded("[assignments.warm-up]\nlate_percent_per_day = 25\n")
    assert "lateness twice" in canvas.run("push", "--yes")
    assert canvas.scores()[11] is None


@pytest.mark.parametrize("other", [12, 13])
def test_one_members_score_does_not_overwrite_anothers(canvas, other):
    canvas.assignment["group_category_id"] = 5
    canvas.submissions[13].update(score=8, entered_score=8)
    for user in (11, other):
        canvas.submissions[user]["group"] = {"id": 3, "name": "Team 3"}
    canvas.graded()
    assert "scores differ within their group" in canvas.run("push", "--yes")
    assert (canvas.scores()[11], canvas.scores()[13]) == (None, 8)


def test_grades_from_a_downloaded_zip(canvas, tmp_path):
    upload = canvas.submissions[12]["attachments"][0]["id"]
    files = {f"李明_12_{upload}_hw.ipynb": FIVE, "lada_11_900_hw.ipynb": FOUR}
    grade(canvas.out, write(tmp_path / "submissions.zip", zipped(files)))
    canvas.run("push", "--yes")
    assert canvas.scores() == POSTED | {11: None}


def test_a_link_to_another_host_is_not_followed(canvas):
    canvas.before["listing"] = [lambda: ([], 200, {"Link": f'<{canvas.storage}/x>; rel="next"'})]
    assert "another host" in canvas.run("pull", fails=True)
    assert all(host == "canvas" for host, *_ in canvas.seen)


def test_mistakes_are_named(canvas):
    canvas.graded()
    assert "Set CANVAS_TOKEN" in canvas.run("pull", token="", fails=True)
    assert "refused the token" in canvas.run("pull", token="old", fails=True)
    assert "assignment's page" in canvas.run("pull", url=canvas.host, fails=True)
    assert "404" in canvas.run("pull", url=canvas.url + "9", fails=True)
    assert "https://" in canvas.run("pull", url=canvas.url.replace("http", "ftp"), fails=True)
    with Gradebook.open(canvas.out) as book, only_push(book):
        assert "Another push" in canvas.run("push", "--yes", fails=True)
    canvas.assignment["published"] = False
    assert "Publish" in canvas.run("push", "--yes", fails=True)
    assert canvas.comments() == NO_COMMENTS
