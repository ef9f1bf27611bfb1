"""Make folders, zips and notebooks for the intake to read. Every name in these tests is made up."""

import io
import json
import zipfile

from autograder.submissions.intake import find_submissions


def notebook(source="x = 1", **cell):
    cells = [{"cell_type": "code", "source": source, **cell}]
    return json.dumps({"cells": cells, "nbformat": 4, "nbformat_minor": 5}).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def folder(root, files):
    root.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        if name.endswith("/"):
            (root / name).mkdir(parents=True, exist_ok=True)
        else:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return root


def write(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def find(*paths):
    return find_submissions(paths, "warm-up")


def contents(submissions):
    return {one.student: [file.read() for file in one.files] for one in submissions}
