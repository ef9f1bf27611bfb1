"""What the class report and the comparison of code cost.

    python -m tests.benchmarks.insight [SIZE...]

The verdicts are made up. Every answer gets a line of its own, so that no two cells are alike and
nothing is saved by caching. Each step is a fresh process.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from autograder.gradebook.book import Gradebook
from autograder.reports.insight import similarity
from autograder.reports.insight.report import FILE_NAME, write_report

ASSIGNMENT, QUIZ = "01-splits", "quiz-trees"


def prepare(name, folder, size):
    from tests.benchmarks.gradebook import fill, write_class

    write_class(name, folder, size)
    rng = random.Random(0)
    for path in sorted((folder / "class").iterdir()):
        notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code" and cell["id"].endswith("-answer"):
                cell["source"] = f"{''.join(cell['source'])}\nnote = {rng.random()}"
        path.write_text(json.dumps(notebook), encoding="utf-8")
    fill(name, folder)
    (folder / "grading" / name / FILE_NAME).unlink()


def timed(step, name, folder):
    with Gradebook.open(folder / "grading") as book:
        start = time.process_time()
        (similarity.compare_class if step == "compare code" else write_report)(book, name)
        print(f"{time.process_time() - start:8.2f}", end="")
        if step == "compare code":
            print(f" ({similarity.findings(book, name)['found']} pairs)", end="")


def in_a_process(*arguments):
    """Returns its peak memory in MB."""
    child = subprocess.Popen([sys.executable, "-m", __spec__.name, "--", *map(str, arguments)])
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def main(sizes):
    print(f"{'':34}   CPU s  peak MB")
    for name, extra in ((QUIZ, []), (ASSIGNMENT, ["compare code"])):
        for size in sizes:
            with tempfile.TemporaryDirectory() as folder:
                in_a_process("prepare", name, folder, size)
                for step in ("report", "nothing changed", *extra):
                    print(f"{name:12}{size:5} {step:16}", end="", flush=True)
                    print(f"{in_a_process(step, name, folder):9.0f}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--", "prepare", name, folder, size]:
            prepare(name, Path(folder), int(size))
        case ["--", step, name, folder]:
            timed(step, name, Path(folder))
        case sizes:
            main(sizes or (300, 3000))
