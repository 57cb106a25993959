"""Elements of HTML. Whatever is not `Markup` is escaped, so a file's or a reader's text stays text."""

from base64 import b64encode
from collections.abc import Iterable

from markupsafe import Markup, escape

NOTHING = Markup()
_VOID = {"img", "input"}


def joined(parts: Iterable[str]) -> Markup:
    return NOTHING.join(parts)


def element(name: str, /, *content: str, **attributes: str | int | bool | None) -> Markup:
    """`data_key="x"` is `data-key="x"`, and `class_` is `class`. True gives a bare attribute; False and None, none."""
    opening = name
    for key, value in attributes.items():
        if value is None or value is False:
            continue
        opening += " " + key.rstrip("_").replace("_", "-")
        if value is not True:
            opening += f'="{escape(value)}"'
    if name in _VOID:
        return Markup(f"<{opening}>")
    inside = "".join(part if isinstance(part, Markup) else escape(part) for part in content)
    return Markup(f"<{opening}>{inside}</{name}>")


def tag(name: str, class_: str, *content: str) -> Markup:
    """An element around some content; nothing when there is none."""
    return element(name, *content, class_=class_ or None) if any(content) else NOTHING


def classes(*always: str, **sometimes: bool) -> str:
    return " ".join([*always, *(name for name, on in sometimes.items() if on)])


def details(summary: str, *content: str) -> Markup:
    return element("details", element("summary", summary), *content)


def image(svg: str, description: str, classes: str = "", style: str | None = None) -> Markup:
    """A drawing as a picture of its own, so that its ids cannot clash with another's."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return element("img", class_=classes, alt=description, src=source, style=style)
