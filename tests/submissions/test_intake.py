import os
import stat
import subprocess
import sys
import tracemalloc
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.errors import UserError
from autograder.submissions import limits
from autograder.submissions.notebook import Unreadable
from tests.submissions.build import contents, find, folder, notebook, write, zipped

A, B, C = notebook("a"), notebook("b"), notebook("c")
EXPORT = zipped({"warm-up.ipynb": A, ".OTTER_LOG": b"\x80\x04pickle", "__zip_filename__": "x.zip"})
HANDOUT = {"warm-up.ipynb": A, "data/f.csv": "a", "tests/q.py": "", "treecheck/__init__.py": ""}


def under(prefix, files):
    return {prefix + name: data for name, data in files.items()}


def beside_ada(tmp_path, files):
    """Eve's submission, once it is clear that it did Ada's no harm."""
    ada, eve = find(folder(tmp_path / "class", {"ada.ipynb": A, **files}))
    assert contents([ada]) == {"ada": [A]}
    assert eve.student == "eve"
    return eve


CLASS = {
    "ada.ipynb": A,
    "bob/deep/er/hw.IPYNB": B,
    "bob/.ipynb_checkpoints/hw-checkpoint.ipynb": C,
    "cy.zip": EXPORT,
    "dee.zip": zipped({"in.zip": zipped({"hw.ipynb": B, "__MACOSX/._hw.ipynb": "x"})}),
    "ed.ipynb.txt": C,
    "flo.ipynb": zipped({"dir\\hw.ipynb": C}),
    **under("j.r. gus/warm-up/", HANDOUT),
    "__MACOSX/._ada.ipynb": "x",
    ".DS_Store": "x",
    "roster.csv": "id",
    "README.md": "",
}
FOUND = {"ada": [A], "bob": [B], "cy": [A], "dee": [B], "ed": [C], "flo": [C], "j.r. gus": [A]}


def test_a_class_reads_the_same_as_a_folder_a_zip_or_a_shell_glob(tmp_path):
    root = folder(tmp_path / "class", CLASS)
    assert contents(find(root)) == FOUND
    assert contents(find(*sorted(root.glob("[!.]*")))) == FOUND
    assert contents(find(folder(tmp_path / "only", {"class.zip": zipped(CLASS)}))) == FOUND
    assert contents(find(write(tmp_path / "flat.zip", zipped(CLASS)))) == FOUND
    assert contents(find(write(tmp_path / "wrapped.zip", zipped(under("a/b/", CLASS))))) == FOUND


def test_nothing_on_disk_changes(tmp_path):
    root = folder(tmp_path / "class", CLASS | {"eve.zip": zipped({"../../out.ipynb": B})})
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert contents(find(root))["eve"] == [B]
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


@pytest.mark.parametrize(
    "files",
    [
        {"ada.ipynb": A},
        {"ada.zip": EXPORT},
        {"ada.zip": zipped({"hw.ipynb": A, "hw (1).ipynb": A})},
        {"ada.zip": zipped(under("warm-up/", HANDOUT))},
        {"ada.zip": zipped({"warm-up_2026_10_12T14_05_09_123456.zip": EXPORT})},
        under("ada/", HANDOUT),
        under("ada/", HANDOUT | {"scratch.ipynb": A}),
    ],
)
def test_one_students_work_named_directly(tmp_path, files):
    (path,) = folder(tmp_path, files).iterdir()
    assert contents(find(path)) == {"ada": [A]}


def test_notebooks_of_one_name_belong_to_their_folders(tmp_path):
    folder(tmp_path, {"ada/hw.ipynb": A, "bob/hw.ipynb": B})
    for pattern in ("*", "*/hw.ipynb"):
        assert contents(find(*tmp_path.glob(pattern))) == {"ada": [A], "bob": [B]}


def test_a_class_and_late_arrivals(tmp_path):
    whole = zipped({"ada.ipynb": A, "bob.ipynb": A, "cy.ipynb": A})
    folder(tmp_path, {"class.zip": whole, "ada.zip": zipped({"hw.ipynb": B}), "dee.zip": EXPORT})
    found = find(*(tmp_path / name for name in ("class.zip", "ada.zip", "dee.zip")))
    assert [one.student for one in found] == ["ada", "ada", "bob", "cy", "dee"]
    assert found[1].files[0].read() == B
    assert "more than one of the paths" in found[1].notes[0]


@pytest.mark.parametrize("pose", ["{}.ipynb", "{}_attempt/x.ipynb", "x_40{}_9_hw.ipynb"])
def test_a_zip_cannot_pose_as_other_students(tmp_path, pose):
    names = ("ada", "bob") if "40" not in pose else ("21", "22")
    eve = zipped({pose.format(name): C for name in names})
    root = folder(tmp_path, {"ada.zip": EXPORT, "bob.zip": EXPORT, "eve.zip": eve})
    assert (
        contents(find(root))
        == contents(find(*root.iterdir()))
        == {"ada": [A], "bob": [A], "eve": [C]}
    )


def test_later_copies_come_last_and_identical_ones_once(tmp_path):
    files = {"hw (10).ipynb": C, "hw.ipynb": A, "hw (2).ipynb": B, "hw (1).ipynb": A}
    assert contents([beside_ada(tmp_path, under("eve/", files))]) == {"eve": [A, B, C]}


def test_case_and_accents_make_different_students(tmp_path):
    files = {"Jose.ipynb": A, "jose.ipynb": B, "Jose\u0301.ipynb": C}
    found = find(write(tmp_path / "class.zip", zipped(files)))
    assert contents(found) == {"Jose": [A], "jose": [B], "José": [C]}


def test_utf8_names_in_a_zip_that_does_not_say_so(tmp_path):
    content = zipped({"XXXXXX.ipynb": A, "bob.ipynb": B}).replace(b"XXXXXX", "李明".encode())
    assert set(contents(find(write(tmp_path / "class.zip", content)))) == {"李明", "bob"}


def encrypted():
    content = bytearray(zipped({"hw.ipynb": B}))
    content[content.rindex(b"PK\1\2") + 8] |= 1
    return bytes(content)


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"hw.ipynb": B})


def with_link():
    link = zipfile.ZipInfo("hw.ipynb")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({link: "../ada.ipynb"})


PROBLEMS = {
    "no notebook in": {"eve/": ""},
    "no notebook in what": {"eve/.ipynb_checkpoints/hw-checkpoint.ipynb": B},
    "only hw.pdf": {"eve/hw.pdf": "%PDF"},
    "only eve.docx": {"eve.docx": zipped({"word/document.xml": ""})},
    "Only .zip": {"eve.tar.gz": "x"},
    "password": {"eve.zip": encrypted()},
    "cut short": {"eve.zip": EXPORT[:-30]},
    "damaged": {"eve.zip": zipped({"hw.ipynb": B}, 0).replace(b"source", b"sauces")},
    "compression method": {"eve.zip": zipped({"hw.ipynb": B}, zipfile.ZIP_BZIP2)},
    "Zips are nested": {"eve.zip": nested(limits.ZIP_DEPTH + 1)},
    "Folders are nested": {"eve.zip": zipped({"a/" * 5000 + "hw.ipynb": B})},
    "link": {"eve.zip": with_link()},
    "25 different notebooks": {f"eve/{n}.ipynb": notebook(str(n)) for n in range(26)},
}


@pytest.mark.parametrize("cause", PROBLEMS)
def test_a_student_with_nothing_to_grade_is_kept_with_the_cause(tmp_path, cause):
    eve = beside_ada(tmp_path, PROBLEMS[cause])
    assert not eve.files
    assert cause in eve.problem


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("NOTEBOOK_BYTES", 5000, "Clear its outputs"),
        ("ZIP_BYTES", 1000, "Submit the notebook alone"),
        ("UNPACKED_BYTES", 100_000, "unpacks to more"),
        ("FILES", 10, "more than 10 files"),
        ("ZIP_INDEX_BYTES", 500, "too many files"),
    ],
)
def test_bombs(tmp_path, monkeypatch, limit, value, cause):
    monkeypatch.setattr(limits, limit, value)
    bomb = zipped({f"{n}.ipynb": b" " * 10_000 for n in range(20)})
    assert cause in beside_ada(tmp_path, {"eve.zip": bomb}).problem


def test_a_zip_that_lies_about_its_size_is_not_unpacked(tmp_path):
    content = bytearray(zipped({"hw.ipynb": b" " * 20 * limits.MB}))
    size = content.rindex(b"PK\1\2") + 24
    content[size : size + 4] = (100).to_bytes(4, "little")
    tracemalloc.start()
    eve = beside_ada(tmp_path, {"eve.zip": bytes(content)})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "damaged" in eve.problem
    assert peak < 5 * limits.MB


def test_a_bad_file_beside_a_good_one_is_noted(tmp_path):
    eve = beside_ada(tmp_path, {"eve/hw.ipynb": B, "eve/final.zip": encrypted()})
    assert eve.files[0].read() == B
    assert eve.notes == ("Left out eve/final.zip/hw.ipynb: The zip is protected by a password.",)


def test_links_and_pipes_are_never_opened(tmp_path):
    root = folder(tmp_path / "class", {"ada/hw.ipynb": A, "bob/": "", "dee/": ""})
    (root / "bob/hw.ipynb").symlink_to(root / "ada/hw.ipynb")
    (root / "cy").symlink_to(root / "ada")
    os.mkfifo(root / "dee/hw.ipynb")
    assert contents(find(root)) == {"ada": [A], "bob": [], "cy": [], "dee": []}
    (tmp_path / "shortcut").symlink_to(root)
    assert contents(find(tmp_path / "shortcut"))["ada"] == [A]


def test_a_file_that_changes_after_the_scan_is_refused(tmp_path):
    (ada,) = find(write(tmp_path / "ada.ipynb", A))
    write(tmp_path / "ada.ipynb", B)
    with pytest.raises(Unreadable, match="changed"):
        ada.files[0].read()


def test_mistakes_in_the_paths(tmp_path):
    for path, cause in (
        (tmp_path / "typo", "no file or folder"),
        (folder(tmp_path / "empty", {"notes.txt": ""}), "no submissions"),
        (write(tmp_path / "class.zip", zipped(CLASS)[:-40]), "class.zip: The zip is damaged"),
    ):
        with pytest.raises(UserError, match=cause):
            find(path)


def test_notebooks_and_zips_are_not_kept_in_memory_or_open(tmp_path):
    big = zipped({"hw.ipynb": notebook("#" * 200_000)}, zipfile.ZIP_STORED)
    root = folder(tmp_path, {f"s{n}.zip": big for n in range(60)})
    descriptors = len(os.listdir("/dev/fd"))
    tracemalloc.start()
    found = find(root) + find(*root.iterdir())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(found) == 120
    assert peak < 15 * len(big)
    assert len(os.listdir("/dev/fd")) <= descriptors


def test_the_intake_imports_nothing_heavy():
    code = "import sys; from autograder.submissions import intake, matching; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "nbformat", "yaml", "openpyxl", "bs4", "pickle"} & set(loaded)


NAMES = st.from_regex(r"[A-Za-zéÉ李ж][A-Za-zéÉ李ж0-9 '=-]{0,8}", fullmatch=True)
WRAPS = st.lists(st.sampled_from(["zip", "folder"]), max_size=3)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.dictionaries(NAMES, WRAPS, min_size=2, max_size=5))
def test_everyone_gets_their_own_work_however_it_is_wrapped(tmp_path_factory, students):
    files = {}
    for student, wraps in students.items():
        name, content = ".ipynb", notebook(student)
        for wrap in wraps:
            inside = f"hw{name}"
            name, content = (
                (".zip", zipped({inside: content})) if wrap == "zip" else (f"/{inside}", content)
            )
        files[student + name] = content
    found = find(write(tmp_path_factory.getbasetemp() / "wrapped.zip", zipped(files)))
    assert contents(found) == {student: [notebook(student)] for student in students}


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.tuples(st.integers(0, len(EXPORT) - 1), st.integers(0, 255)), max_size=6))
def test_no_damage_to_one_zip_stops_the_class(tmp_path_factory, damage):
    content = bytearray(EXPORT)
    for position, byte in damage:
        content[position] = byte
    eve = beside_ada(tmp_path_factory.getbasetemp() / "damaged", {"eve.zip": bytes(content)})
    assert bool(eve.problem) != bool([file.read() for file in eve.files])


@pytest.mark.parametrize("name", ["eve.txt", "eve.md"])
def test_text_that_is_someones_only_hand_in_is_reported(tmp_path, name):
    files = {name: "My answers", "ada.txt": "Sorry I am late", "Notes.txt": "", "README.md": ""}
    assert f"only {name}" in beside_ada(tmp_path, files).problem
    assert contents(find(*sorted(tmp_path.glob("class/*")))) == {"ada": [A], "eve": []}


def test_students_folders_with_a_draft_each_are_not_classes(tmp_path):
    files = {"ada/warm-up.ipynb": A, "ada/draft.ipynb": C, "bob/warm-up (1).ipynb": B}
    folder(tmp_path, files | {"bob/draft.ipynb": C})
    assert contents(find(*sorted(tmp_path.iterdir()))) == {"ada": [C, A], "bob": [C, B]}


@pytest.mark.parametrize("late", [["dee"], ["dee", "ed"]])
def test_a_path_is_judged_only_by_those_that_lie_beside_it(tmp_path, late):
    folder(tmp_path / "class", {f"{name}/hw.ipynb": A for name in ("ada", "bob", "cy")})
    folder(tmp_path / "late", {f"{name}.ipynb": notebook(name) for name in late})
    found = find(*tmp_path.glob("class/*"), tmp_path / "late")
    assert [one.student for one in found] == ["ada", "bob", "cy", *late]
