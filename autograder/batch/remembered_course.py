"""A gradebook remembers its course, so that forgetting `--course` cannot regrade with another."""

from pathlib import Path

from autograder.course.catalogue import Course
from autograder.errors import UserError
from autograder.reports.files import write_atomically, writing

FILE_NAME = "course.txt"


def remembered(gradebook: Path) -> Course | None:
    if not (gradebook / FILE_NAME).is_file():
        return None
    root = Path((gradebook / FILE_NAME).read_text(encoding="utf-8").strip())
    if not root.is_dir():
        raise UserError(
            f"{gradebook} belongs with the course in {root}, which is gone. "
            "Say where it is now with --course."
        )
    return Course.open(root)


def remember(gradebook: Path, course: Course) -> None:
    with writing(gradebook):
        if course == Course.open():  # it moves with each installation
            (gradebook / FILE_NAME).unlink(missing_ok=True)
        else:
            write_atomically(gradebook / FILE_NAME, f"{course.root}\n".encode())
