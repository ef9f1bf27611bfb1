"""What `grade` costs apart from judging: intake, storing, grades.csv and feedback.

    python -m tests.benchmarks.gradebook [NAME] [SIZE...]

A stand-in takes the judge's place, so the verdicts are made up. Each run is a fresh process.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from autograder.batch.run import grade_class
from autograder.course.catalogue import Course
from autograder.judge.results import Settings, Verdict
from tests import made_up

RECORD_BYTES = 20_000


def made_up_judge(jobs, settings, workers):
    """A quarter of the answers are wrong, and no two written ones are alike."""
    for job in jobs:
        assignment = Course(settings.course).assignment(job.assignment)
        rng = random.Random(job.key)
        results = tuple(
            made_up.result(one.id, one.points * (rng.random() < 0.75), one.points)
            for one in assignment.autograded
        )
        written = {
            one.id: f"{one.model_answer} ({job.key})"
            for one in assignment.questions
            if one.kind == "written"
        }
        found = {"questions": results, "written": written, "record": bytes(RECORD_BYTES)}
        yield job.key, Verdict("graded", file=job.files[0][0], **found)


def fill(name, folder):
    settings, roster = Settings(Course.open().root), folder / "roster.csv"
    return grade_class(
        name, [folder / "class"], folder / "grading", settings, made_up_judge, roster
    )


def write_class(name, folder, size):
    from autograder.demo.made_up import write_class

    course = Course.open()
    paths = write_class(course, course.assignment(name), folder / "class", size)
    lines = [f"{path.stem},{path.stem.replace('-', ' ').title()}" for path in paths]
    (folder / "roster.csv").write_text("\n".join(["Username,Name", *lines]))


def measure(step, *arguments):
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, "-m", __spec__.name, step, *map(str, arguments)])
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(name="01-splits", *sizes):
    print(f"{name:28}  wall s   CPU s  peak MB  CPU ms/student")
    for size in map(int, sizes or (300, 3000)):
        with tempfile.TemporaryDirectory() as folder:
            measure("--write", name, folder, size)
            for label in ("first run", "nothing changed"):
                wall, cpu, memory = measure("--fill", name, folder)
                each = 1000 * cpu / size
                print(f"{size:5} {label:22}{wall:8.2f}{cpu:8.2f}{memory:9.0f}{each:16.2f}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--write", name, folder, size]:
            write_class(name, Path(folder), int(size))
        case ["--fill", name, folder]:
            fill(name, Path(folder))
        case arguments:
            main(*arguments)
