from datetime import UTC, datetime

import pytest

from autograder.errors import UserError
from autograder.submissions.times import stamped_time, written_time
from tests.submissions.build import contents, find, folder, notebook, write, zipped

A, B, C = notebook("a"), notebook("b"), notebook("c")


@pytest.fixture(params=["zip", "unpacked", "zip in a folder", "zipped again"])
def download(request, tmp_path):
    def read(files):
        if request.param == "zip":
            return find(write(tmp_path / "download.zip", zipped(files)))
        if request.param == "unpacked":
            return find(folder(tmp_path, files))
        if request.param == "zip in a folder":
            return find(folder(tmp_path, {"download.zip": zipped(files), "roster.csv": ""}))
        return find(write(tmp_path / "a.zip", zipped({f"a/{n}": c for n, c in files.items()})))

    return read


def test_canvas(download):
    found = download(
        {
            "lovelaceada_4021_98770_hw.ipynb": B,
            "lovelaceada_4021_98765_zz.ipynb": A,
            "lovelaceada_4021_98799_notes.pdf": "%PDF",
            "李明_LATE_4022_98766_01_splits_2026-1.zip": zipped({"hw.ipynb": C}),
            "team_3_4023_98767_hw.ipynb": A,
            "o-neilbo_4024_text.html": "<p>See my email</p>",
            "emailed.ipynb": C,
        }
    )
    assert contents(found) == {"4021": [A, B], "4022": [C], "4023": [A], "4024": [], "emailed": [C]}
    assert [one.name for one in found] == ["lovelaceada", "李明", "team_3", "o-neilbo", ""]
    assert [one.late for one in found] == [False, True, False, False, None]
    assert found[0].detail("attachment") == "98770"


def test_canvas_anonymous(download):
    found = download({"anon_aB3xQ_98765_hw.ipynb": A, "LATE_anon_12345_98766_hw.ipynb": B})
    assert [(one.student, one.late) for one in found] == [
        ("anon_12345", True),
        ("anon_aB3xQ", False),
    ]


@pytest.mark.parametrize(
    "names",
    [
        ("ada_101_2_hw", "bob_101_2_hw"),
        ("hw_1_2_ada", "hw_1_2_bob"),
        ("ada_2026_10_12_hw", "bob_2027_10_13_hw"),
        ("ada_12_34_hw", "bob", "cy"),
    ],
)
def test_names_that_only_look_like_canvas(tmp_path, names):
    found = find(folder(tmp_path, {f"{name}.ipynb": A for name in names}))
    assert tuple(one.student for one in found) == names


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle(download, joint):
    found = download(
        {
            f"Ada Lovelace_5512_assignsubmission_file{joint}hw_1_2_x.ipynb": A,
            f"Ada Lovelace_5512_assignsubmission_onlinetext{joint}onlinetext.html": "hello",
            f"Ada Lovelace_5513_assignsubmission_file{joint}hw.ipynb": B,
            f"Иван Петров_5514_assignsubmission_file{joint}hw.pdf": "%PDF",
            f"Default group_assignsubmission_file{joint}hw.ipynb": C,
        }
    )
    assert contents(found) == {"5512": [A], "5513": [B], "5514": [], "Default group": [C]}
    assert (found[2].name, found[2].lms, found[2].submitted_at) == ("Иван Петров", "moodle", None)


@pytest.mark.parametrize("receipts", [True, False])
def test_blackboard(download, receipts):
    files = {
        "HW_1_a_lovelace_attempt_2026-03-03-09-00-00_hw.ipynb": B,
        "HW_1_a_lovelace_attempt_2026-03-02-14-05-09_hw.ipynb": A,
        "HW_1_007_attempt_2026-03-02-14-05-09_hw_attempt_2020-01-01-00-00-00_x.ipynb": C,
    }
    if receipts:
        files["HW_1_007_attempt_2026-03-02-14-05-09.txt"] = (
            "Name: 李 (Jim) 明 (007)\r\nAssignment: HW_1"
        )
        files["HW_1_cy_attempt_2026-03-02-14-05-09.txt"] = "Name: Cy Young (cy)\n"
    found = download(files)
    assert [(one.student, one.submitted_at, one.files[0].read()) for one in found[:3]] == [
        ("007", datetime(2026, 3, 2, 14, 5, 9), C),
        ("a_lovelace", datetime(2026, 3, 2, 14, 5, 9), A),
        ("a_lovelace", datetime(2026, 3, 3, 9), B),
    ]
    if receipts:
        assert found[0].name == "李 (Jim) 明"
        assert "no notebook" in found[3].problem


@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace(download, joint):
    found = download(
        {
            f"10001-500001 - Ada King-Noel - Apr 2, 2026 1205 AM{joint}hw - final.ipynb": B,
            f"10001-500001 - Ada King-Noel - Mar 2, 2026 205 PM{joint}hw.ipynb": A,
            f"10002-500001 - S0042 - 李 明 - 2026年3月2日 1405{joint}May 1, 2020 100.ipynb": C,
            "index.html": "<html>",
        }
    )
    assert [(one.student, one.name, one.submitted_at, one.files[0].read()) for one in found] == [
        ("10001", "Ada King-Noel", datetime(2026, 3, 2, 14, 5), A),
        ("10001", "Ada King-Noel", datetime(2026, 4, 2, 0, 5), B),
        ("10002", "李 明", None, C),
    ]
    assert found[2].detail("id") == "S0042"
    assert "not understood" in found[2].notes[0]


def test_brightspace_with_underscores(download):
    found = download(
        {
            "10001-500001 - A00123456_Ada_King_Mar 2, 2026 205 PM_hw_1.ipynb": A,
            "10002-500001 - A00123457_Bo_Peep_Mar 3, 2026 1105 AM_hw.zip": zipped({"a.ipynb": B}),
        }
    )
    assert [(one.student, one.name, one.detail("id"), one.submitted_at) for one in found] == [
        ("10001", "Ada King", "A00123456", datetime(2026, 3, 2, 14, 5)),
        ("10002", "Bo Peep", "A00123457", datetime(2026, 3, 3, 11, 5)),
    ]
    assert found[0].detail("prefix").endswith(" 205 PM_")


def test_two_names_under_one_brightspace_number_stay_two_students(tmp_path):
    files = {f"1-5 - {name} - Mar 2, 2026 205 PM/hw.ipynb": notebook(name) for name in ("Al", "Bo")}
    found = find(folder(tmp_path, files))
    assert [(one.name, len(one.files)) for one in found] == [("Al", 1), ("Bo", 1)]
    assert found[0].student != found[1].student


METADATA = """---
submission_11:
  :submitters:
  - :name: Ada Lovelace
    :sid: 007
    :email: ada@example.edu
  - :name: 李明
    :sid:
    :email: li@example.edu
  :created_at: &1 2026-03-02 14:05:09.123456000 -08:00
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    tests: [{name: q1}]
  :history:
  - :created_at: 2026-03-01 10:00:00.000000000 Z
submission_12:
  :submitters: [{":name": Bo, ":sid": "1", ":email": bo@example.edu}]
  :created_at: *1
submission_13:
  :submitters: [{":name": Cy, ":sid": "1", ":email": cy@example.edu}]
"""


def test_gradescope(download):
    files = {
        "submission_metadata.yml": METADATA,
        "submission_11/hw.ipynb": A,
        "submission_12/a.ipynb": B,
    }
    found = download({f"assignment_9_export/{name}": data for name, data in files.items()})
    assert contents(found) == {
        "007": [A],
        "bo@example.edu": [B],
        "cy@example.edu": [],
        "li@example.edu": [A],
    }
    assert (
        found[0].submitted_at
        == found[1].submitted_at
        == datetime(2026, 3, 2, 22, 5, 9, 123456, UTC)
    )


def test_damaged_gradescope_metadata(tmp_path):
    with pytest.raises(UserError, match="Export the submissions"):
        find(folder(tmp_path, {"submission_metadata.yml": "a: [", "submission_1/hw.ipynb": A}))


NBGRADER = {
    "submitted/ada/warm-up/warm-up.ipynb": A,
    "submitted/ada/warm-up/timestamp.txt": "2026-03-02 14:05:09.123456 UTC",
    "submitted/ada/other/other.ipynb": C,
    "submitted/bob/other/other.ipynb": C,
    "submitted/cy/warm-up/warm-up.ipynb": B,
    "submitted/dee/my work/warm-up.ipynb": B,
}


def test_nbgrader(download):
    found = download(NBGRADER)
    assert contents(found) == {"ada": [A], "cy": [B], "dee": [B]}
    assert found[0].submitted_at == datetime(2026, 3, 2, 14, 5, 9, 123456, UTC)


def test_an_nbgrader_course_or_its_submitted_folder(tmp_path):
    folder(tmp_path, NBGRADER | {"source/warm-up/warm-up.ipynb": C, "nbgrader_config.py": ""})
    assert contents(find(tmp_path)) == contents(find(tmp_path / "submitted"))
    assert set(contents(find(tmp_path))) == {"ada", "cy", "dee"}


def test_a_student_cannot_state_their_own_time(tmp_path):
    files = {
        "ada/hw.ipynb": A,
        "eve/warm-up/hw.ipynb": B,
        "eve/warm-up/timestamp.txt": "2020-01-01",
    }
    assert [one.submitted_at for one in find(folder(tmp_path, files))] == [None, None]


def test_two_downloads_give_each_attempt_once(tmp_path):
    first = {"ada_1_10_hw.ipynb": A, "bob_2_11_hw.ipynb": A}
    second = {"ada_1_10_hw.ipynb": A, "bob_LATE_2_12_hw.ipynb": B}
    found = find(
        write(tmp_path / "1.zip", zipped(first)), write(tmp_path / "2.zip", zipped(second))
    )
    assert [(one.student, one.late) for one in found] == [("1", False), ("2", False), ("2", True)]


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("Monday, 2 March 2026, 2:05 PM", datetime(2026, 3, 2, 14, 5)),
        ("02 March, 2026 1405", datetime(2026, 3, 2, 14, 5)),
        ("Sept. 2, 2026 1205 p.m.", datetime(2026, 9, 2, 12, 5)),
        ("jeudi 2 juil. 2026 14h05", datetime(2026, 7, 2, 14, 5)),
        ("mar, 2 de junio de 2026, 14:05", datetime(2026, 6, 2, 14, 5)),
        ("2026-03-02 14:05", datetime(2026, 3, 2, 14, 5)),
        ("2 jui 2026 14:05", None),
        ("31 June 2026 14:05", None),
        ("02/03/2026 14:05", None),
        ("-", None),
    ],
)
def test_written_times(text, time):
    assert written_time(text) == time


def test_a_zones_abbreviation_is_not_guessed():
    assert stamped_time("2026-03-02 14:05:09.000000 CST\n") == datetime(2026, 3, 2, 14, 5, 9)
