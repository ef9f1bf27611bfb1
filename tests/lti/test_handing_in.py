"""A student's side, with the real judge."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.gradebook.book import Gradebook
from autograder.web.lti import uploads
from tests import sample
from tests.lti.driving import eventually, words
from tests.lti.lms import TEACHER

TWO_CLASSES = "def gini(p):\n    return 2 * p[0] * (1 - p[0])"


def rules(**settings):
    lines = "".join(f"{key} = {value}\n" for key, value in settings.items())
    return f'timezone = "UTC"\nlate_percent_per_day = 25\n[assignments.warm-up]\n{lines}'


def hours(count):
    return f"{datetime.now(UTC) + timedelta(hours=count):%Y-%m-%d %H:%M:%S}"


def attempts(server, student, name="warm-up"):
    with Gradebook.open(server.out / "lti" / "courses" / student.key) as book:
        return book.attempts.of(name, student.name)


def test_before_release_a_hidden_failure_looks_just_like_a_right_answer(user, lms):
    ada, ben = user("ada").launch(), user("ben").launch()
    right, wrong = ada.hand_in(sample.solved()), ben.hand_in(sample.solved(gini=TWO_CLASSES))
    checks = [page.text.partition("Public checks")[2] for page in (right, wrong)]
    assert checks[0] == checks[1]
    assert "the worked example" in checks[0]
    assert "any number of classes" not in checks[0]
    assert "Your grade" not in words(ben.get(ben.home))
    assert ben.get(f"{ben.home}feedback").status_code == 403
    tess = user(TEACHER).launch()
    tess.override("ben", 2, "why_weight")
    assert not lms.posted
    tess.act("release")
    assert "Your grade 6 of 8" in words(ben.get(ben.home))
    assert "two classes only" in words(ben.get(f"{ben.home}feedback"))
    assert "have been released" in words(ben.upload(sample.solved()))
    tess.act("withhold")
    assert ben.get(f"{ben.home}feedback").status_code == 403
    assert ben.upload(sample.solved()).ok


def test_a_failing_cell_is_shown_and_cannot_read_the_key(user, server):
    key = server.out / "lti" / "private-key.pem"
    receipt = user("ada").launch().hand_in(sample.solved(gini=f"1 / open({str(key)!r}).read()"))
    assert "Cells that failed" in words(receipt)
    assert "PermissionError" in words(receipt)


def test_a_wrong_file_is_refused_with_the_reason_and_uses_no_attempt(user, server):
    ada = user("ada").launch()
    user(TEACHER).launch().set_policy(rules(max_attempts=1))
    for content, says in [
        (b"%PDF-1.7", "It is a PDF"),
        (b"", "The file is empty"),
        (sample.solved()[:900], "cut short"),
        (sample.blank(), "no answers in it"),
        (handout.notebook_bytes(sample.COURSE.assignment("other")), "for other, not for warm-up"),
        (b" " * (uploads.MAX_BYTES + 1), "limit of 20 MB"),
        (b" " * (uploads.MAX_BYTES + 2_000_000), "limit of 20 MB"),
    ]:
        reply = ada.upload(content)
        assert not reply.ok
        assert says in words(reply)
        assert "0 of 1 attempt used" in words(reply)
    receipt = ada.upload(sample.solved())
    assert ada.upload(sample.solved()).url == receipt.url
    assert "your one attempt" in words(ada.upload(sample.solved(why_weight="Again.")))
    assert ada.upload(sample.solved()).status_code == 429
    assert len(attempts(server, ada)) == 1
    assert user("ben").launch().upload(sample.solved()).ok


def test_uploads_at_once_cannot_pass_the_limit(user, server):
    ada = user("ada").launch()
    user(TEACHER).launch().set_policy(rules(max_attempts=2))
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda n: ada.upload(sample.solved(why_weight=str(n))), range(6)))
    assert sum(reply.ok for reply in replies) == len(attempts(server, ada)) == 2


def test_deadlines_and_extensions(user, lms):
    ada, ben, cy = (user(name).launch() for name in ("ada", "ben", "cy"))
    tess = user(TEACHER).launch()
    tess.set_policy(rules(due=hours(-2), closes=hours(1)))
    assert "1 day late, which costs 25%" in words(ada.get(ada.home))
    assert "1 day late" in words(ada.hand_in(sample.solved()))
    extension = f'{{ "ben@example.edu" = {hours(5)} }}'
    tess.set_policy(rules(due=hours(-2), closes=hours(-1), extensions=extension))
    assert "has closed" in words(cy.upload(sample.solved()))
    tess.act("release")
    assert "late" not in words(ben.hand_in(sample.solved()))
    tess.override("ben", 2, "why_weight")
    assert ben.get(f"{ben.home}feedback").status_code == 403
    assert "1 held back until an extension ends" in words(tess.desk())
    assert lms.score("c1", "ben") is None
    tess.set_policy(rules(due=hours(-2)))
    assert eventually(lambda: lms.score("c1", "ben")) == 6


def test_the_history_names_who_changed_the_policy(user, server):
    user("ada").launch()
    tess = user(TEACHER).launch()
    tess.set_policy('[assignments.warm-up]\nexcused = ["ada"]')
    with Gradebook.open(server.out / "lti" / "courses" / tess.key) as book:
        change = book.history("warm-up", "ada")[-1]
    assert (change.who, change.why) == ("Tess Example", "The policy changed: excused")


def test_an_address_that_only_a_launch_gives_can_have_an_extension(user, lms):
    lms.enrol("c1", "ben", email="")
    tess = user(TEACHER).launch()
    eventually(lambda: "1 student." in words(tess.desk()))
    tess.set_policy(rules(closes=hours(-1), extensions=f'{{ "ben@example.edu" = {hours(5)} }}'))
    assert user("ben").launch().upload(sample.solved()).ok


def test_code_can_be_compared_without_the_command_line(user):
    user("ada").launch().hand_in(sample.solved())
    tess = user(TEACHER).launch()
    assert tess.post(f"{tess.home}similarity", {"csrf": tess.csrf}).ok


def test_a_faulty_policy_is_not_saved(user):
    tess = user(TEACHER).launch()
    for text, says in [
        ("max_atempts = 2", "Did you mean max_attempts"),
        ("[assignments.warmup]", "no assignment warmup"),
        ('[assignments.other]\ndrop = ["gini"]', "other has no gini"),
    ]:
        assert says in words(tess.set_policy(text))
    assert "The rules of this course" in tess.get(f"{tess.root}/staff/policy").text
    assert "not on the roster: nobody" in words(tess.set_policy(rules(excused='["nobody"]')))


def test_each_student_gets_and_must_answer_their_own_form(user, lms, course_root):
    def form_of(student):
        archive = zipfile.ZipFile(io.BytesIO(student.get(f"{student.home}handout.zip").content))
        cells = json.loads(archive.read("quiz-small/quiz-small.ipynb"))["cells"]
        return course.form_of("quiz-small", ["".join(cell["source"]) for cell in cells])

    def solved(form):
        quiz = course.assignment("quiz-small", form)
        return handout.notebook_bytes(quiz, handout.model_answers(quiz))

    course = Course.open(course_root)
    ada = user("ada").launch("quiz-small", {"pick": "2"})
    ben = user("ben").launch("quiz-small", {"pick": "3"})
    own, other = form_of(ada), form_of(ben)
    assert ("P2-" in own, "P3-" in other) == (True, True)
    assert form_of(ada.launch("quiz-small")) == own
    assert "not your form" in words(ada.upload(solved(other)))
    assert "not your form" in words(ada.upload(solved("")))
    ada.hand_in(solved(own))
    user(TEACHER).launch("quiz-small").act("release", "quiz-small")
    score = eventually(lambda: lms.scores.get(("c1-quiz-small", "ada")))
    assert (score["scoreGiven"], score["scoreMaximum"]) == (2, 2)
