"""What another grader needs to run the hidden tests inside a student's kernel."""

from autograder.course.handout import KIT, Files
from autograder.course.model import Assignment
from autograder.judge.reference import prepared


def hidden_files(assignment: Assignment) -> Files:
    """`tests/` with every case, and `treecheck/` with the reference and its remembered results."""
    tests = {f"{question.id}.py": question.tests.encode() for question in assignment.autograded}
    kit = {path.name: path.read_bytes() for path in KIT.glob("*.py")}
    solution = prepared(assignment)
    solution.source = assignment.reference_source  # the prepared one has this machine's paths
    return under("tests", tests) | under("treecheck", kit | under("private", solution.pack()))


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}
