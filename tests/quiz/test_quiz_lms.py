import base64
import html
import io
import re
import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from moodle_xml_parser.parser import parse_file
from PIL import Image

from autograder.formats.lms_quiz import groups
from tests.quiz.small import COURSE, NAME, treegrade, written

VARIANTS = groups(COURSE.quiz(NAME), 3, 0)[0].variants
LATEX = [r"1 - \sum_k p_k^2", "p_k < 1"]


def release(folder, target, *options, course=COURSE):
    treegrade("release", NAME, "--out", folder, "--format", target, *options, course=course)
    return next(folder.glob(f"{NAME}.*"))


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    with zipfile.ZipFile(release(tmp_path_factory.mktemp("qti"), "canvas-quiz", "--forms", 3)) as z:
        return {name: z.read(name) for name in z.namelist()}


@pytest.fixture(scope="module")
def qti(package):
    manifest = ElementTree.fromstring(package["imsmanifest.xml"])
    path = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    root = ElementTree.fromstring(package[path])
    assert root.tag == "{http://www.imsglobal.org/xsd/ims_qtiasiv1p2}questestinterop"
    for element in root.iter():
        element.tag = element.tag.partition("}")[2]
    return root


@pytest.fixture(scope="module")
def moodle(tmp_path_factory):
    return release(tmp_path_factory.mktemp("moodle"), "moodle-quiz", "--forms", 3)


def holds(test, responses):
    given = responses.get(test.get("respident"), [])
    return {
        "other": lambda: True,
        "and": lambda: all(holds(part, responses) for part in test),
        "or": lambda: any(holds(part, responses) for part in test),
        "not": lambda: not holds(test[0], responses),
        "varequal": lambda: test.text in given,
        "vargte": lambda: float(given[0]) >= float(test.text),
        "varlte": lambda: float(given[0]) <= float(test.text),
    }[test.tag]()


def respond(item, **responses):
    """The score and feedback that the item's own conditions give."""
    score, shown = 0, ""
    for condition in item.iter("respcondition"):
        if any(holds(test, responses) for test in condition.find("conditionvar")):
            score += float(condition.findtext("setvar", "0"))
            for link in condition.iter("displayfeedback"):
                shown += item.findtext(f"itemfeedback[@ident='{link.get('linkrefid')}']//mattext")
            if condition.get("continue") == "No":
                break
    return round(score), shown


def titled(qti, title):
    return qti.find(f".//item[@title='{title}']")


def labels(element, *texts):
    found = element.iter("response_label")
    return [x.get("ident") for x in found if any(t in x.findtext(".//mattext") for t in texts)]


def test_canvas_variants_form_a_group_and_keep_their_tolerance(qti):
    (group,) = qti.findall(".//section/section")
    assert group.findtext(".//selection_number") == group.findtext(".//points_per_item") == "1"
    for item, variant in zip(group.findall("item"), VARIANTS, strict=True):
        typed = [variant.key + step for step in (-0.0055, -0.005, 0.005, 0.0055)]
        assert [respond(item, response1=[str(value)])[0] for value in typed] == [0, 100, 100, 0]


def test_canvas_choices(qti):
    single, several = titled(qti, "A large flat"), titled(qti, "Different trees")
    assert respond(single, response1=labels(single, "120 m²"))[0] == 100
    score, shown = respond(single, response1=labels(single, "trend"))
    assert score == 0 and "no slope" in shown and "root" not in shown
    assert respond(several, response1=labels(several, "Bootstrap", "Random"))[0] == 100
    assert respond(several, response1=labels(several, ""))[0] == 0


def test_canvas_matching(qti):
    item = titled(qti, "Settings")
    key = {"A tree": "Depth", "Boosting": "Learning rate", "The lasso": "Penalty"}
    responses = {
        row.get("ident"): labels(row, key[re.sub("<.*?>", "", row.findtext(".//mattext")).strip()])
        for row in item.iter("response_lid")
    }
    assert respond(item, **responses)[0] == 100
    assert respond(item, **dict.fromkeys(responses, labels(item, "Seed")[:1]))[0] == 0


@pytest.mark.parametrize(("title", "mistake"), [("The end of a path", "root"), ("A price", "135")])
def test_canvas_is_told_of_no_wrong_typed_answer_since_it_would_accept_it(qti, title, mistake):
    item = titled(qti, title)
    assert not any(mistake in test.text for test in item.iter("varequal"))
    score, shown = respond(item, response1=["7"])
    assert score == 0 and mistake in shown


def test_canvas_maths_and_pictures(qti, package):
    prompt = titled(qti, "Impurity").findtext("presentation/material/mattext")
    assert list(map(html.unescape, re.findall(r'data-equation-content="(.*?)"', prompt))) == LATEX
    prompt = titled(qti, "A price").findtext("presentation/material/mattext")
    path = unquote(re.search(r'src="(.*?)"', prompt)[1]).removeprefix("$IMS-CC-FILEBASE$/")
    assert Image.open(io.BytesIO(package[path])).format == "PNG" and "in $?" in prompt
    listed = ElementTree.fromstring(package["imsmanifest.xml"]).iterfind(".//{*}file")
    assert {file.get("href") for file in listed} == package.keys() - {"imsmanifest.xml"}


def test_another_projects_reader_finds_the_moodle_choices(moodle):
    single, several = parse_file(moodle)["multichoice"]
    assert single.single and not several.single
    assert [o.answer for o in single.options if o.score_fraction] == ["The same as for 120 m²"]
    assert all(option.feedback for option in single.options if not option.score_fraction)
    assert sorted(option.score_fraction for option in several.options) == [-50, -50, 50, 50]


def test_moodle_variants_have_a_category_of_their_own(moodle):
    category, *questions = ElementTree.parse(moodle).getroot()[:5]
    assert category.findtext("category/text") == "$course$/top/A small quiz/Nodes/Impurity"
    assert questions.pop().findtext("category/text") == "$course$/top/A small quiz/Nodes"
    for question, variant in zip(questions, VARIANTS, strict=True):
        key, mistake, other = question.findall("answer")
        assert float(key.findtext("text")) == pytest.approx(variant.key)
        assert (key.get("fraction"), key.findtext("tolerance")) == ("100", "0.005")
        assert mistake.get("fraction") == "0" and "purity" in mistake.findtext("feedback/text")
        assert (other.get("fraction"), other.findtext("text")) == ("0", "*")
        maths = re.findall(r"\\\((.*?)\\\)", question.findtext("questiontext/text"))
        assert list(map(html.unescape, maths)) == LATEX


def test_moodle_matching_typed_answers_and_pictures(moodle):
    root = ElementTree.parse(moodle).getroot()
    pairs = {s.findtext("text"): s.findtext("answer/text") for s in root.iter("subquestion")}
    assert pairs["Boosting"] == "Learning rate" and pairs[""] == "Seed"
    accepted = root.findall("question[@type='shortanswer']/answer[@fraction='100']/text")
    assert {"leaf", "a leaf", "terminal node"} <= {text.text for text in accepted}
    prompt = root.find(".//questiontext[file]")
    assert f"@@PLUGINFILE@@/{prompt.find('file').get('name')}" in prompt.findtext("text")
    assert Image.open(io.BytesIO(base64.b64decode(prompt.findtext("file")))).format == "PNG"


def test_moodle_thirds_are_on_its_list_and_text_stays_text(tmp_path):
    options = ", ".join(f'right("<b>{n}", "R{n}"), wrong("w{n}", "W{n}")' for n in range(3))
    course = written(tmp_path, f'@question("T")\ndef only(): return Several("]]>", {options})')
    root = ElementTree.parse(release(tmp_path, "moodle-quiz", course=course)).getroot()
    assert {answer.get("fraction") for answer in root.iter("answer")} == {"33.33333", "-33.33333"}
    assert root.findtext(".//answer[@fraction='33.33333']/text").startswith("&lt;b&gt;")
