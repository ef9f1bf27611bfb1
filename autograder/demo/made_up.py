"""Make up a class of students from an assignment's answer bank."""

import itertools
import json
import random
from collections import defaultdict
from pathlib import Path

from autograder.course import handout
from autograder.course.catalogue import Course
from autograder.course.model import Assignment, BankEntry
from autograder.demo.planted_copy import OWN_ANSWERS, OWN_HELPER, disguised

FIRST_NAMES = "ama bo chen dara eli femi gita hugo ines jun kofi lena mira nils omar pia".split()
TREES = "alder birch cedar elm fir hazel larch maple oak pine rowan willow yew".split()
SKILLS = (1.0, 0.9, 0.9, 0.8, 0.8, 0.7, 0.6, 0.4)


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
    last has copied some of the work of the one before it and renamed its variables.
    """
    rng = random.Random(seed)
    bank: dict[str, list[BankEntry]] = defaultdict(list)
    for entry in course.bank(assignment):
        bank[entry.question].append(entry)
    students = _names(size, rng)
    answers = [_answers(assignment, bank, rng) for _ in students]
    strays: dict[int, str] = {}
    if accidents:
        answers[1], strays[2] = {}, "import os\n\nos._exit(1)"
        own = {q.id: OWN_ANSWERS[q.id] for q in assignment.autograded if q.id in OWN_ANSWERS}
        answers[-2] |= own
        answers[-1] |= {question: disguised(source) for question, source in own.items()}
        if not own:
            strays |= {size - 2: OWN_HELPER, size - 1: disguised(OWN_HELPER)}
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
