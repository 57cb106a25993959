"""The bar chart of chances in plain HTML, for an exported page: bqplot needs pandas, which cannot run there."""

import ipywidgets

from tutor.engine.worksheet import Worksheet
from tutor.ui.html import element, joined, tag


class PlainChanceChart:
    def __init__(self) -> None:
        self.widget = ipywidgets.HTML(_dom_classes=["tutor-bars"])

    def show(self, sheet: Worksheet | None) -> None:
        if not sheet:
            self.widget.value = ""
            return
        rows = []
        for name, chance in sheet.chances.items():
            share = f"{float(chance):.0%}"
            bar = element("span", element("i", style=f"width:{share}"))
            rows += [element("span", name), bar, element("span", share)]
        title = f"{sheet.chances_title} ({sheet.caveat})" if sheet.caveat else sheet.chances_title
        self.widget.value = joined([tag("p", "tutor-label", title), tag("div", "tutor-plain-bars", *rows)])
