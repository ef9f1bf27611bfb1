"""Take a download through the real intake and gradebook, with made-up verdicts for speed."""

import csv
import io
import zipfile

from click.testing import CliRunner

from autograder.cli.main import main
from autograder.judge.results import Verdict
from autograder.submissions.intake import find_submissions
from autograder.submissions.notebook import Unreadable, read_notebook
from autograder.submissions.roster import read_roster
from tests import made_up
from tests.submissions.build import notebook

# Each notebook says what it scores on `gini`. These come to so many out of 8:
SIX, FIVE, FOUR = notebook("2"), notebook("1"), notebook("0")
UNMARKED = notebook("2 and a written answer")
PDF = b"%PDF-1.7"


def grade(out, path, roster=None, policy=None):
    with made_up.gradebook(out) as book:
        book.attempts.add_all("warm-up", find_submissions([path], "warm-up"))
        if roster:
            book.people.set_roster(read_roster(roster), "test")
        for attempt in book.attempts.pending("warm-up"):
            book.attempts.record(attempt, _verdict(*book.attempts.job(attempt).files[-1]), "1")
        for answer, _ in book.marking.answers("warm-up", "why_weight"):
            if not answer.text and not answer.version:
                book.marking.mark(answer.id, [], "", "test", 0)
    if policy:
        (out / "policy.toml").write_text(policy)


def _verdict(name, content):
    try:
        score, _, written = read_notebook(content)[0].source.partition(" ")
    except Unreadable as error:
        return Verdict("unreadable", str(error))
    return Verdict(**vars(made_up.verdict(gini=int(score), written=written)) | {"file": name})


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def rows(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
