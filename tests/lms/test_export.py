"""Round trips: from each LMS's download, through the gradebook, to the files that it takes back."""

import io
import json
from datetime import UTC, datetime, timedelta

import nbformat
import pytest

from autograder.cli.commands.export import TARGETS
from autograder.lms.export import PEERS, SYSTEMS
from tests.lms.graded import FIVE, FOUR, PDF, SIX, UNMARKED, members, rows
from tests.submissions.build import zipped


def test_the_command_offers_every_format():
    assert set(TARGETS) == {*SYSTEMS, *PEERS}


@pytest.mark.parametrize("heading", ["Student ID", "SIS User ID"])
@pytest.mark.parametrize("with_template", [False, True])
def test_a_stated_match_outranks_a_mistyped_id(term, heading, with_template):
    metadata = "submission_1:\n  :submitters:\n  - :name: Ada Lovelace\n    :sid: '008'\n"
    term.grade(
        {"submission_metadata.yml": metadata, "submission_1/hw.ipynb": SIX},
        roster=f"{heading},Name\n007,Ada Lovelace\n008,Bo Peep\n",
        policy='[assignments.warm-up]\nmatch = { "008" = "007" }',
    )
    template = (
        "Student,ID,SIS User ID,warm-up (5)\nPoints Possible,,,8\n"
        "Ada Lovelace,1,007,\nBo Peep,2,008,\n"
    )
    sheet = rows(term.export("canvas", template=template if with_template else None))
    assert {row[2]: row[-1] for row in sheet[2:] if row[-1]} == {"007": "6"}


def test_a_stated_match_outranks_the_name_of_the_file(term):
    term.grade(
        {"bo.ipynb": SIX, "cy.ipynb": FIVE},
        roster="Name\nAda Lovelace\nBo Peep\n",
        policy='[assignments.warm-up]\nmatch = { "bo" = "Ada Lovelace" }',
    )
    template = (
        "Student,ID,SIS Login ID,warm-up (5)\nPoints Possible,,,8\n"
        "Ada Lovelace,1,ada,\nBo Peep,2,bo,\n"
    )
    assert [row[-1] for row in rows(term.export("canvas", template=template))[2:]] == ["6", ""]
    assert [row[3] for row in rows(term.export("canvas"))[2:]] == ["cy"]


CANVAS = {
    "lovelaceada_4021_901_hw.ipynb": SIX,
    "李明_LATE_4022_902_hw.zip": zipped({"hw.ipynb": FIVE}),
    "peepbo_4023_903_hw.ipynb": UNMARKED,
    "youngcy_4024_904_hw.ipynb": PDF,
}
GRADEBOOK = """\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Essay (1),Warm-up (2),Final Score
,,,,,,Manual Posting,
    Points Possible,,,,,20.00,8.00,(read only)
"Lovelace, Ada",4021,007,ada,A,12.50,{},80
"李, 明",4022,008,li,A,,{},
"Peep, Bo",4023,009,bo,A,EX,3.00,
"Young, Cy",4024,010,cy,A,,{},
"Absent, Al",4025,011,al,A,,{},
"Byhand, Di",4026,012,di,A,,7.00,
"Student, Test",4099,,f00,A,,,
"""
EMPTY = GRADEBOOK.format("", "", "", "")


def test_canvas_template_changes_only_the_finished_grades(term):
    term.grade(CANVAS)
    assert term.export("canvas", template=EMPTY) == GRADEBOOK.format(6, 5, "", "")
    for words in ("Peep, Bo", "still to be marked", "Young, Cy", "Absent, Al", "2 grades"):
        assert words in term.said


def test_zeros_are_given_only_when_asked_and_never_over_a_grade(term):
    term.grade(CANVAS)
    assert term.export("canvas", "--zero-missing", template=EMPTY) == GRADEBOOK.format(6, 5, "", 0)
    assert "has a grade there already" in term.said
    assert term.export("canvas", "--zero-unreadable", template=EMPTY) == GRADEBOOK.format(
        6, 5, 0, ""
    )


def test_canvas_without_a_template_has_no_row_for_those_left_out(term):
    term.grade(CANVAS | {"=cmd()_4027_905_hw.ipynb": FOUR})
    assert rows(term.export("canvas", "--column", "HW 1")) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "HW 1"],
        ["    Points Possible", "", "", "", "", "8"],
        ["lovelaceada", "4021", "", "", "", "6"],
        ["李明", "4022", "", "", "", "5"],
        ["'=cmd()", "4027", "", "", "", "4"],
    ]


def test_canvas_feedback_has_the_ids_and_the_type_of_each_upload(term):
    term.grade(CANVAS)
    term.export("canvas")
    files = {
        tuple(part for part in name.split("_") if part.isdigit()): content
        for name, content in term.feedback("canvas").items()
    }
    assert set(files) == {("4021", "901"), ("4022", "902"), ("4024", "904")}
    nbformat.validate(json.loads(files["4021", "901"]))
    assert b"lovelaceada" in files["4021", "901"]
    assert b"went wrong" in members(io.BytesIO(files["4022", "902"]))["feedback.html"]
    assert b"It is a PDF" in files["4024", "904"]


def test_scores_are_scaled_to_the_column(term):
    term.grade(CANVAS)
    template = "Student;ID;Section;HW (2)\r\n  Punkte;;;100,00\r\nL, Ada;4021;A;\r\n"
    assert term.export("canvas", template=template) == template.replace("A;\r", "A;75\r")
    assert "scaled to 100" in term.said
    assert "matches no one in the template" in term.said
    assert term.export("canvas", "--no-scale", template=template).endswith("A;6\r\n")


@pytest.mark.parametrize(
    ("maximum", "score"), [("1,000", "750"), ("1.000,00", "750"), (" 1e1", "7.5")]
)
def test_the_maximum_in_any_spelling(term, maximum, score):
    term.grade(CANVAS)
    template = f"Student;ID;Section;HW (2)\nPunkte; ; ;{maximum}\nL, Ada;4021;A;\n"
    assert rows(term.export("canvas", template=template), ";")[2][3] == score


@pytest.mark.parametrize(
    ("to", "template"),
    [
        ("moodle", "Maximum Grade,Grade,Full name,Identifier\n１６,{},Ada,Participant 1\n"),
        ("brightspace", "USERNAME,HW POINTS GRADE <NUMERIC MAX POINTS:16>\nada,{}\n```,\n"),
    ],
)
def test_the_maximum_is_found_in_a_template_that_was_rearranged(term, to, template):
    term.grade(
        {"ada.ipynb": SIX, "bo.ipynb": FIVE}, policy='[assignments.warm-up]\nignore = ["bo"]'
    )
    assert term.export(to, "--zero-missing", template=template.format("")) == template.format(12)


def test_a_maximum_that_is_no_number_is_refused(term):
    term.grade(CANVAS)
    term.export("canvas", template=EMPTY.replace("8.00", "#REF!"), fails=True)
    assert "`#REF!`, is not a number" in term.said


def test_excusals_and_late_penalties(term):
    term.grade(
        CANVAS, policy='[assignments.warm-up]\nlate_percent_per_day = 25\nexcused = ["4021"]\n'
    )
    assert term.export("canvas", template=EMPTY) == GRADEBOOK.format("EX", 3, "", "")
    assert rows(term.export("nbgrader"))[2][-4:] == ["5.0", "2.0", "3.0", "8.0"]


def test_an_excusal_made_in_canvas_stands(term):
    term.grade(CANVAS)
    template = GRADEBOOK.format("EX", "N/A", "", "")
    assert term.export("canvas", template=template) == template


def test_the_column_is_never_guessed(term):
    term.grade(CANVAS)
    template = EMPTY.replace("Warm-up", "HW 1")
    term.export("canvas", template=template, fails=True)
    assert "Essay (1); HW 1 (2)" in term.said
    assert "12.50,6,80" in term.export("canvas", "--column", "hw 1", template=template)
    other = "Student,ID,Section,Essay (1)\nAda,4021,A,1\nLi,4022,A,2\n"
    term.export("canvas", template=other, fails=True)
    assert "already holds other grades" in term.said


def test_a_teams_other_members_get_no_zero(term):
    term.grade({"team3_4021_901_hw.ipynb": SIX})
    assert term.export("canvas", "--zero-missing", template=EMPTY) == GRADEBOOK.format(
        6, "", "", ""
    )
    assert "looks like a team" in term.said


def test_a_roster_with_groups_shares_a_teams_grade(term):
    groups = "canvas_user_id,name,group_name\n4021,Ada L,Team 3\n4022,Li M,Team 3\n4025,Al A,\n"
    term.grade({"team3_4021_901_hw.ipynb": SIX}, groups)
    filled = term.export("canvas", "--zero-missing")
    assert [row[1::4] for row in rows(filled)[2:]] == [["4021", "6"], ["4022", "6"], ["4025", "0"]]


def test_a_blackboard_group(term):
    files = {f"HW_{who}_attempt_2026-03-02-14-05-09_hw.ipynb": SIX for who in ("Owls", "Hens 2")}
    term.grade(files, "Username,Group\nada,Owls\nbo,Owls\ncy,Hens 2\n")
    assert rows(term.export("blackboard"))[1:] == [["ada", "6"], ["bo", "6"], ["cy", "6"]]


def test_a_plain_folder_is_matched_to_the_template(term):
    term.grade({"007.ipynb": SIX, "LI.ipynb": FIVE})
    assert term.export("canvas", template=EMPTY) == GRADEBOOK.format(6, 5, "", "")


def test_anonymous_canvas_work_gets_feedback_but_no_row(term):
    term.grade({"anon_aB3xQ_901_hw.ipynb": SIX})
    assert len(rows(term.export("canvas"))) == 2
    assert list(term.feedback("canvas")) == ["anon_aB3xQ_901_feedback.ipynb"]


def test_anonymous_work_is_nobodys_missing_work(term):
    term.grade({"anon_aB3xQ_901_hw.ipynb": SIX})
    assert term.export("canvas", "--zero-missing", template=EMPTY) == EMPTY
    assert list(term.feedback("canvas")) == ["anon_aB3xQ_901_feedback.ipynb"]


def test_no_zeros_while_some_work_is_nobodys(term):
    files = {"007.ipynb": SIX, "homework (2).ipynb": FIVE}
    term.grade(files, roster=EMPTY)
    assert [row[-1] for row in rows(term.export("canvas", "--zero-missing"))[2:]].count("0") == 0
    assert term.export("canvas", "--zero-missing", template=EMPTY) == GRADEBOOK.format(
        6, "", "", ""
    )
    assert "`homework (2)`" in term.said
    term.grade(files, policy='[assignments.warm-up]\nignore = ["homework (2)"]')
    assert term.export("canvas", "--zero-missing", template=EMPTY) == GRADEBOOK.format(6, 0, 0, 0)


def test_blackboard(term):
    term.grade(
        {
            "HW 1_a_l_attempt_2026-03-02-14-05-09_hw.ipynb": FOUR,
            "HW 1_a_l_attempt_2026-03-03-14-05-09_hw.ipynb": SIX,
            "HW 1_bo_attempt_2026-03-02-14-05-09_hw.ipynb": UNMARKED,
        }
    )
    template = (
        '"Last Name","Username","Total [Total Pts: up to 4 Score] |1",'
        '"HW [Total Pts: 4 Score] |2"\r\n'
        '"李","a_l","","{}"\r\n"Peep","bo","","Needs Grading"\r\n'
    )
    assert term.export("blackboard", template=template.format("Needs Grading")) == template.format(
        3
    )
    as_xls = template.format("").replace(",", "\t").encode("utf-16")
    assert term.export("blackboard", template=as_xls) == "\ufeff" + template.format(3)
    assert term.export("blackboard") == '"Username","warm-up"\r\n"a_l","6"\r\n'


def test_brightspace(term):
    ada = "1-5 - Ada Lovelace - Mar 2, 2026 205 PM"
    term.grade({f"{ada}/hw.ipynb": SIX, "2-5 - Jo Smith - Mar 2, 2026 205 PM/hw.ipynb": FIVE})
    template = (
        "OrgDefinedId,Last Name,First Name,HW Points Grade <Numeric MaxPoints:16 Weight:5>,"
        "End-of-Line Indicator\n#007,Lovelace,Ada,{},#\n#008,Smith,Jo,,#\n#009,Smith,Jo,,#\n"
    )
    filled = term.export("brightspace", "--zero-missing", template=template.format(""))
    assert filled == template.format(12)
    assert "could be Smith, Jo (008) or Smith, Jo (009)" in term.said
    assert f"{ada}/feedback.html" in term.feedback("brightspace")
    assert len(rows(term.export("brightspace"))) == 1
    term.grade({f"{ada}/hw.ipynb": SIX}, roster=template.format(""))
    assert rows(term.export("brightspace"))[1] == ["#007", "", "6", "#"]


def test_otter_and_nbgrader_columns(term):
    term.grade({"ada.ipynb": FIVE, "bo.ipynb": PDF}, 'id,name,email\nada,"L, Ada",a@b.edu\n')
    assert term.export("otter").splitlines() == [
        "file,gini,prices,residuals,why_weight,total_points_earned,percent_correct,grading_status",
        "points-per-question,2.0,2.0,2.0,2.0,8.0,1.0,--",
        "ada.ipynb,1.0,2.0,2.0,0.0,5.0,0.625,Completed",
        "bo,,,,,,,unreadable",
    ]
    assert term.export("nbgrader").splitlines() == [
        "assignment,duedate,timestamp,student_id,last_name,first_name,email,raw_score,"
        "late_submission_penalty,score,max_score",
        "warm-up,,,ada,L,Ada,a@b.edu,5.0,0.0,5.0,8.0",
        "warm-up,,,bo,,,,,,,8.0",
    ]


def test_otter_and_nbgrader_rows_go_by_the_stated_match(term):
    term.grade(
        {"bo.ipynb": SIX, "cy.ipynb": FIVE},
        roster="id,name\nada,Ada Lovelace\nbo,Bo Peep\ncy,Cy Young\n",
        policy='[assignments.warm-up]\nmatch = { "bo" = "ada" }',
    )
    by_otter = {row[0]: row[-3] for row in rows(term.export("otter"))[2:]}
    assert by_otter == {"ada": "6.0", "bo": "", "cy.ipynb": "5.0"}
    by_nbgrader = {row[3]: row[-2] for row in rows(term.export("nbgrader"))[1:]}
    assert by_nbgrader == {"ada": "6.0", "bo": "", "cy": "5.0"}


@pytest.mark.parametrize("to", ["canvas", "nbgrader"])
def test_a_match_that_no_roster_bears_out_is_not_ignored(term, to):
    term.grade(
        {"008.ipynb": SIX, "x.ipynb": FIVE}, policy='[assignments.warm-up]\nmatch.008 = "007"'
    )
    term.export(to, template=EMPTY if to == "canvas" else None, fails=True)
    assert "`007`" in term.said and "--roster" in term.said


def test_unmarked_work_points_to_the_marking_pages(term):
    term.grade({"peepbo_4023_903_hw.ipynb": UNMARKED})
    term.export("canvas")
    assert f"treegrade serve --out {term.out}" in term.said
    assert "nothing to upload" in term.said and "Grades > Import" not in term.said


def test_out_of_scales_a_file_made_without_a_template(term):
    term.grade(CANVAS)
    assert [row[-1] for row in rows(term.export("canvas", "--out-of", 100))[1:]] == [
        "100",
        "75",
        "62.5",
    ]
    term.export("canvas", "--out-of", 100, template=EMPTY, fails=True)
    assert "out of 8" in term.said
    no_maximum = "Student,ID,Section,HW (2)\nAda,4021,A,\n"
    assert term.export("canvas", "--out-of", 100, template=no_maximum).endswith(",75\n")


CLASS = "Email,Username\nada@example.edu,ada\nbo@example.edu,bo\ncy@example.edu,cy\n"
ADA_AND_CY = {"ada.ipynb": SIX, "cy.ipynb": FOUR}
COLUMN = (
    "Student,ID,SIS Login ID,warm-up (5)\nPoints Possible,,,8\n"
    "Ada,1,ada,{}\nBo,2,bo,{}\nCy,3,cy,4\n"
)


@pytest.mark.parametrize("rule", ['excused = ["bo"]', "extensions = { 3 = 2099-01-01 }"])
def test_an_exception_that_only_the_template_can_place_stops_the_export(term, rule):
    term.grade(ADA_AND_CY, policy=f'timezone = "UTC"\n[assignments.warm-up]\n{rule}')
    term.export("canvas", "--zero-missing", template=COLUMN.format("", ""), fails=True)
    assert "--roster" in term.said


def test_an_exception_that_fits_two_students_stops_the_export(term):
    roster = "Student ID,Username\n7,ada\n8,cy\n9,7\n"
    term.grade(ADA_AND_CY, roster, '[assignments.warm-up]\nexcused = ["7"]')
    term.export("canvas", fails=True)
    assert "fits both" in term.said


@pytest.mark.parametrize(
    ("minutes_ago", "grace", "given"), [(-600, 0, ""), (30, 15, 0), (30, 600, "")]
)
def test_no_zero_while_an_extension_runs(term, minutes_ago, grace, given):
    until = (datetime.now(UTC) - timedelta(minutes=minutes_ago)).isoformat()
    extension = f'grace_minutes = {grace}\nextensions = {{ "bo@example.edu" = {until} }}'
    term.grade(ADA_AND_CY, CLASS, f'timezone = "UTC"\n[assignments.warm-up]\n{extension}')
    filled = term.export("canvas", "--zero-missing", template=COLUMN.format("", ""))
    assert filled == COLUMN.format(6, given)
    assert ("0 for missing work" in term.said) == (given == 0)
    assert len(rows(term.export("canvas", "--zero-missing"))) == 4 + (given == 0)


def test_no_zero_for_someone_whom_the_policy_ignores(term):
    policy = '[assignments.warm-up]\nignore = ["bo"]'
    term.grade({"ada.ipynb": SIX, "bo.ipynb": FOUR}, policy=policy)
    filled = term.export("canvas", "--zero-missing", template=COLUMN.format("", ""))
    assert filled == COLUMN.format(6, "")


def test_a_stray_file_after_graded_work_earns_no_zero(term):
    term.grade({"ada.ipynb": SIX, "bo.ipynb": PDF})
    term.grade({"ada.ipynb": PDF, "bo.ipynb": PDF})
    filled = term.export("canvas", "--zero-unreadable", template=COLUMN.format("", ""))
    assert filled == COLUMN.format("", 0)
    assert "use_attempt" in term.said


def test_it_names_those_whose_grade_it_changes(term):
    term.grade({"ada.ipynb": SIX, "bo.ipynb": FOUR})
    term.export("canvas", template=COLUMN.format(7, 4))
    assert "Ada (ada): 7 to 6" in term.said and "Bo" not in term.said
