"""What `treegrade lti` does. All of it is safe while the server runs."""

import shutil
from collections import Counter
from pathlib import Path

from autograder.batch import remembered_course
from autograder.errors import UserError
from autograder.gradebook import policy_file
from autograder.gradebook.book import FILE_NAME, Gradebook
from autograder.reports.files import writing
from autograder.web.lti.classroom import Classroom
from autograder.web.lti.platforms import INVITATION_HOURS, Platforms, site_address
from autograder.web.lti.scores import deliveries
from autograder.web.lti.tool import FOLDER, KEY_FILE, classroom_folders


def registration_link(out: Path, url: str) -> str:
    address = site_address(url)
    with writing(out):
        out.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret = Platforms(out / FOLDER).invite()
    return (
        f"Paste this into the LMS. It works once, within {INVITATION_HOURS} hours, while "
        f"`treegrade serve --out {out} --url {address}` runs:\n{address}/lti/register/{secret}"
    )


def status(out: Path) -> tuple[str, bool]:
    """The report, and whether nothing in it needs attention."""
    platforms = Platforms(_served(out))
    found, problems = platforms.read()
    lines = [f"{path}: {one.issuer}, client id {one.client_id}" for path, one in found.items()]
    lines += [f"{path} is not in use: {problem}" for path, problem in problems.items()]
    lines = lines or [f"No LMS is registered in {platforms.folder}."]
    failures = len(problems)
    for folder in classroom_folders(out / FOLDER):
        with Classroom(folder, create=True) as room:
            title = "".join(filter(str.isprintable, room.get("title")))
            lines.append(f"\n{title} ({room.get('issuer')})\n  {folder}")
            for name in room.book.assignments():
                sending = deliveries(room, name) if room.is_released(name) else ()
                scores = Counter("failed" if one.problem else one.state for one in sending)
                errors = room.book.attempts.failures(name)
                failures += errors + scores["failed"]
                sent = ", ".join(f"{scores[key]} {key}" for key in ("sent", "waiting", "failed"))
                lines.append(
                    f"  {name}: {len(room.book.attempts.pending(name))} to grade, {errors} grader "
                    f"errors; {f'scores: {sent}' if room.is_released(name) else 'not released'}"
                )
    return "\n".join(lines), not failures


def back_up(out: Path, to: Path) -> str:
    lti = _served(out)
    if to.exists():
        raise UserError(f"{to} exists. Name a new folder.")
    books = [folder for folder in (out, *classroom_folders(lti)) if (folder / FILE_NAME).exists()]
    files = [lti / KEY_FILE, *lti.glob("platforms/*.toml")]
    beside_each = (policy_file.FILE_NAME, remembered_course.FILE_NAME)
    files += [folder / name for folder in books for name in beside_each]
    draft = to.with_name(f"{to.name}.unfinished")
    with writing(to):
        draft.mkdir(mode=0o700, parents=True)
        try:
            for path in filter(Path.exists, files):
                shutil.copy(path, _place(draft, path.relative_to(out)))
            for folder in books:
                with Gradebook(folder) as book:
                    copy = _place(draft, folder.relative_to(out) / FILE_NAME)
                    book.db.run("VACUUM INTO ?", str(copy))
                with Gradebook(copy.parent) as book:
                    book.db.run("PRAGMA journal_mode = WAL")
            draft.rename(to)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return f"Copied {len(books)} gradebooks to {to}. It holds the tool's key: keep it private."


def _place(root: Path, relative: Path) -> Path:
    (root / relative).parent.mkdir(parents=True, exist_ok=True)
    return root / relative


def _served(out: Path) -> Path:
    if not (out / FOLDER).is_dir():
        raise UserError(f"{out} has never been served. Run `treegrade serve`, or give --out.")
    return out / FOLDER
