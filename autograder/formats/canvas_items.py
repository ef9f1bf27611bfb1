"""One quiz question as a QTI 1.2 item, in the shape that Canvas exports.

Canvas imports every number or text that an item's conditions mention as a right answer, whatever it
scores. So known mistakes on typed answers go into the feedback for wrong answers, as a list.
"""

from decimal import Decimal
from html import escape
from urllib.parse import quote
from xml.etree.ElementTree import Element

from autograder.course.quiz.items import Answer, Choice, FillIn, Item, Matching, Number, Several
from autograder.formats.lms_quiz import Html, node, spellings

PICTURES = "images"
RESPONSE = "response1"
FOUR_PLACES = Decimal("0.0001")

# Canvas's question type, the inputs, the scoring conditions, and Markdown feedback by id.
Parts = tuple[str, list[Element], list[Element], dict[str, str]]


def _equation(latex: str) -> str:
    text, address = escape(latex), quote(quote(latex, safe=""), safe="")
    return (
        f'<img class="equation_image" title="{text}" src="/equation_images/{address}?scale=1" '
        f'alt="LaTeX: {text}" data-equation-content="{text}">'
    )


HTML = Html(_equation, f"%24IMS-CC-FILEBASE%24/{PICTURES}")


def item_element(item: Item, ident: str, title: str) -> Element:
    kind, inputs, conditions, feedback = _parts(item)
    fields = [
        node("qtimetadatafield", node("fieldlabel", label), node("fieldentry", entry))
        for label, entry in (("question_type", kind), ("points_possible", "1"))
    ]
    score = node("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    if "general_fb" in feedback:
        conditions.insert(0, _shows("general_fb", node("other")))
    return node(
        "item",
        node("itemmetadata", node("qtimetadata", *fields)),
        node("presentation", _material(HTML.prompt(item)), *inputs),
        node("resprocessing", node("outcomes", score), *conditions),
        *(
            node("itemfeedback", node("flow_mat", _material(HTML.block(text))), ident=name)
            for name, text in feedback.items()
        ),
        ident=ident,
        title=title,
    )


def _parts(item: Item) -> Parts:
    match item:
        case Choice() | Several():
            return _choice(item)
        case Matching():
            return _matching(item)
        case Number():
            return _number(item)
        case FillIn():
            accepted = [_equals(way) for way in spellings(item.accepted)]
            mistakes = [f"“{mistake.value[0]}”" for mistake in item.wrongs]
            return "short_answer_question", [_box()], *_typed(item, accepted, mistakes)
    raise TypeError(item)


def _choice(item: Item) -> Parts:
    labels = [_label(item, option, _material(HTML.block(option.value))) for option in item.options]
    shown = [_shows(f"{_id(item, o)}_fb", _equals(_id(item, o))) for o in item.wrongs]
    feedback = {f"{_id(item, option)}_fb": option.why for option in item.wrongs}
    if isinstance(item, Several):
        ticks = [(option.right, _equals(_id(item, option))) for option in item.options]
        key = node("and", *(tick if wanted else node("not", tick) for wanted, tick in ticks))
        kind, cardinality = "multiple_answers_question", "Multiple"
    else:
        key = _equals(_id(item, item.rights[0]))
        kind, cardinality = "multiple_choice_question", "Single"
    choices = node("render_choice", *labels)
    response = node("response_lid", choices, ident=RESPONSE, rcardinality=cardinality)
    return kind, [response], [*shown, _scores(key)], feedback | {"general_fb": item.explanation}


def _matching(item: Matching) -> Parts:
    inputs, conditions, feedback = [], [], {}
    for number, row in enumerate(item.rows, start=201):
        response = f"response_{number}"
        labels = [_label(item, o, _material(o.value, "text/plain")) for o in item.options]
        left = _material(HTML.block(row.row))
        inputs.append(node("response_lid", left, node("render_choice", *labels), ident=response))
        share = node("setvar", f"{100 / len(item.rows):.2f}", varname="SCORE", action="Add")
        conditions += [
            _condition([_equals(_id(item, row), response)], share),
            _shows(f"{number}_fb", node("not", _equals(_id(item, row), response))),
        ]
        feedback[f"{number}_fb"] = f"Look again at “{row.row}”. {row.why}"
    decoys = [f"“{decoy.value}” fits none. {decoy.why}" for decoy in item.wrongs]
    feedback["general_fb"] = " ".join([item.explanation, *decoys])
    return "matching_question", inputs, conditions, feedback


def _number(item: Number) -> Parts:
    # Canvas shows four decimals. Where that rounds the key, the margin grows to make up for it.
    exact = Decimal(item.key).quantize(FOUR_PLACES)
    rounded = abs(float(exact) - item.key) > 1e-9
    margin = Decimal(str(item.within)) + rounded * FOUR_PLACES
    bounds = node(
        "and",
        node("vargte", str(exact - margin), respident=RESPONSE),
        node("varlte", str(exact + margin), respident=RESPONSE),
    )
    key = node("or", _equals(str(exact)), bounds)
    mistakes = [f"{round(mistake.value, 3):g}" for mistake in item.wrongs]
    return "numerical_question", [_box(fibtype="Decimal")], *_typed(item, [key], mistakes)


def _typed(
    item: Number | FillIn, accepted: list[Element], mistakes: list[str]
) -> tuple[list[Element], dict[str, str]]:
    scoring = _scores(*accepted)
    scoring.append(node("displayfeedback", feedbacktype="Response", linkrefid="correct_fb"))
    listed = "\n".join(
        f"- If you answered {typed}: {mistake.why}"
        for typed, mistake in zip(mistakes, item.wrongs, strict=True)
    )
    return [scoring, _shows("general_incorrect_fb", node("other"))], {
        "correct_fb": item.explanation,
        "general_incorrect_fb": f"{item.hint}\n\n{listed}\n\n{item.explanation}",
    }


def _id(item: Item, option: Answer) -> str:
    """From the shuffled order, since a student can read it in the page's source."""
    return str(ord(item.letter(option)) - ord("a") + 101)


def _label(item: Item, option: Answer, material: Element) -> Element:
    return node("response_label", material, ident=_id(item, option))


def _material(text: str, texttype: str = "text/html") -> Element:
    return node("material", node("mattext", text, texttype=texttype))


def _box(**attributes: str) -> Element:
    box = node("render_fib", node("response_label", ident="answer1"), **attributes)
    return node("response_str", box, ident=RESPONSE, rcardinality="Single")


def _equals(value: str, response: str = RESPONSE) -> Element:
    return node("varequal", value, respident=response)


def _scores(*alternatives: Element) -> Element:
    return _condition(
        list(alternatives), node("setvar", "100", action="Set", varname="SCORE"), "No"
    )


def _shows(feedback: str, test: Element) -> Element:
    return _condition([test], node("displayfeedback", feedbacktype="Response", linkrefid=feedback))


def _condition(tests: list[Element], action: Element, go_on: str = "Yes") -> Element:
    return node("respcondition", node("conditionvar", *tests), action, **{"continue": go_on})
