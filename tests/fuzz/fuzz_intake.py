"""Coverage-guided fuzzing of the intake: notebooks, zips, LMS file names and rosters.

    pip install atheris
    python -m tests.fuzz.fuzz_intake -max_total_time=600 -timeout=10 -rss_limit_mb=1500

Any exception but `Unreadable` or `UserError` is a finding, and so is a broken promise below.
"""

import hashlib
import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["autograder", "zipfile"]):
    from autograder.errors import UserError
    from autograder.submissions.intake import find_submissions
    from autograder.submissions.matching import match_roster
    from autograder.submissions.model import Submission
    from autograder.submissions.notebook import Unreadable, read_notebook
    from autograder.submissions.outputs import read_outputs
    from autograder.submissions.roster import read_roster
    from tests.submissions.build import notebook, write, zipped

SCRATCH = tempfile.TemporaryDirectory()
ZIP, CSV = Path(SCRATCH.name, "class.zip"), Path(SCRATCH.name, "roster.csv")
WORK = notebook(outputs=[{"data": {"image/png": "AAAA", "text/plain": ["a\r", "b"]}}], id="q")


def as_notebook(data):
    with suppress(Unreadable):
        cells = read_notebook(data)
        assert len(read_outputs(data)) == len(cells)
        for cell in cells:
            (cell.source + cell.id).encode()


def as_class(data):
    with suppress(UserError):
        check(find_submissions([write(ZIP, data)], "hw"))


def as_one_students_zip(data):
    found = find_submissions([write(ZIP, zipped({"ada.ipynb": WORK, "eve.zip": data}))], "hw")
    assert [one.student for one in found] == ["ada", "eve"]
    assert found[0].files[0].read() == WORK
    check(found)


def as_names(data):
    """Each NUL-separated piece is a file's name, then perhaps `=` and its content."""
    pieces = (piece.partition(b"=") for piece in data.split(b"\0"))
    as_class(
        zipped({name.decode(errors="replace"): body or WORK for name, _, body in pieces if name})
    )


def as_roster(data):
    with suppress(UserError):
        roster = read_roster(write(CSV, data))
        assert len({entry.student for entry in roster}) == len(roster)
        names = {"ada", *(entry.student for entry in roster[::2])}
        matching = match_roster([Submission(name, ()) for name in sorted(names)], roster)
        assert len(matching.entries) + len(matching.missing) == len(roster)


def check(submissions):
    for one in submissions:
        assert one.student
        assert bool(one.files) != bool(one.problem)
        (one.student + one.name + one.problem).encode()
        for file in one.files:
            assert hashlib.sha256(file.read()).hexdigest() == file.digest


SEEDS = {
    as_notebook: [WORK, b"%PDF-1.7", b"<html>", b"\xef\xbb\xbf" + WORK],
    as_class: [zipped({"a/hw.ipynb": WORK, "b.zip": zipped({"hw.ipynb": WORK}, 0)}, 0)],
    as_one_students_zip: [
        zipped({"a/hw.ipynb": WORK}),
        zipped({"z.zip": zipped({"a": WORK}, 0)}, 0),
    ],
    as_names: [
        b"ada_LATE_4021_98765_hw.ipynb\0anon_aB3xQ_98766_hw.zip\0bob_4022_text.html",
        b"Ada L_5512_assignsubmission_file/hw.ipynb\0Bo_13_assignsubmission_file_hw.ipynb",
        b"HW_ada_attempt_2026-03-02-14-05-09.txt=Name: Ada (ada)\0"
        b"HW_ada_attempt_2026-03-02-14-05-09_hw.ipynb",
        b"1-5 - Ada L - Mar 2, 2026 205 PM/hw.ipynb\0index.html",
        b"submitted/ada/hw/hw.ipynb\0submitted/ada/hw/timestamp.txt=2026-03-02 14:05:09.1 UTC",
        b"s_1/hw.ipynb\0submission_metadata.yml=s_1:\n  :submitters:\n"
        b"  - &a {:name: A, :sid: '1'}\n"
        b"  - *a\n  :created_at: 2026-03-02 14:05:09.000000000 -08:00\n",
        b'user-1/2.ipynb\0canvas-pull.json={"attempts": [{"student": "1", "name": "", "late": 0, '
        b'"submitted_at": "2026-03-02T14:05:09Z", "folder": "user-1", '
        b'"problem": "", "details": {}}]}',
    ],
    as_roster: [
        b'Student,ID,SIS Login ID,Section\n  Points Possible,,,\n"L, Ada",4021,ada,A\n',
        b"Identifier;Full name;Group;Status\nParticipant 5;Ada L;Team 1;-\n",
    ],
}
TARGETS = list(SEEDS)


def run(data):
    if data:
        TARGETS[data[0] % len(TARGETS)](data[1:])


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # zipfile, on writing the same name twice
    corpus = Path(SCRATCH.name, "corpus")
    corpus.mkdir()
    for number, seeds in enumerate(SEEDS.values()):
        for index, seed in enumerate(seeds):
            write(corpus / f"{number}-{index}", bytes([number]) + seed)
    atheris.Setup([*sys.argv, str(corpus)], run)
    atheris.Fuzz()
