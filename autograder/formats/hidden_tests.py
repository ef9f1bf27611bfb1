"""What another grader needs to run the hidden tests inside a student's kernel."""

from autograder.course.handout import Files, test_files
from autograder.course.model import Assignment
from autograder.judge.reference import prepared


def hidden_files(assignment: Assignment) -> Files:
    """`tests/` with every case, and `treecheck/` with the reference and its remembered results."""
    tests = {question.id: question.tests for question in assignment.autograded}
    solution = prepared(assignment)
    solution.source = assignment.reference_source  # the prepared one has this machine's paths
    return test_files(tests) | under("treecheck/private", solution.pack())


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}
