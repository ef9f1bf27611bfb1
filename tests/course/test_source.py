import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from autograder.course.percent import read_cells
from autograder.course.source import OPTIONS, read_assignment
from autograder.errors import SourceError
from tests.sample import COURSE, WARM_UP

NOTEBOOK = (WARM_UP.folder / "notebook.py").read_text()


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(WARM_UP.folder, tmp_path / "warm-up")


def read(folder):
    return read_assignment(folder, COURSE.root / "source_data")


@pytest.mark.parametrize(
    ("file", "old", "new", "where", "cause"),
    [
        ("notebook.py", 'answer="gini"', 'anwser="gini"', "notebook.py:18", "unknown option"),
        ("notebook.py", 'answer="gini"', 'answer="jini"', "notebook.py:18", 'answer="gini"'),
        ("notebook.py", "    # END SOLUTION\n", "", "notebook.py:20", "never closed"),
        ("notebook.py", "def gini(proportions):", "def gini(:", "notebook.py:19", "syntax"),
        ("notebook.py", "def gini(", "def impurity(", "notebook.py:18", "no case in gini.py"),
        ("notebook.py", "  # SOLUTION", "", "notebook.py:30", "give it away"),
        ("notebook.py", "# Write `gini", "Write `gini", "notebook.py:15", "must start with `#`"),
        ("notebook.py", "- 1: Says that a", "- Says that a", "notebook.py:55", "POINTS"),
        ("tests/gini.py", ", points=0", "", "gini.py:13", "points=0"),
        ("tests/gini.py", 'name = "gini"', 'name = "q1"', "gini.py:1", 'name = "gini"'),
        ("assignment.toml", "flats", "houses", "assignment.toml:1", "no houses.csv"),
    ],
)
def test_a_mistake_is_reported_by_file_and_line(folder, file, old, new, where, cause):
    path = folder / file
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(SourceError) as raised:
        read(folder)
    assert f"{where}: " in str(raised.value)
    assert cause in str(raised.value)


def test_a_source_saved_on_windows_reads_the_same(folder):
    (folder / "notebook.py").write_text(NOTEBOOK, encoding="utf-8-sig", newline="\r\n")
    assert read(folder).cells == WARM_UP.cells


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(start=st.integers(0, len(NOTEBOOK)), length=st.integers(0, 40), typed=st.text(max_size=8))
def test_any_slip_gives_an_assignment_or_a_located_error(folder, start, length, typed):
    edited = NOTEBOOK[:start] + typed + NOTEBOOK[start + length :]
    (folder / "notebook.py").write_text(edited, encoding="utf-8")
    try:
        assignment = read(folder)
    except SourceError as error:
        assert 1 <= error.args[1] <= len(edited.splitlines()) + 1
    else:
        assert not any("BEGIN SOLUTION" in cell.handout for cell in assignment.cells[:-3])


def test_jupytext_reads_the_same_cells():
    import jupytext

    ours = read_cells(WARM_UP.folder / "notebook.py", OPTIONS)
    theirs = jupytext.reads(NOTEBOOK, "py:percent").cells
    assert [(c.markdown, c.text) for c in ours] == [
        (c.cell_type == "markdown", c.source) for c in theirs
    ]
