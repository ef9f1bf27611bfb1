"""Decide who gets which form."""

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping

from autograder.course.quiz.draw import scramble


def number_for(quiz: str, student: str, forms: int) -> int:
    """A form's number, from 1, for a student who comes alone."""
    return int.from_bytes(scramble(quiz, student)) % forms + 1


def deal(
    quiz: str, students: Iterable[str], forms: list[str], earlier: Mapping[str, str]
) -> dict[str, str]:
    """Spread the forms evenly over a class.

    Whoever already holds one of them keeps it, so that a late enrolment disturbs nobody. But a
    class that shared fewer forms is dealt afresh, or the new forms would go to no one.
    """
    students = list(students)
    load = Counter(dict.fromkeys(forms, 0))
    dealt = {student: earlier[student] for student in students if earlier.get(student) in load}
    if len(set(dealt.values())) < len(dealt) and not set(forms) <= set(earlier.values()):
        dealt = {}
    load.update(dealt.values())
    emptiest = sorted((load[form], place, form) for place, form in enumerate(forms))
    for student in sorted(set(students) - dealt.keys(), key=lambda who: scramble(quiz, who)):
        holders, place, dealt[student] = emptiest[0]
        heapq.heapreplace(emptiest, (holders + 1, place, dealt[student]))
    return {student: dealt[student] for student in students}
