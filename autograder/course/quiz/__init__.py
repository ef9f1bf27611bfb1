"""Quizzes: one bank of questions, many forms. These are the names that a bank is written with."""

from autograder.course.quiz.items import (
    Choice,
    FillIn,
    Matching,
    Number,
    Several,
    pair,
    right,
    wrong,
)
from autograder.course.quiz.pictures import chart, table, tree
from autograder.course.quiz.source import question

__all__ = [
    "Choice",
    "FillIn",
    "Matching",
    "Number",
    "Several",
    "chart",
    "pair",
    "question",
    "right",
    "table",
    "tree",
    "wrong",
]
