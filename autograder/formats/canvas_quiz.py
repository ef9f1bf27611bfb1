"""A quiz as a QTI 1.2 package for Canvas, with each drawn question's variants as a group."""

from pathlib import Path
from xml.etree.ElementTree import Element

from autograder.course.quiz.source import Quiz
from autograder.formats.canvas_items import HTML, PICTURES, item_element
from autograder.formats.lms_quiz import Group, groups, node, picture_name, png, xml_bytes
from autograder.reports.files import write_atomically, zip_bytes

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
MANIFEST = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


def write(quiz: Quiz, out: Path, variants: int = 0, pick: int = 0) -> Path:
    found = groups(quiz, variants, pick)
    ident = "treegrade_" + "".join(c if c.isascii() and c.isalnum() else "_" for c in quiz.name)
    section = node("section", *(_group(ident, group) for group in found), ident="root_section")
    assessment = node("assessment", section, ident=ident, title=quiz.title)
    pictures = {
        f"{PICTURES}/{picture_name(item.picture)}": item.picture
        for group in found
        for item in group.variants
        if item.picture
    }
    files = {
        "imsmanifest.xml": xml_bytes(_manifest(ident, list(pictures))),
        f"{ident}/{ident}.xml": xml_bytes(node("questestinterop", assessment, xmlns=QTI)),
        f"{ident}/assessment_meta.xml": xml_bytes(_settings(ident, quiz, len(found))),
        **{name: png(picture) for name, picture in pictures.items()},
    }
    out.mkdir(parents=True, exist_ok=True)
    path = out / f"{quiz.name}.zip"
    write_atomically(path, zip_bytes(files.items()))
    return path


def _group(quiz_ident: str, group: Group) -> Element:
    ident, title = f"{quiz_ident}_{group.entry.id}", group.entry.title
    items = [
        item_element(item, f"{ident}_{number}", title)
        for number, item in enumerate(group.variants, start=1)
    ]
    if len(items) == 1:
        return items[0]
    points = node("selection_extension", node("points_per_item", "1"))
    selection = node("selection_ordering", node("selection", node("selection_number", "1"), points))
    return node("section", selection, *items, ident=f"{ident}_group", title=title)


def _settings(ident: str, quiz: Quiz, points: int) -> Element:
    settings = {
        "title": quiz.title,
        "description": HTML.block(quiz.introduction),
        "shuffle_answers": "true",
        "scoring_policy": "keep_highest",
        "quiz_type": "assignment",
        "points_possible": str(points),
        # Feedback gives the answers away, so the instructor chooses when to show it.
        "hide_results": "always",
        "show_correct_answers": "false",
        "allowed_attempts": "1",
        "available": "false",
    }
    fields = [node(tag, value) for tag, value in settings.items()]
    return node("quiz", *fields, identifier=ident, xmlns=CANVAS)


def _manifest(ident: str, pictures: list[str]) -> Element:
    def resource(identifier: str, kind: str, path: str) -> Element:
        return node(
            "resource", node("file", href=path), identifier=identifier, type=kind, href=path
        )

    questions = resource(ident, "imsqti_xmlv1p2", f"{ident}/{ident}.xml")
    questions.append(node("dependency", identifierref=f"{ident}_settings"))
    resources = node(
        "resources",
        questions,
        resource(f"{ident}_settings", SETTINGS_TYPE, f"{ident}/assessment_meta.xml"),
        *(resource(f"picture_{Path(path).stem}", "webcontent", path) for path in pictures),
    )
    metadata = node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3"))
    parts = [metadata, node("organizations"), resources]
    return node("manifest", *parts, identifier=f"{ident}_manifest", xmlns=MANIFEST)
