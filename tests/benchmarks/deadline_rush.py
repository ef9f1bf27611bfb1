"""A deadline rush: a made-up class launches and uploads within a minute, and the server is killed.

    python -m tests.benchmarks.deadline_rush [--assignment NAME] [--students 300] [--seconds 60]

Every student launches from the LMS just before uploading. One whose upload gets no receipt tries
again each second. A receipt is timed from the start of the upload to the end of its page.
It fails if an acknowledged upload is lost, a score does not arrive, or receipts are too slow.
"""

import argparse
import base64
import json
import os
import random
import re
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import requests

from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.gradebook.book import Gradebook
from tests.lti.driving import Server, User, eventually, words
from tests.lti.lms import TEACHER, Lms

LIMIT_SECONDS = 0.5
FIGURE_BYTES = 200_000


def notebook(assignment, number):
    """The model answers, with as much saved output as a few figures make."""
    book = handout.notebook(assignment, handout.model_answers(assignment))
    cell = handout.code_cell("mine", f"# Student {number}")
    figure = base64.b64encode(random.Random(number).randbytes(FIGURE_BYTES)).decode()
    cell["outputs"] = [{"output_type": "display_data", "data": {"image/png": figure}}]
    return json.dumps(book | {"cells": [*book["cells"], cell]}).encode()


def until_answered(request):
    while True:
        start = time.monotonic()
        try:
            return request(), time.monotonic() - start
        except requests.RequestException:
            time.sleep(1)


def rush(options, course, server, lms):
    name, students = options.assignment, [f"s{n:04}" for n in range(options.students)]
    lms.enrol("rush", *students)
    tess = User(lms, TEACHER, "rush").launch(name)
    eventually(lambda: f"{len(students)} students" in words(tess.desk()))
    written = [q.id for q in course.assignment(name).questions if q.kind == "written"]
    tess.set_policy(f"[assignments.{name}]\ndrop = {written}")
    folder = server.out / "lti" / "courses" / tess.key

    def hand_in(number):
        student = User(lms, students[number], "rush")
        until_answered(lambda: student.launch(name))
        with Gradebook.open(folder) as book:
            form = book.people.dealt_form(name, student.name) or ""
        content = notebook(course.assignment(name, form), number)
        receipt, seconds = until_answered(lambda: student.upload(content))
        student.close()
        assert "Attempt 1 was received" in words(receipt), words(receipt)
        return int(re.search(r"\d+$", receipt.url)[0]), content, seconds

    def crash():
        time.sleep(options.seconds / 2)
        with Gradebook.open(folder) as book:
            eventually(lambda: book.attempts.pending(name))
            server.kill()
            print(f"Killed with {len(book.attempts.pending(name))} uploads ungraded.")
        server.start()

    start, draw = time.monotonic(), random.Random(0)
    with ThreadPoolExecutor(100) as pool:
        crashed, sent = pool.submit(crash), []
        for number, at in enumerate(sorted(draw.uniform(0, options.seconds) for _ in students)):
            time.sleep(max(0, start + at - time.monotonic()))
            sent.append(pool.submit(hand_in, number))
        receipts = [one.result() for one in sent]
        crashed.result()
    times = [seconds for _, _, seconds in receipts]
    slow = statistics.quantiles(times, n=20)[-1]
    print(
        f"{len(times)} receipts in {time.monotonic() - start:.0f} s: median "
        f"{statistics.median(times) * 1000:.0f} ms, 95th percentile {slow * 1000:.0f} ms, "
        f"slowest {max(times) * 1000:.0f} ms. Load average {os.getloadavg()[0]:.1f}."
    )
    with Gradebook.open(folder) as book:
        lost = sum(
            not book.attempts.get(id) or book.attempts.notebook(id)[1] != content
            for id, content, _ in receipts
        )
        print(f"{lost} lost; {len(book.attempts.pending(name))} still to grade.", flush=True)
    tess.act("release", name)
    eventually(lambda: len(lms.scores) == len(students), seconds=3600)
    full = sum(one["scoreGiven"] == one["scoreMaximum"] for one in lms.scores.values())
    print(f"All scores were in the LMS after {time.monotonic() - start:.0f} s; {full} are full.")
    return not lost and slow < LIMIT_SECONDS and full == len(students)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--assignment", default="01-splits")
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--course", type=Path)
    options = parser.parse_args()
    course = Course.open(options.course)
    with (
        tempfile.TemporaryDirectory() as out,
        Server(Path(out), course.root, jobs=options.jobs) as server,
        Lms() as lms,
    ):
        lms.page_size = 100
        server.trust(lms)
        raise SystemExit(not rush(options, course, server, lms))


if __name__ == "__main__":
    main()
