from pathlib import Path

import click

from autograder.cli.options import course_option
from autograder.course.catalogue import Course
from autograder.course.handout import Files, handout_files, write_files
from autograder.errors import UserError

# Left by opening a handout in place; neither stale nor ours to delete.
LITTER = {"__pycache__", ".ipynb_checkpoints", ".OTTER_LOG"}


@click.command("build")
@click.option("--check", is_flag=True, help="Change nothing; fail if a handout is out of date.")
@course_option
def command(check: bool, course: Course) -> None:
    """Regenerate the handouts in assignments/."""
    folder = course.root / "assignments"
    wanted = {
        f"{name}/{path}": content
        for name in course.names()
        for path, content in handout_files(course.assignment(name)).items()
    }
    found = _read(folder)
    stale = sorted(name for name in wanted | found if wanted.get(name) != found.get(name))
    if check and stale:
        raise UserError(f"Out of date: {', '.join(stale[:10])}. Run `treegrade build`.")
    for name in found.keys() - wanted.keys():
        (folder / name).unlink()
    write_files({name: wanted[name] for name in stale if name in wanted}, folder)
    click.echo(f"Updated {len(stale)} files in {folder}." if stale else f"{folder} is up to date.")


def _read(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.glob("*/**/*")
        if path.is_file() and LITTER.isdisjoint(path.parts)
    }
