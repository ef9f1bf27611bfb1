"""Moodle's round trip, where one number may be a participant's or a team's."""

from datetime import datetime

import pytest

from autograder.cli.commands import export
from autograder.gradebook.book import Gradebook
from tests.lms.graded import FIVE, FOUR, SIX, rows

WORKSHEET = """\
Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments
Participant 77,Ada Lovelace,Submitted for grading,{},10.00,Yes,"Good,
""work"" =1"
Participant 78,Bo Peep,Submitted for grading,{},10.00,Yes,
Participant 79,Иван Петров,Submitted for grading,{},10.00,Yes,
Participant 80,Locked Out,Submitted for grading,2.00,10.00,No,See me
"""
EMPTY = WORKSHEET.format("", "", "")
TEAMS = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 77,Ada Lovelace,Submitted for grading,Owls,,8.00
Participant 78,Bo Peep,Submitted for grading,Red Pandas,,8.00
Participant 79,Cy Young,Submitted for grading,Red Pandas,,8.00
"""
ADA = {"Ada Lovelace_77_assignsubmission_file/hw.ipynb": SIX}
PANDAS = {"Red Pandas_77_assignsubmission_file/hw.ipynb": FOUR}


def scores(sheet):
    head, *body = rows(sheet)
    return {row[0].split()[1]: row[head.index("Grade")] for row in body if row[head.index("Grade")]}


def written(term):
    return sorted(path.name for path in term.out.glob("warm-up/moodle*"))


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_the_worksheet_is_filled_in(term, joint):
    people = {"Ada Lovelace_77": SIX, "Иван Петров_79": FOUR, "Locked Out_80": SIX}
    term.grade(
        {f"{who}_assignsubmission_file{joint}hw.ipynb": work for who, work in people.items()}
    )
    assert term.export("moodle", "--zero-missing", template=EMPTY) == WORKSHEET.format(7.5, "", 5)
    assert "locked" in term.said
    assert "has not been graded here" in term.said
    assert f"Иван Петров_79_assignsubmission_file{joint}feedback.html" in term.feedback("moodle")


@pytest.mark.parametrize("roster", [None, "Name,Email\nAda Lovelace,a@b.edu\n", "ID\n77\n"])
@pytest.mark.parametrize("download", [ADA, PANDAS])
def test_no_number_goes_out_unconfirmed(term, download, roster):
    term.grade(download, roster)
    term.export("moodle", fails=True)
    assert "--template" in term.said and "--no-teams" in term.said
    assert written(term) == []


def test_the_instructor_may_say_that_there_are_no_teams(term):
    term.grade(ADA | {"Team Player 2_78_assignsubmission_file/hw.ipynb": FOUR})
    assert rows(term.export("moodle", "--no-teams"))[1:] == [
        ["Participant 77", "Ada Lovelace", "6", "8", ""],
        ["Participant 78", "Team Player 2", "4", "8", ""],
    ]
    assert [name.split("_")[1] for name in term.feedback("moodle")] == ["77", "78"]


def test_a_terminal_asks(term, monkeypatch):
    monkeypatch.setattr(export, "can_ask", lambda: True)
    term.grade(ADA)
    term.export("moodle", typed="\n", fails=True)
    assert written(term) == []
    assert scores(term.export("moodle", typed="y\n100\n")) == {"77": "75"}


def test_no_teams_is_not_believed_of_a_download_that_shows_one(term):
    term.grade(PANDAS | {"Default group_assignsubmission_file/hw.ipynb": SIX})
    term.export("moodle", "--no-teams", fails=True)
    assert "`Default group` is a team" in term.said


def test_a_worksheet_given_as_the_roster_gives_the_numbers_and_the_maximum(term):
    term.grade(ADA | {"Late Comer_81_assignsubmission_file/hw.ipynb": FIVE}, EMPTY)
    assert scores(term.export("moodle")) == {"77": "7.5"}
    assert [name.split("_")[1] for name in term.feedback("moodle")] == ["77"]


@pytest.mark.parametrize("roster", [None, TEAMS])
def test_a_teams_number_never_reaches_the_participant_who_has_it(term, roster):
    term.grade(PANDAS | {"Owls_78_assignsubmission_file/hw.ipynb": SIX}, roster)
    expected = {"77": "6", "78": "4", "79": "4"}
    assert scores(term.export("moodle", template=TEAMS)) == expected
    # Some versions take the 77 of a feedback file for Ada, and others 78 for the Owls.
    assert written(term) == ["moodle.csv"] and "No feedback file for 3 students" in term.said
    if roster:
        assert scores(term.export("moodle")) == expected
        assert written(term) == ["moodle.csv"]


@pytest.mark.parametrize("roster", [None, TEAMS])
def test_a_teams_feedback_goes_back_once_under_the_teams_number(term, roster):
    term.grade({"Red Pandas_5_assignsubmission_file/hw.ipynb": FOUR}, roster)
    term.export("moodle", template=TEAMS)
    [(name, page)] = term.feedback("moodle").items()
    assert name == "Red Pandas_5_assignsubmission_file/feedback.html"
    assert b"Red Pandas" in page and b"Bo Peep" not in page
    assert "No feedback file" not in term.said


def test_a_team_does_not_see_one_members_own_grade(term):
    policy = '[assignments.warm-up]\nexcused = ["78"]'
    term.grade({"Red Pandas_5_assignsubmission_file/hw.ipynb": FOUR}, TEAMS, policy)
    assert scores(term.export("moodle", template=TEAMS)) == {"79": "4"}
    assert written(term) == ["moodle.csv"]


def test_older_versions_download_a_team_once_for_each_member(term):
    term.grade({"Red Pandas-Bo Peep_78_assignsubmission_file_/hw.ipynb": FOUR})
    assert scores(term.export("moodle", template=TEAMS)) == {"78": "4"}
    assert list(term.feedback("moodle")) == ["Bo Peep_78_assignsubmission_file_/feedback.html"]


@pytest.mark.parametrize(("name", "given"), [("Participant", {"77": "4"}), ("Red Pandas", {})])
def test_a_blind_worksheet_confirms_only_participants(term, name, given):
    term.grade({f"{name}_77_assignsubmission_file/hw.ipynb": FOUR})
    blind = "Identifier,Status,Grade,Maximum Grade\nParticipant 77,Submitted for grading,,8.00\n"
    assert scores(term.export("moodle", template=blind)) == given


def test_a_team_matched_by_hand_does_not_keep_its_number(term):
    term.grade(PANDAS, EMPTY, '[assignments.warm-up]\nmatch = { "77" = "78" }')
    assert scores(term.export("moodle", template=EMPTY)) == {"78": "5", "80": "2.00"}
    assert scores(term.export("moodle", "--no-teams")) == {}


def test_another_assignments_worksheet_is_not_filled_in(term):
    term.grade({"Ada Lovelace_12_assignsubmission_file/hw.ipynb": SIX})
    assert term.export("moodle", template=EMPTY) == EMPTY
    assert "another assignment's worksheet" in term.said


def test_work_from_elsewhere_goes_to_the_gradebooks_import_page(term):
    term.grade({"ada@example.edu.ipynb": SIX, "bo.ipynb": FIVE})
    template = "First name,Last name,Email address,Assignment: HW (Real),Course total (Real)\n"
    template += "Ada,L,ada@example.edu,{},-\nBo,P,bo@example.edu,{},-\n"
    assert term.export("moodle", template=template.format("-", "-")) == template.format(6, 5)
    assert "Grades > Import" in term.said and "worksheet" not in term.said
    assert rows(term.export("moodle"))[1:] == [["ada@example.edu", "6"]]
    assert "Grades > Import" in term.said and "worksheet" not in term.said


@pytest.mark.parametrize(
    ("headings", "participant", "time"),
    [
        (
            "Identifier|Full name|Grade|Maximum Grade|Last modified (submission)",
            "Participant ",
            "Wednesday, 13 March 2024, 10:15 AM",
        ),
        (
            "ID|Vollständiger Name|Bewertung|Bestwertung|Zuletzt geändert (Abgabe)",
            "Teilnehmer/in",
            "Mittwoch, 13. März 2024, 10:15",
        ),
        (
            "Identifiant|Nom complet|Note|Note maximale|Dernière modification (travail remis)",
            "Participant",
            "mercredi 13 mars 2024, 10:15",
        ),
        (
            "Identificador|Nombre completo|Calificación|Calificación máxima|"
            "Última modificación (entrega)",
            "Participante",
            "miércoles, 13 de marzo de 2024, 10:15",
        ),
        (
            "Identificativo|Nome completo|Valutazione|Valutazione massima|"
            "Ultima modifica (consegna)",
            "Partecipante",
            "mercoledì, 13 marzo 2024, 10:15",
        ),
    ],
)
def test_worksheets_in_other_languages(term, headings, participant, time):
    lines = [headings, f"{participant}77|Ada Lovelace|{{}}|16,00|{time}"]
    lines += [f"{participant}78|Not Downloaded||16,00|{time}", f"{participant}79|Al|{{}}|16,00|-"]
    sheet = "\n".join([*lines, ""]).replace("|", ";")
    term.grade(ADA, sheet.format("", ""))
    filled = term.export("moodle", "--zero-missing", template=sheet.format("", ""))
    assert filled == sheet.format(12, 0)
    with Gradebook.open(term.out) as book:
        assert book.grade("warm-up", "77").submitted_at == datetime(2024, 3, 13, 10, 15).isoformat()
