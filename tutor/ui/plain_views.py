"""A ruling or a game as a notebook's output: a map beside words, with no widget, script or style sheet."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason
from tutor.engine.words import rule_name
from tutor.engine.worksheet import Worksheet
from tutor.ui.drawing import picture
from tutor.ui.html import NOTHING, element, image

_MOST_REASONS = 30
_ROW = "display:flex;flex-wrap:wrap;gap:1em;align-items:flex-start"
_MAP = "flex:0 1 26em;min-width:0;width:26em;max-width:100%;max-height:30em;object-fit:contain;object-position:top"


def plain_view(
    position: AnyPosition,
    marks: Marks,
    heading: str,
    lines: Iterable[str],
    reasons: Sequence[Reason],
    sheet: Worksheet | None,
) -> Markup:
    words = [element("p", element("b", heading)), *(element("p", line) for line in lines)]
    if earlier := max(len(reasons) - _MOST_REASONS, 0):
        words.append(element("p", f"After {earlier} earlier lines:"))
    words += [element("ul", *map(_reason, reasons[earlier:])), _chances(sheet)]
    map_ = image(picture(position, marks), f"The map. {heading}", style=_MAP)
    return element("div", map_, element("div", *words, style="flex:1 1 18em"), style=_ROW)


def _reason(reason: Reason) -> Markup:
    rule = element("b", f"✗ {rule_name(reason.rule)}" if reason.fault else rule_name(reason.rule))
    caveat = element("i", f" ({reason.caveat})") if reason.caveat else NOTHING
    amount = element("b", f" {reason.amount}") if reason.amount else NOTHING
    return element("li", rule, f" {reason.text}", amount, caveat)


def _chances(sheet: Worksheet | None) -> Markup:
    if not (sheet and sheet.chances):
        return NOTHING
    title = f"{sheet.chances_title} ({sheet.caveat})" if sheet.caveat else sheet.chances_title
    shares = "; ".join(f"{result} {float(chance):.0%}" for result, chance in sheet.chances.items())
    return element("p", element("b", f"{title}: "), shares)
