"""How long the marking pages take to answer, over HTTP, for a made-up class. Target: 200 ms.

python -m tests.benchmarks.pages [NAME] [SIZE]
"""

import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
import requests

from autograder.gradebook.book import Gradebook
from tests.benchmarks.gradebook import fill, write_class
from tests.web.serving import served

REPEATS = 10


def timed(label, server, request):
    """The server's CPU time is shown too, since a busy machine inflates the other."""
    times, cpu = [], []
    for turn in range(REPEATS):
        while server.cpu_percent(0.4):  # let it finish rewriting feedback files
            pass
        start, used = time.perf_counter(), sum(server.cpu_times()[:2])
        request(turn).raise_for_status()
        times.append(1000 * (time.perf_counter() - start))
        cpu.append(1000 * (sum(server.cpu_times()[:2]) - used))
    print(f"{label:44}{statistics.median(times):9.0f}{max(times):9.0f}{statistics.mean(cpu):9.0f}")


def run(book, name, link):
    server, browser = psutil.Process().children()[0], requests.Session()
    browser.trust_env = False
    home = browser.get(link)
    csrf = re.search(r'name="csrf" value="(.+?)"', home.text)[1]
    table, student = f"{home.url}assignments/{name}/", next(book.grades(name)).student
    page = f"{table}student?id={student}"

    def post(address, **fields):
        return browser.post(address, {"csrf": csrf, **fields})

    print(f"{'ms':44}   median  slowest      CPU")
    timed("assignments", server, lambda _: browser.get(home.url))
    timed("class table", server, lambda _: browser.get(table))
    timed("grades.csv", server, lambda _: browser.get(f"{table}grades.csv"))
    timed("one submission", server, lambda _: browser.get(page))
    timed("override", server, lambda n: post(page, question="", score=n, reason="x", version=n))
    if not book.outline(name).written:
        return
    written = book.outline(name).written[0].id
    question, item = f"{table}questions/{written}", book.marking.rubric(name, written)[0]
    answers = [answer.id for answer, _ in book.marking.answers(name, written)]

    def mark(_turn):
        return post(f"{question}/{answers.pop()}", item=item.id, version=0)

    def change_item(turn):
        seen = {"seen_text": item.text, "seen_points": points[turn]}
        return post(question, item=item.id, text=item.text, points=points[turn + 1], **seen)

    timed("all answers to a question", server, lambda _: browser.get(question))
    timed("mark, and load the next answer", server, mark)
    with book.db.transaction():
        for answer in answers:
            book.marking.mark(answer, [item.id], "", "tutor", 0)
    points = [item.points, *(turn / 100 for turn in range(REPEATS))]
    timed("change a rubric item that everyone has", server, change_item)


def main(name="01-splits", size=1000):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_class(name, folder, int(size))
        fill(name, folder)
        with Gradebook.open(folder / "grading") as book, served(book.folder) as link:
            run(book, name, link)


if __name__ == "__main__":
    main(*sys.argv[1:])
