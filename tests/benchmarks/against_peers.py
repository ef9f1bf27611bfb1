"""Grade one made-up class with Treegrade, `otter run` and `nbgrader autograde`.

    python -m tests.benchmarks.against_peers [NAME...] [--students N] [--peer-sample N]

The exit status is 1 if any score differs.
"""

import compileall
import json
import os
import shutil
import statistics
import sysconfig
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import click

from autograder.cli.options import course_option
from autograder.course.catalogue import PACKAGE
from autograder.demo.made_up import write_class
from autograder.errors import UserError
from autograder.formats import nbgrader, otter
from autograder.judge.choose import choose
from autograder.judge.idle_examples import without_idle_examples
from autograder.judge.plan import plan
from autograder.judge.results import Job
from tests.benchmarks import graders
from tests.benchmarks.memory import peak_memory

CORES = len(os.sched_getaffinity(0))
SEED = 0
# Otter rounds its scores to five places.
TOLERANCE = 1e-4
METHOD = """\
Times are wall seconds for the whole class, with each grader on all {cores} cores.
Treegrade grades every student from an empty gradebook, start-up and feedback included.
* The peer graded a sample spread over the range of scores, and its time is scaled to the class as
  if its cores were perfectly balanced. nbgrader's start-up is counted once.
The peers get the reference's results ready made, write no feedback, and are spared the
illustrations that Treegrade leaves out. MB is the peak summed PSS.
"""
HEADER = (
    f"{'':26}{'class':>6}{'sample':>7}{'Treegrade':>10}{'Otter':>9}{'nbgrader':>9}"
    f"{'vs Otter':>9}{'vs nbgr.':>9}{'MB: ours':>9}{'Otter':>6}{'nbgr.':>6}  scores"
)


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    scores: dict


def timed(function, *args, **kwargs):
    start = time.perf_counter()
    result = function(*args, **kwargs)
    return time.perf_counter() - start, result


def side_by_side(function, items):
    """Each item's (seconds, result), and the peak memory of them all."""
    with peak_memory() as peak, ThreadPoolExecutor(CORES) as pool:
        results = list(pool.map(lambda item: timed(function, item), items))
    return results, peak.megabytes


def with_treegrade(course, assignment, notebooks, work):
    with peak_memory() as peak:
        seconds, _ = timed(graders.treegrade_grade, course, assignment.name, notebooks, work, CORES)
    return Run(seconds, peak.megabytes, graders.treegrade_scores(assignment, work))


def with_otter(course, assignment, sample, size, work):
    bundle = otter.write(course, assignment, work)
    results, megabytes = side_by_side(
        lambda student: graders.otter_run(bundle, sample[student], work / student), sample
    )
    seconds, scores = zip(*results, strict=True)
    whole = statistics.mean(seconds) * size / CORES
    return Run(whole, megabytes, dict(zip(sample, scores, strict=True)))


def with_nbgrader(course, assignment, sample, size, work):
    """One process to a core, each with a copy of the course, so that none waits for a database."""
    name, master = assignment.name, nbgrader.write(course, assignment, work / "master")
    graders.run("nbgrader", "generate_assignment", name, cwd=master)
    copies = [shutil.copytree(master, work / str(n)) for n in range(min(CORES, len(sample)))]
    for number, (student, path) in enumerate(sample.items()):
        graders.nbgrader_submit(copies[number % len(copies)], name, student, path.read_bytes())

    def autograde(root):
        graders.run("nbgrader", "autograde", name, cwd=root)

    results, megabytes = side_by_side(autograde, copies)
    idle, _ = side_by_side(autograde, copies)  # all is graded by now, so this is start-up alone
    start_up = statistics.mean(seconds for seconds, _ in idle)
    each = sum(seconds - start_up for seconds, _ in results) / len(sample)
    scores = {}
    for root in copies:
        scores |= graders.nbgrader_scores(root, name)
    return Run(start_up + each * size / CORES, megabytes, scores)


def spread(scores, count):
    """Students from equal bands of the ranking, since blank work is much cheaper to grade."""
    ranked = sorted(scores, key=lambda student: (sum(scores[student].values()), student))
    count = min(count, len(ranked))
    return [ranked[int((band + 0.5) * len(ranked) / count)] for band in range(count)]


def without_idle_cells(course, assignment, path, folder):
    """A copy for the peers, which an instructor could tell to skip those cells too."""
    chosen, _ = choose(course, Job("", assignment.name, (("", path.read_bytes()),)))
    steps = plan(chosen.assignment, chosen.pieces)
    idle = {step.cell for step in set(steps) - set(without_idle_examples(chosen.assignment, steps))}
    notebook = json.loads(path.read_bytes())
    notebook["cells"] = [cell for n, cell in enumerate(notebook["cells"], start=1) if n not in idle]
    folder.mkdir(exist_ok=True)
    (folder / path.name).write_text(json.dumps(notebook))
    return folder / path.name


def disagreements(assignment, students, runs):
    for student in students:
        for question in assignment.autograded:
            given = {
                name: run.scores.get(student, {}).get(question.id) for name, run in runs.items()
            }
            scores = list(given.values())
            if None in scores or max(scores) - min(scores) > TOLERANCE:
                yield f"{assignment.name}, {student}, {question.id}: {given}"


def compare(course, assignment, size, sample_size, work):
    """Print one row. Return the ratio to the faster peer, and the scores that differ."""
    write_class(course, assignment, work / "class", size, SEED, accidents=False)
    notebooks = {path.stem: path for path in (work / "class").glob("*.ipynb")}
    if len({path.read_bytes() for path in notebooks.values()}) != size:
        raise click.ClickException(f"The class does not have {size} different notebooks.")
    ours = with_treegrade(course, assignment, work / "class", work / "treegrade")
    ungraded = [student for student in notebooks if not ours.scores.get(student)]
    if ungraded:
        raise click.ClickException(f"Treegrade did not grade {', '.join(ungraded)}.")
    sample = {
        student: without_idle_cells(course, assignment, notebooks[student], work / "sample")
        for student in spread(ours.scores, sample_size)
    }
    peers = {
        "Otter": with_otter(course, assignment, sample, size, work / "otter"),
        "nbgrader": with_nbgrader(course, assignment, sample, size, work / "nbgrader"),
    }
    differing = list(disagreements(assignment, sample, {"Treegrade": ours, **peers}))
    ratios = [peer.seconds / ours.seconds for peer in peers.values()]
    scaled = "*" if len(sample) < size else " "
    click.echo(
        f"{assignment.name:26}{size:6}{len(sample):7}{ours.seconds:10.1f}"
        + "".join(f"{peer.seconds:8.1f}{scaled}" for peer in peers.values())
        + "".join(f"{ratio:8.1f}x" for ratio in ratios)
        + f"{ours.megabytes:9.0f}"
        + "".join(f"{peer.megabytes:6.0f}" for peer in peers.values())
        + ("  DIFFER" if differing else "  agree")
    )
    return min(ratios), differing


def usual_size(assignment):
    return 300 if assignment.kind == "quiz" else 100 if assignment.name == "01-splits" else 30


def usual_assignments(course):
    everything = [course.assignment(name) for name in course.names()]
    quizzes = [assignment for assignment in everything if assignment.kind == "quiz"]
    return quizzes[:1] + [assignment for assignment in everything if assignment.kind != "quiz"]


@click.command()
@click.argument("names", nargs=-1)
@click.option(
    "--students", type=click.IntRange(1), help="[default: quiz 300, 01-splits 100, or 30]"
)
@click.option("--peer-sample", type=click.IntRange(1), default=6, show_default=True)
@course_option
def main(names, students, peer_sample, course):
    """Compare the graders on NAMES, or on one quiz and every assignment."""
    assignments = [course.assignment(name) for name in names] or usual_assignments(course)
    for folder in (sysconfig.get_path("purelib"), PACKAGE):
        compileall.compile_dir(folder, quiet=2)
    click.echo(METHOD.format(cores=CORES) + "\n" + HEADER)
    ratios, differing = {}, []
    for assignment in assignments:
        with tempfile.TemporaryDirectory() as work:
            size = students or usual_size(assignment)
            ratios[assignment], found = compare(course, assignment, size, peer_sample, Path(work))
        differing += found
    click.echo("\nAgainst the faster peer:")
    for assignment, ratio in ratios.items():
        click.echo(f"  {assignment.name:26}{ratio:6.1f}x")
    if rest := [ratio for assignment, ratio in ratios.items() if usual_size(assignment) == 30]:
        mean = statistics.geometric_mean(rest)
        click.echo(f"  Geometric mean, quizzes and 01-splits apart: {mean:.1f}x")
    if differing:
        raise click.ClickException("\n".join([f"{len(differing)} scores differ.", *differing[:20]]))


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        raise SystemExit(f"Error: {error}") from None
