import csv
import io
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.errors import UserError
from autograder.submissions.matching import match_roster
from autograder.submissions.model import Submission
from autograder.submissions.roster import read_roster
from tests.submissions.build import write

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (3301)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Lovelace, Ada",4021,007,alovelace,A,
"Smith, Jo",4022,7,jsmith1,A,
"Smith, Jo",4023,0009,jsmith2,A,
"García, José",4024,0010,jgarcia,A,
"Student, Test",4099,,5f1e0c,A,
"""
MOODLE = """Identifier,Full name,Group,Status,Last modified (submission)
Participant 77,Ada Lovelace,Owls,Submitted,"Monday, 2 March 2026, 2:05 PM"
Participant 78,Bo Peep,Team 3,Submitted,-
Participant 79,Cy Young,Team 3,Submitted,-
"""


@pytest.fixture
def roster(tmp_path):
    return lambda content: read_roster(write(tmp_path / "roster.csv", content))


def matched(entries, *submissions):
    given = [Submission(one, ()) if isinstance(one, str) else one for one in submissions]
    matching = match_roster(given, entries)
    return {student: entry.student for student, entry in matching.entries.items()}, matching


def from_lms(lms, number, name):
    return Submission(number, (), name, lms, details=((lms, number),))


def test_canvas_gradebook(roster):
    entries = roster(CANVAS)
    assert [entry.student for entry in entries] == ["4021", "4022", "4023", "4024"]
    assert entries[0].ids == (("canvas", "4021"), ("sis", "007"), ("login", "alovelace"))


@pytest.mark.parametrize(
    "content",
    [
        "Student ID,Name,Form\n007,José García,B\n",
        "\ufeffSTUDENT_ID;name;form\r\n 007 ;José\u00a0García;B\r\n;;\r\n".encode(),
        "sep=;\nTrees 101, autumn\n\nid;name;form\n'007;José García;B\n".encode("cp1252"),
        "Student no.\tFull name\tForm\r007\tJose\u0301 García\tB\r".encode("utf-16"),
        "OrgDefinedId,Name,Form,End-of-Line Indicator\n#007,José García,B,#\n",
        "student,name,form,role\n007,José García,B,Student\n1,Prof,,Teacher\n007,José García,B,",
    ],
)
def test_as_people_save_it(roster, content):
    (entry,) = roster(content)
    assert (entry.student, entry.name, entry.get("form")) == ("007", "José García", "B")


def test_xlsx(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Class")
    for row in (["Trees 101"], [], ["ID", "First name", "Surname"], [7, "Ada", "L"], ["008", "Bo"]):
        sheet.append(row)
    sheet.append([123456789012.0, "Cy", "Y"])
    sheet["A4"].number_format = "000"
    book.save(tmp_path / "class.xlsx")
    assert [(entry.student, entry.name) for entry in read_roster(tmp_path / "class.xlsx")] == [
        ("007", "L, Ada"),
        ("008", "Bo"),
        ("123456789012", "Y, Cy"),
    ]
    book.create_sheet("Last year").append(["ID", "Name"])
    book.save(tmp_path / "class.xlsx")
    with pytest.raises(UserError, match="several sheets"):
        read_roster(tmp_path / "class.xlsx")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "It is empty"),
        ("ada\nbob\n", "no column that says who"),
        ("id,name\n", "no students"),
        ("id,name\n1,Ada\n1,Bob\n", "row 3 has `1`, as row 2"),
        ("name\nJo Smith\nJo Smith\n", "an id of their own"),
        ("id,name\n1,Lovelace, Ada\n", "more cells"),
        ('id,name\n1,"Ada\n2,Bob\n', "quotation mark"),
        ("id,name\n1.23457E+11,Ada\n", "rounded the id"),
        (b"\xd0\xcf\x11\xe0", "Save it as"),
        (b"PK\x03\x04", "damaged"),
    ],
)
def test_refusals_name_the_cause(roster, content, cause):
    with pytest.raises(UserError, match=cause):
        roster(content)


@pytest.mark.parametrize(
    ("stem", "student"),
    [
        ("007", "4021"),
        ("7", "4022"),
        ("9", None),
        ("ALovelace", "4021"),
        ("ada_lovelace", "4021"),
        ("garcia jose", "4024"),
        ("Jo Smith", None),
        ("ada", None),
    ],
)
def test_file_names(roster, stem, student):
    assert matched(roster(CANVAS), stem)[0].get(stem) == student


def test_a_tie_is_reported_and_casts_doubt_on_both(roster):
    _, matching = matched(roster(CANVAS), "Jo Smith", "alovelace")
    assert matching.unmatched == {"Jo Smith": "could be Smith, Jo (4022) or Smith, Jo (4023)"}
    assert [entry.student for entry in matching.missing] == ["jsmith1", "jsmith2", "jgarcia"]
    assert matching.doubtful == matching.missing[:2]


def test_two_submissions_never_share_one_student(roster):
    entries = roster("id\nada\nJosé\nJose\nbob\n")
    found, matching = matched(entries, "ada", "Ada", "JOSÉ", "jose", "Bob", "BOB")
    assert found == {"ada": "ada", "JOSÉ": "José", "jose": "Jose"}
    assert set(matching.unmatched) == {"Ada", "Bob", "BOB"}


def test_a_namesake_with_another_id_is_someone_else(roster):
    assert matched(roster(CANVAS), from_lms("canvas", "5000", "lovelaceada"))[0] == {}


def test_an_lms_number_that_equals_another_students_id(roster):
    entries = roster("id,name\n12,Bo Peep\n13,Ada Lovelace\n")
    found, matching = matched(entries, from_lms("moodle", "12", "Ada Lovelace"))
    assert found == {"12": "13"}
    assert [entry.student for entry in matching.missing] == ["12 (roster)"]


def test_a_moodle_team_is_not_the_participant_with_its_number(roster):
    found, matching = matched(roster(MOODLE), from_lms("moodle", "77", "Team 3"))
    assert found == {"78": "78", "79": "79"}
    assert matching.handed_in_as == {"78": "77", "79": "77"}
    assert matched(roster(MOODLE), from_lms("moodle", "77", "Team 4"))[0] == {}


@pytest.mark.parametrize("name", ["Ada Lovelace", "Participant"])
def test_the_moodle_worksheet_gives_the_time(roster, name):
    _, matching = matched(roster(MOODLE), from_lms("moodle", "77", name))
    assert matching.submissions[0].submitted_at == datetime(2026, 3, 2, 14, 5)


def test_a_german_worksheet(roster):
    (entry,) = roster("ID,Vollständiger Name,Status\nTeilnehmer/in5512,Ada L,-\n")
    assert entry.ids == (("moodle", "5512"),)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.dictionaries(
        st.from_regex(r"[0-9]{1,5}", fullmatch=True),
        st.text("abé李,;|\"'", min_size=1, max_size=6),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_dialect_gives_the_same_students(tmp_path_factory, people, delimiter, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("ID", "Name"), *people.items()])
    entries = read_roster(
        write(tmp_path_factory.getbasetemp() / "any.csv", text.getvalue().encode(encoding))
    )
    assert {entry.student: entry.name for entry in entries} == people
    assert matched(entries, *people)[0] == {student: student for student in people}
