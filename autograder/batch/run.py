"""Grade a class: store what was handed in, judge what needs it, and write the reports."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from autograder.batch import remembered_course
from autograder.batch.summary import Summary, summarise
from autograder.course.catalogue import Course
from autograder.errors import UserError
from autograder.gradebook.book import FILE_NAME, Gradebook, local_user
from autograder.gradebook.policy_file import check_names
from autograder.judge.fingerprint import fingerprint
from autograder.judge.results import Job, Settings, Verdict
from autograder.reports.files import writing
from autograder.reports.insight.authored import remember_authored
from autograder.reports.insight.report import write_reports
from autograder.reports.publish import publish, publish_changes
from autograder.submissions.intake import find_submissions
from autograder.submissions.model import Submission
from autograder.submissions.roster import RosterEntry, read_roster

OUR_FILES = (FILE_NAME, remembered_course.FILE_NAME)
Judge = Callable[[Iterable[Job], Settings, int], Iterator[tuple[str, Verdict]]]


def judge_here(
    jobs: Iterable[Job], settings: Settings, workers: int
) -> Iterator[tuple[str, Verdict]]:
    from autograder.judge.pool import judge_all

    return judge_all(jobs, settings, workers)


def grade_class(
    name: str,
    paths: Sequence[Path],
    out: Path,
    settings: Settings,
    judge: Judge = judge_here,
    roster: Path | None = None,
    workers: int = 1,
    say: Callable[[str], None] = lambda _message: None,
    withdraw: bool = False,
) -> Summary:
    """With no paths, grade what is stored. Stop it anywhere: the same call goes on from there.

    With `withdraw`, the attempts in `paths` are taken back instead.
    """
    course = Course(settings.course)
    course.assignment(name)  # a wrong name or a faulty source stops the run before it writes
    entries = read_roster(roster) if roster else []
    submissions = _submissions(paths, name, out, course)
    private = (*settings.private, out, *paths, *([roster] if roster else []))
    settings = replace(settings, private=tuple(path.resolve() for path in private))
    with writing(out):
        book = Gradebook.open(out, create=bool(paths) and not withdraw)
    with book, _alone(out, name, say):
        if not paths and name not in book.assignments():
            raise UserError(f"Nothing is stored for `{name}` in {out}. Name the submissions.")
        check_names(book.policy(), [*course.names(), *book.assignments()])
        # Kept until a run ends, so that one that was stopped still reports all that moved.
        start_key, who = f"unreported changes of {name}", local_user()
        start = int(book.db.setting(start_key) or book.history_at_open)
        book.db.set_setting(start_key, str(start))
        adopt(book, course, name, who)
        given = [] if withdraw else book.attempts.add_all(name, submissions, who)
        if withdraw:
            say(f"Attempts withdrawn: {book.attempts.withdraw(name, submissions, who)}.")
        del submissions
        if entries:
            _use_roster(book, name, entries, who)
        judged, replayed = _judge_pending(book, name, settings, judge, workers)
        publish(book, name)
        publish_changes(book)
        write_reports(book)
        summary = summarise(book, name, start, set(given), judged, replayed)
        book.db.set_setting(start_key, "")
    return summary


def adopt(book: Gradebook, course: Course, name: str, who: str) -> None:
    """Give a gradebook what it needs of the course, before this assignment is graded in it."""
    assignment = course.assignment(name)
    book.register(assignment, who)
    remember_authored(book, assignment)
    remembered_course.remember(book.folder, course)


def _submissions(paths: Sequence[Path], name: str, out: Path, course: Course) -> list[Submission]:
    """Those in `paths`, without our own output where it lies among them."""
    ours: set[str] = set()
    for path in paths:
        if out.resolve().is_relative_to(path.resolve()):
            below = out.resolve().relative_to(path.resolve()).parts
            ours.update(below[:1] or [*course.names(), *(Path(file).stem for file in OUR_FILES)])
    found = find_submissions(paths, name) if paths else []
    return [one for one in found if one.files or one.student not in ours]


@contextmanager
def _alone(out: Path, name: str, say: Callable[[str], None]) -> Iterator[None]:
    """A second run waits, and then finds the work done. The lock goes when its holder dies."""
    lock = FileLock(out / f".{name}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say(f"Another run is grading {name} in {out}. Waiting for it to end.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _use_roster(book: Gradebook, name: str, entries: list[RosterEntry], who: str) -> None:
    with book.db.transaction():
        book.people.set_roster(entries, who, name)
        # Only `release` writes both; in a school's own list, "form" is the student's class.
        dealt = {e.student: e.get("form") for e in entries if e.get("form") and e.get("notebook")}
        if book.outline(name).kind == "quiz":
            book.people.deal(name, [], dealt, who)


def _judge_pending(
    book: Gradebook, name: str, settings: Settings, judge: Judge, workers: int
) -> tuple[int, int]:
    """How many attempts were judged, and how many of those from their record."""
    tests = fingerprint(name, settings)
    pending = book.attempts.pending(name, tests)
    if not pending:
        return 0, 0
    jobs = (book.attempts.job(attempt, settings.sandbox) for attempt in pending)
    verdicts = judge(jobs, settings, min(workers, len(pending)))
    judged = replayed = 0
    who = local_user()
    try:
        with (
            book.db.without_waiting_for_disk(),
            tqdm(
                total=len(pending), desc=name, unit=" notebooks", disable=None, leave=False
            ) as bar,
        ):
            for key, verdict in verdicts:
                book.attempts.record(int(key), verdict, tests, who)
                judged, replayed = judged + 1, replayed + verdict.replayed
                bar.update()
    finally:
        if isinstance(verdicts, Generator):
            verdicts.close()  # stop the workers now, whatever ended the loop
    return judged, replayed
