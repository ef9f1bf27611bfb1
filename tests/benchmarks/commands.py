"""Time Treegrade's own commands on made-up classes.

python -m tests.benchmarks.commands [start] [overhead] [regrade] [scale]
"""

import contextlib
import gc
import io
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from autograder.course.catalogue import Course
from autograder.course.handout import data_files, write_files
from autograder.demo.made_up import write_class
from autograder.judge import reference
from autograder.judge.choose import choose
from autograder.judge.idle_examples import without_idle_examples
from autograder.judge.otter_files import load_tests
from autograder.judge.plan import Run, plan
from autograder.judge.results import Job
from autograder.judge.shared_examples import shared_results
from autograder.sandbox import shared, shortcuts
from tests.benchmarks import graders
from tests.benchmarks.memory import peak_memory

COURSE = Course.open()


def timed(*arguments):
    start = time.perf_counter()
    output = graders.run("treegrade", *arguments)
    return time.perf_counter() - start, output


def report(label, *arguments, repeat=1):
    seconds = statistics.median(timed(*arguments)[0] for _ in range(repeat))
    print(f"{label:58}{seconds:8.2f} s", flush=True)
    return seconds


def start(work):
    report("--help", "--help", repeat=9)
    report("list", "list", repeat=9)
    report("build --check", "build", "--check")
    report("release 01-splits", "release", "01-splits", "--out", work / "one")
    for forms in (300, 3000):
        options = ("--forms", forms, "--out", work / str(forms), "--gradebook", work / "book")
        report(f"release quiz-trees, {forms} forms", "release", "quiz-trees", *options)
    report("verify, the whole course", "verify")


def overhead(work):
    """Against a bare fork that runs the same cells and calls the same tests, on one core."""
    shortcuts.install()  # or their gain would hide our cost
    for name, size in (("01-splits", 100), ("03-forests", 30)):
        assignment = COURSE.assignment(name)
        paths = write_class(COURSE, assignment, work / name, size)
        label = f"grade {name}, {size} students, one core"
        ours = report(label, "grade", name, work / name, "--jobs", 1, "--out", work / "book")
        floor = bare_forks(assignment, paths, work / "bare")
        allowed = 0.1 * floor / size + 0.1
        print(f"  cells and tests alone: {floor:.1f} s")
        print(f"  above that, each: {(ours - floor) / size:.3f} s (target {allowed:.3f} s)")


def bare_forks(assignment, paths, folder):
    write_files(data_files(assignment), folder)
    solution = reference.prepared(assignment)
    files = [load_tests(q.tests, q.tests_path).file for q in assignment.autograded]
    shared.keep(shared_results(assignment)[0])
    gc.freeze()
    seconds = 0
    for path in paths:
        chosen, _ = choose(COURSE, Job("", assignment.name, (("", path.read_bytes()),)))
        steps = without_idle_examples(assignment, plan(assignment, chosen.pieces))
        begun = time.perf_counter()
        if os.fork() == 0:
            os.chdir(folder)
            namespace = {}
            with reference.using(solution), contextlib.redirect_stderr(io.StringIO()):
                for source in (step.source for step in steps if isinstance(step, Run)):
                    if not shared.take_over(source, namespace):
                        with contextlib.suppress(Exception):
                            exec(source, namespace)
                for file in files:
                    file.run(namespace)
            os._exit(0)
        os.wait()
        seconds += time.perf_counter() - begun
    return seconds


def regrade(work):
    name = "02-depth-and-pruning"
    for part in ("solutions", "source_data"):
        shutil.copytree(COURSE.root / part, work / part)
    write_class(COURSE, COURSE.assignment(name), work / "class", 300)
    grade = ("grade", name, work / "class", "--course", work, "--out", work / "book")
    first = report(f"grade {name}, 300 students", *grade)
    report("  again, nothing changed", *grade, repeat=3)
    test = work / "solutions" / name / "tests" / "depth_sweep.py"
    test.write_text(test.read_text().replace("close(got, want):", "close(got, want, tol=3):"))
    seconds, output = timed(*grade)
    print(f"  again, after a tolerance is widened: {seconds:.2f} s, {first / seconds:.0f}x faster")
    print("  " + next(line for line in output.splitlines() if line.startswith("Judged")))


def scale(work):
    name = "quiz-trees"
    for size in (300, 3000):
        inbox, out = work / f"class-{size}", work / f"book-{size}"
        write_class(COURSE, COURSE.assignment(name), inbox, size)
        with peak_memory() as peak:
            report(f"grade {name}, {size} students", "grade", name, inbox, "--out", out)
        print(f"  peak memory: {peak.megabytes:.0f} MB")
        report("  again, nothing changed", "grade", name, inbox, "--out", out, repeat=3)
        report("  export --to otter", "export", name, "--to", "otter", "--out", out)


if __name__ == "__main__":
    os.environ.update(graders.ENVIRONMENT, MPLBACKEND="agg")
    parts = {part.__name__: part for part in (start, overhead, regrade, scale)}
    for chosen_part in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[chosen_part](Path(folder))
