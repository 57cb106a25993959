"""A bank as Moodle XML: a category for each group, and a multiple-choice question for each item."""

from base64 import b64encode
from xml.etree.ElementTree import Element

from tutor.lms.bank import Bank
from tutor.lms.items import Choice, Item
from tutor.lms.xml_tree import document, node


def moodle_xml(bank: Bank) -> bytes:
    quiz = node("quiz")
    for group in bank.groups:
        # A slash within a name is doubled.
        path = "/".join(name.replace("/", "//") for name in ("$course$", "top", bank.title, group.title))
        quiz.append(node("question", node("category", node("text", path)), type="category"))
        quiz.extend(map(_question, group.items))
    return document(quiz)


def _html(name: str, html: str, *files: Element) -> Element:
    return node(name, node("text", html), *files, format="html")


def _question(item: Item) -> Element:
    files = (
        node("file", b64encode(content).decode(), name=name, path="/", encoding="base64")
        for name, content in item.stem.pictures.items()
    )
    return node(
        "question",
        node("name", node("text", item.title)),
        _html("questiontext", item.stem.html("@@PLUGINFILE@@"), *files),
        _html("generalfeedback", item.working),
        node("defaultgrade", "1"),
        node("single", "true"),
        node("shuffleanswers", "true"),
        node("answernumbering", "abc"),
        *map(_answer, item.choices),
        node("tags", *(node("tag", node("text", f"rule {rule}")) for rule in item.rules)),
        type="multichoice",
    )


def _answer(choice: Choice) -> Element:
    fraction = "100" if choice.right else "0"
    return node(
        "answer", node("text", choice.text), _html("feedback", choice.feedback), fraction=fraction, format="html"
    )
