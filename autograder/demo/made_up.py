"""Make up a class of students from an assignment's answer bank."""

import ast
import itertools
import json
import random
from collections import defaultdict
from pathlib import Path

from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.course.model import Assignment, BankEntry

FIRST_NAMES = "ama bo chen dara eli femi gita hugo ines jun kofi lena mira nils omar pia".split()
TREES = "alder birch cedar elm fir hazel larch maple oak pine rowan willow yew".split()
SKILLS = (1.0, 0.9, 0.9, 0.8, 0.8, 0.7, 0.6, 0.4)
# Longer and odder than anything in the bank, as work worth copying is.
ORIGINAL_WORK = """\
def describe_node(labels, width=30):
    tally = {}
    for label in labels:
        tally[label] = tally.get(label, 0) + 1
    biggest = max(tally.values())
    rows = []
    for label, count in sorted(tally.items(), key=lambda pair: (-pair[1], str(pair[0]))):
        bar = "#" * round(width * count / biggest)
        share = 100 * count / len(labels)
        rows.append(f"{label!s:>10} {bar:<{width}} {share:5.1f}%")
        if share < 1 and len(rows) > 5:
            rows.append("and a few rare ones")
            break
    return "\\n".join(rows)


print(describe_node(["slow", "fast", "slow", "slow"]))
"""
RENAMED = {"describe_node": "show", "labels": "ys", "tally": "d", "rows": "out", "share": "pct"}


def write_class(
    course: Course,
    assignment: Assignment,
    folder: Path,
    size: int,
    seed: int = 0,
    accidents: bool = False,
) -> list[Path]:
    """Write `size` notebooks that all differ, and return their paths.

    With `accidents`, one is blank, one is not a notebook, one crashes in a stray cell, and the
    last is a copy of the one before it with its variables renamed.
    """
    rng = random.Random(seed)
    bank: dict[str, list[BankEntry]] = defaultdict(list)
    for entry in course.bank(assignment):
        bank[entry.question].append(entry)
    students = _names(size, rng)
    answers = [_answers(assignment, bank, rng) for _ in students]
    strays: dict[int, str] = {}
    if accidents:
        answers[1], answers[-1] = {}, answers[-2]
        strays = {
            2: "import os\n\nos._exit(1)",
            size - 2: ORIGINAL_WORK,
            size - 1: _renamed(ORIGINAL_WORK),
        }
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{student}.ipynb" for student in students]
    for index, path in enumerate(paths):
        notebook = handout.notebook(assignment, answers[index])
        own_cell = f"# {path.stem}, a made-up student\n{strays.get(index, '')}".strip()
        notebook["cells"].insert(-1, handout.code_cell("own", own_cell))
        path.write_text(json.dumps(notebook), encoding="utf-8")
    if accidents:
        paths[3].write_bytes(b"%PDF-1.7\n% A notebook printed to PDF, then renamed.\n")
    return paths


def _names(size: int, rng: random.Random) -> list[str]:
    names = [f"{first}-{tree}" for first, tree in itertools.product(FIRST_NAMES, TREES)]
    rng.shuffle(names)
    numbered = (f"{name}-{number}" for number in itertools.count(2) for name in names)
    return list(itertools.islice(itertools.chain(names, numbered), size))


def _answers(
    assignment: Assignment, bank: dict[str, list[BankEntry]], rng: random.Random
) -> dict[str, str]:
    skill = rng.choice(SKILLS)
    answers = {}
    for question, model in handout.model_answers(assignment).items():
        by_kind = {
            kind: [entry.source for entry in bank[question] if entry.kind == kind]
            for kind in ("right", "wrong", "written")
        }
        if rng.random() < skill:
            answers[question] = rng.choice(by_kind["written"] or [model, *by_kind["right"]])
        elif rng.random() < 0.8 and (others := by_kind["written"] or by_kind["wrong"]):
            answers[question] = rng.choice(others)
    return answers


def _renamed(source: str) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        for field in ("id", "arg", "name"):
            if getattr(node, field, None) in RENAMED:
                setattr(node, field, RENAMED[getattr(node, field)])
    return ast.unparse(tree)
