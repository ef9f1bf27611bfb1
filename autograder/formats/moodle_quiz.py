"""A quiz as Moodle XML: a category for each topic, and one for each drawn question's variants."""

import base64
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element

from autograder.course.handout import write_files
from autograder.course.quiz.items import Choice, FillIn, Item, Matching, Number, Several
from autograder.course.quiz.source import Quiz
from autograder.formats.lms_quiz import Html, groups, node, picture_name, png, spellings, xml_bytes

HTML = Html(lambda latex: rf"\({escape(latex)}\)", "@@PLUGINFILE@@")


def write(quiz: Quiz, out: Path, variants: int = 0, pick: int = 0) -> Path:
    root = node("quiz")
    category = None
    for group in groups(quiz, variants, pick):
        entry, varies = group.entry, len(group.variants) > 1
        path = [quiz.title, entry.topic, *([entry.title] if varies else [])]
        if path != category:
            category = path
            root.append(_category(path))
        for number, item in enumerate(group.variants, start=1):
            name = f"{entry.title} ({number})" if varies else entry.title
            root.append(_question(item, name, f"{entry.id}-{number}"))
    write_files({f"{quiz.name}.xml": xml_bytes(root)}, out)
    return out / f"{quiz.name}.xml"


def _category(path: list[str]) -> Element:
    names = "/".join(name.replace("/", "//") for name in path)
    return node("question", _text("category", f"$course$/top/{names}"), type="category")


def _question(item: Item, name: str, identifier: str) -> Element:
    kind, body = _body(item)
    prompt = _text("questiontext", HTML.prompt(item), format="html")
    if item.picture:
        content = base64.b64encode(png(item.picture)).decode()
        prompt.append(
            node("file", content, name=picture_name(item.picture), path="/", encoding="base64")
        )
    return node(
        "question",
        _text("name", name),
        prompt,
        _feedback("generalfeedback", item.explanation),
        node("defaultgrade", "1"),
        node("penalty", "0"),
        node("idnumber", identifier),
        *body,
        type=kind,
    )


def _body(item: Item) -> tuple[str, list[Element]]:
    """A right answer's explanation is the general feedback, so it has none of its own."""
    match item:
        case Choice() | Several():
            share = 100 / len(item.rights)
            penalty = -share if isinstance(item, Several) else 0
            return "multichoice", [
                node("single", "true" if isinstance(item, Choice) else "false"),
                node("shuffleanswers", "true"),
                node("answernumbering", "abc"),
                *(
                    _answer(HTML.inline(option.value), share, "", "html")
                    if option.right
                    else _answer(HTML.inline(option.value), penalty, option.why, "html")
                    for option in item.options
                ),
            ]
        case Matching():
            decoys = " ".join(f"“{decoy.value}” fits none. {decoy.why}" for decoy in item.wrongs)
            return "matching", [
                node("shuffleanswers", "true"),
                _feedback("partiallycorrectfeedback", decoys),
                _feedback("incorrectfeedback", decoys),
                *(_subquestion(HTML.inline(row.row), row.value) for row in item.rows),
                *(_subquestion("", decoy.value) for decoy in item.wrongs),
            ]
        case Number():
            answers = [
                _answer(f"{item.key:.10g}", 100, ""),
                *(_answer(f"{mistake.value:.10g}", 0, mistake.why) for mistake in item.wrongs),
                _answer("*", 0, item.hint),
            ]
            for answer in answers:
                answer.append(node("tolerance", f"{item.within:.10g}"))
            return "numerical", answers
        case FillIn():
            return "shortanswer", [
                node("usecase", "0"),
                *(_answer(_literal(way), 100, "") for way in spellings(item.accepted)),
                *(_answer(_literal(way), 0, m.why) for m in item.wrongs for way in m.value),
                _answer("*", 0, item.hint),
            ]
    raise TypeError(item)


def _answer(
    text: str, percent: float, feedback: str, markup: str = "moodle_auto_format"
) -> Element:
    # Moodle takes only the fractions on its own list, which has 33.33333 but not 33.33.
    fraction = f"{percent:.5f}".rstrip("0").removesuffix(".")
    answer = _text("answer", text, fraction=fraction, format=markup)
    answer.append(_feedback("feedback", feedback))
    return answer


def _subquestion(row: str, option: str) -> Element:
    return node("subquestion", node("text", row), _text("answer", option), format="html")


def _feedback(tag: str, markdown: str) -> Element:
    return _text(tag, HTML.block(markdown), format="html")


def _text(tag: str, text: str, **attributes: str) -> Element:
    return node(tag, node("text", text), **attributes)


def _literal(phrase: str) -> str:
    return phrase.replace("*", r"\*")
