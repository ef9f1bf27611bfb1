import tempfile
from pathlib import Path

import pytest

from autograder.formats import gradescope, nbgrader
from tests.benchmarks.graders import run
from tests.formats import stand_in
from tests.sample import COURSE, WARM_UP


@pytest.fixture(scope="session")
def gradescope_tree(tmp_path_factory):
    bundle = gradescope.write(COURSE, WARM_UP, tmp_path_factory.mktemp("bundle"))
    # Not under pytest's own folder, which the user `nobody` cannot enter.
    with tempfile.TemporaryDirectory() as root:
        stand_in.build(bundle, Path(root))
        yield Path(root)


@pytest.fixture(scope="session")
def nbgrader_course(tmp_path_factory):
    """With `warm-up` released. Copy it before you add submissions."""
    root = nbgrader.write(COURSE, WARM_UP, tmp_path_factory.mktemp("nbgrader"))
    run("nbgrader", "generate_assignment", "warm-up", cwd=root)
    return root
