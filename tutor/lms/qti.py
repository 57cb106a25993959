"""A bank as a QTI 1.2 package, as Canvas imports it: one quiz, which draws from a question group for each topic."""

import io
import zipfile
from hashlib import sha256
from xml.etree.ElementTree import Element

from tutor.lms.bank import Bank, Group
from tutor.lms.items import Item
from tutor.lms.xml_tree import document, node

_QUIZ, _PICTURES, _RESPONSE = "quiz.xml", "pictures", "response1"
_FILE_BASE = "%24IMS-CC-FILEBASE%24"
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGING = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"


def qti_package(bank: Bank, pick: int) -> bytes:
    """Each learner gets `pick` questions from each topic."""
    # Canvas takes a second import with the same identifiers for an update of the first.
    ident = (
        "tutor" + sha256("".join(item.stem.html("") for item in bank.items).encode(errors="replace")).hexdigest()[:16]
    )
    parts = (part for n, group in enumerate(bank.groups) for part in _group(group, f"{ident}g{n}", pick))
    assessment = node("assessment", node("section", *parts, ident="root_section"), ident=ident, title=bank.title)
    pictures = {f"{_PICTURES}/{name}": svg for item in bank.items for name, svg in item.stem.pictures.items()}
    resources = [_resource(ident, "imsqti_xmlv1p2", _QUIZ)]
    resources += [_resource(f"{ident}p{n}", "webcontent", path) for n, path in enumerate(pictures)]
    metadata = node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3"))
    manifest = node(
        "manifest",
        metadata,
        node("organizations"),
        node("resources", *resources),
        identifier=f"{ident}m",
        xmlns=_PACKAGING,
    )
    files = {"imsmanifest.xml": document(manifest), _QUIZ: document(node("questestinterop", assessment, xmlns=_QTI))}
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for path, content in (files | pictures).items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return package.getvalue()


def _resource(ident: str, kind: str, path: str) -> Element:
    return node("resource", node("file", href=path), identifier=ident, type=kind, href=path)


def _group(group: Group, ident: str, pick: int) -> list[Element]:
    items = [_item(item, f"{ident}q{n}") for n, item in enumerate(group.items)]
    if not group.variants:
        return items
    number = node("selection_number", str(min(pick, len(items))))
    selection = node("selection", number, node("selection_extension", node("points_per_item", "1")))
    return [node("section", node("selection_ordering", selection), *items, ident=ident, title=group.title)]


def _material(html: str) -> Element:
    return node("material", node("mattext", html, texttype="text/html"))


def _item(item: Item, ident: str) -> Element:
    choices = {f"{ident}a{n}": choice for n, choice in enumerate(item.choices)}
    facts = {
        "question_type": "multiple_choice_question",
        "points_possible": "1",
        "original_answer_ids": ",".join(choices),
    }
    fields = (node("qtimetadatafield", node("fieldlabel", k), node("fieldentry", v)) for k, v in facts.items())
    labels = (node("response_label", _material(choice.text), ident=key) for key, choice in choices.items())
    response = node("response_lid", node("render_choice", *labels), ident=_RESPONSE, rcardinality="Single")
    score = node("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    conditions = [_showing("general_fb", node("other"))]
    conditions += [_showing(f"{key}_fb", _chosen(key)) for key in choices]
    conditions += [_scoring(key) for key, choice in choices.items() if choice.right]
    feedback = {"general_fb": item.working, **{f"{key}_fb": choice.feedback for key, choice in choices.items()}}
    return node(
        "item",
        node("itemmetadata", node("qtimetadata", *fields)),
        node("presentation", _material(item.stem.html(f"{_FILE_BASE}/{_PICTURES}")), response),
        node("resprocessing", node("outcomes", score), *conditions),
        *(node("itemfeedback", node("flow_mat", _material(html)), ident=key) for key, html in feedback.items()),
        ident=ident,
        title=item.title,
    )


def _chosen(answer: str) -> Element:
    return node("varequal", answer, respident=_RESPONSE)


def _showing(feedback: str, condition: Element) -> Element:
    show = node("displayfeedback", feedbacktype="Response", linkrefid=feedback)
    return node("respcondition", node("conditionvar", condition), show, continue_="Yes")


def _scoring(answer: str) -> Element:
    full_marks = node("setvar", "100", action="Set", varname="SCORE")
    return node("respcondition", node("conditionvar", _chosen(answer)), full_marks, continue_="No")
