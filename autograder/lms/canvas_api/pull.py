"""Fetch every attempt at an assignment into a folder that `treegrade grade` reads."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.lms.canvas_api.client import Canvas, CanvasError
from autograder.lms.outgoing import Report
from autograder.reports.files import write_atomically
from autograder.submissions import limits
from autograder.submissions.downloads.canvas import extension, upload_order
from autograder.submissions.downloads.canvas_pull import MANIFEST

Json = dict[str, Any]
Progress = Callable[[list[Any]], Iterable[Any]]  # wraps a list in a progress bar


@dataclass
class Pulled(Report):
    students: int = 0
    attempts: int = 0
    downloaded: int = 0


def pull(canvas: Canvas, folder: Path, progress: Progress = iter) -> Pulled:
    assignment = canvas.call("GET", canvas.assignment)
    _claim(folder, canvas.assignment)
    include = {"include[]": ["user", "group", "submission_history"]}
    listed = canvas.pages(f"{canvas.assignment}/submissions", **include)
    report, attempts = Pulled(), []
    for submission in progress([one for one in listed if one.get("submitted_at")]):
        user = {} if assignment.get("anonymize_students") else submission.get("user") or {}
        history = [*(submission.get("submission_history") or []), submission]
        versions = {one["submitted_at"]: one for one in history if one.get("submitted_at")}
        try:
            attempts += [
                _fetch(canvas, folder, int(submission["user_id"]), user, version, report)
                for _, version in sorted(versions.items())
            ]
            report.students += 1
        except CanvasError as error:
            # All of their attempts go, or an earlier one would count in place of the lost one.
            report.left_out[f"{user.get('name', 'user')} ({submission['user_id']})"] = str(error)
    report.attempts = len(attempts)
    _write_manifest(folder, canvas.assignment, attempts)
    return report


def _claim(folder: Path, address: str) -> None:
    if not any(folder.glob("*")):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _write_manifest(folder, address, [])
    try:
        ours = json.loads((folder / MANIFEST).read_bytes())["assignment"] == address
    except (OSError, ValueError, KeyError, TypeError):
        ours = False
    if not ours:
        raise UserError(
            f"{folder} holds something other than this assignment. Give another --into."
        )


def _write_manifest(folder: Path, address: str, attempts: list[Json]) -> None:
    manifest = {"assignment": address, "attempts": attempts}
    write_atomically(folder / MANIFEST, json.dumps(manifest, indent=1).encode())


def _fetch(
    canvas: Canvas, root: Path, user_id: int, user: Json, version: Json, report: Pulled
) -> Json:
    """Folders and files are named by Canvas's numbers, never by anything a student chose."""
    uploads = sorted(
        version.get("attachments") or [], key=lambda one: upload_order(_name(one), int(one["id"]))
    )
    fitting = [one for one in uploads if (one.get("size") or 0) <= limits.ZIP_BYTES]
    folder = root / f"user-{user_id}-attempt-{int(version.get('attempt') or 0)}"
    for upload in fitting:
        path = folder / f"{int(upload['id'])}.{extension(_name(upload))}".rstrip(".")
        if not path.is_file() or path.stat().st_size != upload.get("size"):
            if not upload.get("url"):
                raise CanvasError("Canvas gives no address for one of their files.")
            content = canvas.download(upload["url"], limits.ZIP_BYTES)
            if upload.get("size") not in (None, len(content)):  # such as a log-in page
                raise CanvasError("what was downloaded is not the size that Canvas lists")
            folder.mkdir(exist_ok=True)
            write_atomically(path, content)
            report.downloaded += 1
    problem = "It was handed in as text or a link. Upload the notebook itself."
    if uploads:
        problem = f"It is larger than the limit of {limits.megabytes(limits.ZIP_BYTES)}."
    details = {
        "canvas": user_id,
        "sis": user.get("sis_user_id"),
        "login": user.get("login_id"),
        "group": (version.get("group") or {}).get("name"),
        "attachment": uploads and uploads[-1]["id"],
        "extension": uploads and extension(_name(uploads[-1])),
    }
    return {
        "student": str(user_id),
        "name": user.get("sortable_name") or user.get("name") or "",
        "submitted_at": version["submitted_at"],
        "late": bool(version.get("late")),
        "folder": folder.name if fitting else "",
        "problem": "" if fitting else problem,
        "details": {key: value for key, value in details.items() if value},
    }


def _name(upload: Json) -> str:
    return upload.get("display_name") or upload.get("filename") or ""
