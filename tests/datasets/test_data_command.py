import io
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

from autograder.cli.main import main
from autograder.course.catalogue import Course
from autograder.datasets.simulated import draw_listings

TABLES = {"incidents.csv", "listings.csv", "listings_withheld.csv", "listings_source.txt"}


@pytest.fixture
def data(tmp_path):
    """Run `treegrade data` on a course that has no generators of its own."""
    (tmp_path / "solutions").mkdir()
    options = ["--rows", "1000", "--course", str(tmp_path)]
    return lambda *words: CliRunner().invoke(main, ["data", *map(str, words), *options])


@pytest.fixture
def folder(tmp_path, data):
    assert data("--seed", 1).exit_code == 0
    return tmp_path / "source_data"


@pytest.fixture
def download(tmp_path):
    """Simulated rows, dressed as a newer download."""
    files = draw_listings([Course.open().root / "source_data"], 9, 1500)
    table = pd.read_csv(io.BytesIO(files["listings.csv"])).drop(columns="cleaning_fee")
    table["price"] = table["price"].map("${:,.2f}".format)
    table["bathrooms_text"] = table.pop("bathrooms").map("{:g} baths".format)
    table["neighbourhood_group_cleansed"] = table.pop("borough")
    table["host_name"] = "Made-up Host"
    table.to_csv(tmp_path / "listings.csv.gz", index=False)
    return tmp_path / "listings.csv.gz"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_new_seed_replaces_the_tables_and_keeps_the_old_ones(data, folder):
    before = contents(folder)
    result = data("--seed", 73519)
    after = contents(folder)
    assert "treegrade build --course" in result.output and "treegrade verify" in result.output
    assert set(after) == TABLES
    assert {name for name in TABLES if after[name] == before[name]} == {"listings_source.txt"}
    assert b"73519" not in after["listings_source.txt"]
    assert [contents(backup) for backup in folder.glob("replaced/2*")] == [before]


def test_the_same_seed_changes_nothing(data, folder):
    assert "already holds" in data("--seed", 1).output
    assert not (folder / "replaced").exists()


def test_a_course_can_bring_its_own_generator(data, folder):
    (folder / "simulate_incidents.py").write_text(
        "import pandas\ndef simulate(seed):\n    return pandas.DataFrame({'seed': [seed]})"
    )
    data("--seed", 5)
    assert (folder / "incidents.csv").read_text() == "seed\n5\n"


def test_an_import_is_called_real_until_the_next_draw(data, folder, download):
    incidents = (folder / "incidents.csv").read_bytes()
    result = data(download)
    assert "Kept 1,000 of the 1,200" in result.output and "no `cleaning_fee`" in result.output
    after = contents(folder)
    assert b"REAL" in after["listings_source.txt"] and b"CC BY" in after["listings_source.txt"]
    assert after["incidents.csv"] == incidents
    assert b"Made-up" not in after["listings.csv"]
    handout = pd.read_csv(folder / "listings.csv")
    withheld = pd.read_csv(folder / "listings_withheld.csv")
    assert (len(handout), len(withheld), len(handout.merge(withheld))) == (800, 200, 0)
    data("--seed", 2)
    assert "SIMULATED" in (folder / "listings_source.txt").read_text()


def test_a_download_saved_over_the_course_table_is_kept(data, folder, download):
    pd.read_csv(download).to_csv(folder / "listings.csv", index=False)
    original = (folder / "listings.csv").read_bytes()
    assert data(folder / "listings.csv").exit_code == 0
    assert [path.read_bytes() for path in folder.glob("replaced/*/listings.csv")] == [original]


def test_a_refusal_changes_nothing(data, folder, download):
    before = contents(folder)
    download.write_bytes(download.read_bytes()[:5000])
    for words, cause in [
        ([download, "--seed", 3], "not a whole gzip file"),
        ([folder / "listings.csv"], "is simulated"),
        ([], "or --seed"),
    ]:
        result = data(*words)
        assert result.exit_code and cause in result.output
    assert contents(folder) == before


def test_a_table_locked_by_another_program_leaves_all_as_they_were(data, folder, monkeypatch):
    before, replace = contents(folder), Path.replace

    def locked(path, target):
        if target.name == "listings_withheld.csv":
            raise PermissionError(13, "Permission denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    assert "Permission denied" in data("--seed", 2).output
    assert contents(folder) == before
