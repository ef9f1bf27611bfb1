from pathlib import Path

from autograder.sandbox.readable import find_readable


def test_a_private_folder_among_the_libraries_is_left_out(tmp_path, monkeypatch):
    libraries = tmp_path / "site-packages"
    for name in ("numpy", "shared/course", "shared/fonts"):
        (libraries / name).mkdir(parents=True)
    (libraries / "shortcut").symlink_to(libraries / "shared/course")
    monkeypatch.syspath_prepend(libraries)
    readable = find_readable([libraries / "shared/course"])
    allowed = {path for path in map(Path, readable.folders) if path.is_relative_to(tmp_path)}
    assert allowed == {libraries / "numpy", libraries / "shared/fonts"}
