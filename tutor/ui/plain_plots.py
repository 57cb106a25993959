"""A game's charts by turn in SVG, for an exported page, and the parts that bqplot's share: captions, ticks and tables."""

from collections.abc import Sequence
from math import ceil, floor, log10

import ipywidgets
from markupsafe import Markup

from tutor.teaching.controllers.screen import Curve, Plot
from tutor.ui.html import details, element, joined, tag

COLOURS = ("#4c5a33", "#1f4f96", "#a81c1c")
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 308, 10, 130
_MOST_STEPS = 4


def ticks(values: Sequence[float]) -> list[float]:
    """Round figures that cover the values and 0."""
    low, high = min(0, *values), max(0, *values)
    if all(value.is_integer() for value in values) and high - low <= _MOST_STEPS:
        return list(range(int(low), int(max(high, low + 1)) + 1))
    least = (high - low) / _MOST_STEPS
    power = 10.0 ** floor(log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    return [round(step * n, 6) for n in range(floor(low / step), ceil(high / step) + 1)]


def _line(curve: Curve, points: Sequence[tuple[int, int]]) -> Markup:
    """The red side's points are square, so that colour is not the only sign."""
    colour, rounding = COLOURS[curve.colour], 0 if curve.colour == 2 else 3
    path = " ".join(f"{x},{y}" for x, y in points)
    dashes = "6 4" if curve.dashed else None
    dots = (element("rect", x=x - 3, y=y - 3, width=6, height=6, rx=rounding, fill=colour) for x, y in points)
    return element(
        "polyline", points=path, fill="none", stroke=colour, stroke_width=2, stroke_dasharray=dashes
    ) + joined(dots)


def _sample(curve: Curve) -> Markup:
    line = element("svg", _line(curve, ((3, 5), (27, 5))), width=30, height=10, aria_hidden="true")
    return element("span", line, f" {curve.name}")


def caption(plot: Plot) -> Markup:
    named = (curve for curve in plot.curves if curve.name != plot.title)
    return tag("p", "tutor-plot-caption", element("b", plot.title), *map(_sample, named))


def _drawing(plot: Plot) -> Markup:
    values = ticks([value for curve in plot.curves for value in curve.values])
    first, last = min(plot.turns), max(plot.turns)

    def across(turn: int) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * (turn - first) / max(last - first, 1))

    def up(value: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - values[0]) / (values[-1] - values[0]))

    parts = [element("text", "End of turn", x=(_LEFT + _RIGHT) // 2, y=_BOTTOM + 34, text_anchor="middle")]
    for value in values:
        parts.append(element("path", d=f"M{_LEFT} {up(value)}H{_RIGHT}", stroke="#d9cfb6"))
        parts.append(element("text", f"{value:g}", x=_LEFT - 6, y=up(value) + 4, text_anchor="end"))
    for turn in plot.turns[:: len(plot.turns) // 10 + 1]:
        parts.append(element("text", str(turn), x=across(turn), y=_BOTTOM + 17, text_anchor="middle"))
    for curve in plot.curves:
        parts.append(_line(curve, [(across(t), up(v)) for t, v in zip(plot.turns, curve.values, strict=True)]))
    return element("svg", *parts, class_="tutor-plot", viewBox="0 0 320 170", role="img", aria_label=plot.title)


class PlainPlots:
    def __init__(self) -> None:
        self.widget = ipywidgets.HTML(_dom_classes=["tutor-plain-plots"])

    def show(self, plots: Sequence[Plot]) -> None:
        self.widget.value = tag(
            "div", "tutor-plots", *(element("div", caption(plot), _drawing(plot)) for plot in plots)
        )


def figures(plots: Sequence[Plot]) -> Markup:
    """The same values as a table. The plots have the same turns."""
    curves = [curve for plot in plots for curve in plot.curves]
    rows = [element("tr", *(element("th", name, scope="col") for name in ("Turn", *(c.name for c in curves))))]
    for n, turn in enumerate(plots[0].turns):
        cells = (element("td", f"{curve.values[n]:g}") for curve in curves)
        rows.append(element("tr", element("th", str(turn), scope="row"), *cells))
    table = element(
        "div", element("table", *rows), class_="tutor-chart", tabindex=0, role="group", aria_label="Figures"
    )
    return details("The charts' figures", table)
