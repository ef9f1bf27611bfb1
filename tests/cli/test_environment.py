import os
import subprocess
import sys


def test_the_shells_own_course_and_token_are_gone():
    assert not {"TREEGRADE_COURSE", "CANVAS_TOKEN"} & os.environ.keys()


def test_that_holds_in_a_shell_that_has_them():
    test = f"{__file__}::{test_the_shells_own_course_and_token_are_gone.__name__}"
    shell = os.environ | {"TREEGRADE_COURSE": "elsewhere", "CANVAS_TOKEN": "made-up"}
    subprocess.run([sys.executable, "-m", "pytest", "-q", test], env=shell, check=True)
