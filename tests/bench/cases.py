"""What is measured. Add a row for another lesson."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Case:
    notebook: str
    """Its path under lessons/."""
    clicks: tuple[str, ...] = ("[data-unit]",)
    """Selectors within the widget, clicked in turn, round and round. Each click must change the feedback."""
    widget: str = ".tutor"
    """The first match that holds the first thing to click is the one measured."""
    usable: str = ".tutor [data-unit]"
    """The page counts as loaded once the first match can be clicked."""
    feedback: str = "[role=status]"


BASELINE = Case("one-button.ipynb", ("button",), ".widget-vbox", ".widget-button", ".widget-label")
BASELINE_CODE = """
import ipywidgets
label = ipywidgets.Label("0")
button = ipywidgets.Button(description="Click")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
ipywidgets.VBox([button, label])
"""

CASES = [
    Case("inchon/05-zones-of-control.ipynb"),
]

LOAD_TARGET = 1.6
CLICK_TARGET = 3.0
