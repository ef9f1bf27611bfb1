"""Read a class list, as Canvas, Moodle, Blackboard, Brightspace or Excel saves it."""

import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

from autograder.errors import UserError
from autograder.submissions.headings import ID_KINDS, MAXIMUM, identifies, kind_of
from autograder.submissions.table import Row, Table, read_table, squashed

PARTICIPANT = re.compile(r"(?:Parti[ck]ipante?|Partecipante|Teilnehmer/in|Deelnemer)\s?([0-9]+)")
ANY_PARTICIPANT = re.compile(r"\D+([0-9]+)")
SPOILT_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+")
NOT_A_STUDENT = {"pointspossible", "studenttest", "teststudent", "total", "average"}
STAFF = {"teacher", "noneditingteacher", "instructor", "ta", "designer", "observer", "manager"}


@dataclass(frozen=True, slots=True)
class RosterEntry:
    student: str  # the main id
    name: str = ""  # as the list spells it, which may be "Last, First"
    ids: tuple[tuple[str, str], ...] = ()  # (kind, value), with kinds from `headings.ID_KINDS`
    group: str = ""
    columns: tuple[tuple[str, str], ...] = ()  # (heading, cell)
    rows: tuple[int, ...] = ()  # where the table lists this student, counted from 0

    def get(self, heading: str) -> str:
        wanted = squashed(heading)
        return next((cell for name, cell in self.columns if squashed(name) == wanted), "")

    def cell(self, kind: str) -> str:
        return next((cell for heading, cell in self.columns if kind_of(heading) == kind), "")

    @property
    def maximum(self) -> tuple[tuple[str, str], ...]:
        """The heading and cell in which Moodle's worksheet gives the assignment's maximum."""
        found = (pair for pair in self.columns if MAXIMUM.search(squashed(pair[0])))
        return tuple(found)[:1] if self.id("moodle") else ()

    def id(self, kind: str) -> str:
        return next((value for name, value in self.ids if name == kind), "")


def read_roster(path: Path) -> list[RosterEntry]:
    return roster_of(read_class_table(path))


def read_class_table(path: Path) -> Table:
    table = read_table(Path(path), identifies)
    if table.header < 0:
        first = next((", ".join(row) for row in table.rows if any(row)), "")
        raise UserError(
            f"{path} has no column that says who the students are. Head one of them ID, "
            f"Username, Email or Name. "
            + (f"It begins: {first[:80]!r}" if first else "It is empty.")
        )
    return table


def roster_of(table: Table) -> list[RosterEntry]:
    headings = [_tidy(cell) for cell in table.headings]
    body = {
        number: cells + [""] * (len(headings) - len(cells))
        for number, row in enumerate(table.rows)
        if number > table.header and any(cells := [_tidy(cell) for cell in row])
    }
    kinds = _kinds(headings, list(body.values()))
    entries: dict[str, RosterEntry] = {}
    for number, cells in body.items():
        where = f"{table.path}, row {number + 1}"
        if any(cells[len(headings) :]):
            raise UserError(
                f"{where} has more cells than there are headings. "
                f"Put quotation marks around any text that holds `{table.delimiter}`."
            )
        if cells[: len(headings)] != headings and (entry := _entry(headings, kinds, cells, where)):
            earlier = entries.get(entry.student)
            if earlier and (
                not entry.ids or (earlier.name, earlier.ids) != (entry.name, entry.ids)
            ):
                raise UserError(
                    f"{where} has `{entry.student}`, as row {earlier.rows[0] + 1} does. "
                    "Give each student an id of their own."
                )
            # A student in two sections is listed twice.
            kept = earlier or entry
            entries[entry.student] = replace(kept, rows=(*kept.rows, number))
    if not entries:
        raise UserError(f"{table.path} has headings, but lists no students.")
    return list(entries.values())


def _kinds(headings: Row, body: list[Row]) -> list[str]:
    kinds = [kind_of(heading) for heading in headings]
    names = [squashed(heading) for heading in headings]
    from_canvas = "id" in names and bool({"sisuserid", "sisloginid"} & set(names))
    from_canvas |= names[:3] == ["student", "id", "section"]
    if "first" in kinds and "last" not in kinds:  # "Name, Vorname"
        kinds = ["last" if kind == "name" else kind for kind in kinds]
    for index, kind in enumerate(kinds):
        cells = [row[index] for row in body if row[index]] if kind or not index else []
        worksheet = kind == "moodle" and bool({"status", "statut", "estado", "stato"} & set(names))
        pattern = ANY_PARTICIPANT if worksheet else PARTICIPANT
        if cells and 2 * sum(bool(pattern.fullmatch(cell)) for cell in cells) > len(cells):
            kinds[index] = "moodle"
        elif kind == "moodle":
            kinds[index] = "id"
        elif from_canvas and names[index] == "id":
            kinds[index] = "canvas"
        elif kind == "student":
            spaced = from_canvas or any(" " in cell for cell in cells)
            kinds[index] = "name" if spaced and "name" not in kinds else "id"
    return kinds


def _entry(headings: Row, kinds: list[str], cells: Row, where: str) -> RosterEntry | None:
    found = [(kind, cell) for kind, cell in zip(kinds, cells, strict=False) if kind and cell]
    first = dict(reversed(found))
    name = first.get("name") or ", ".join(
        first[part] for part in ("last", "first") if part in first
    )
    ids = [(kind, _id(kind, cell, where)) for kind, cell in found if kind in ID_KINDS]
    ids = sorted((pair for pair in ids if pair[1]), key=lambda pair: ID_KINDS.index(pair[0]))
    if squashed(first.get("role", "")) in STAFF or not (ids or squashed(name)):
        return None
    if squashed(name or cells[0]) in NOT_A_STUDENT and (not ids or not name or "canvas" in first):
        return None
    if "canvas" in kinds and not ids:  # "Points Possible", in whatever language
        return None
    columns = tuple(zip(headings, cells, strict=False))
    return RosterEntry(
        ids[0][1] if ids else name, name, tuple(ids), first.get("group", ""), columns
    )


def _id(kind: str, cell: str, where: str) -> str:
    if SPOILT_BY_EXCEL.fullmatch(cell):
        raise UserError(
            f"{where}: a spreadsheet has rounded the id to {cell}. "
            "Download the list again, and use it without saving it from Excel."
        )
    if kind == "moodle" and (number := ANY_PARTICIPANT.fullmatch(cell)):
        return number[1]
    # Brightspace writes #007, and people '007 or ="007", to keep Excel off the zeros.
    cell = re.sub(r"""^[#']|^="(.*)"$|^(\d+)\.0+$""", r"\1\2", cell)
    return cell if squashed(cell) and cell.casefold() != "n/a" else ""


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).replace("\u200b", "").split())
