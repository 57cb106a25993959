"""The little that both formats need of ElementTree."""

from xml.etree.ElementTree import Element, indent, tostring

from tutor.lms.stems import as_xml_text


def node(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    """It holds elements, or one text. `continue_` is the attribute `continue`."""
    element = Element(tag, {name.rstrip("_"): as_xml_text(value) for name, value in attributes.items()})
    for part in content:
        if isinstance(part, str):
            element.text = as_xml_text(str(part))
        else:
            element.append(part)
    return element


def document(root: Element) -> bytes:
    indent(root)
    content: bytes = tostring(root, encoding="UTF-8", xml_declaration=True)
    return content
