"""A game's charts by turn. Importing bqplot is slow, so this module is loaded on first use."""

from collections.abc import Sequence

import bqplot
import ipywidgets

from tutor.teaching.controllers.screen import Plot
from tutor.ui.plain_plots import COLOURS, caption, ticks


def _figure(plot: Plot) -> bqplot.Figure:
    values = ticks([value for curve in plot.curves for value in curve.values])
    across, up = bqplot.LinearScale(), bqplot.LinearScale(min=values[0], max=values[-1])
    lines = [
        bqplot.Lines(
            x=plot.turns,
            y=curve.values,
            scales={"x": across, "y": up},
            colors=[COLOURS[curve.colour]],
            line_style="dashed" if curve.dashed else "solid",
            marker="square" if curve.colour == 2 else "circle",
            marker_size=30,
            apply_clip=False,
        )
        for curve in plot.curves
    ]
    turns = plot.turns[:: len(plot.turns) // 10 + 1]
    axes = [
        bqplot.Axis(scale=across, grid_lines="none", label="End of turn", tick_values=turns, tick_format="d"),
        bqplot.Axis(scale=up, orientation="vertical", tick_values=values, tick_format="~g"),
    ]
    return bqplot.Figure(
        marks=lines,
        axes=axes,
        fig_margin={"top": 10, "bottom": 40, "left": 40, "right": 12},
        layout={"height": "170px", "width": "100%", "min_width": "0", "margin": "0"},
        background_style={"fill": "transparent"},
        padding_y=0,
        display_toolbar=False,
    )


def _close(part: object) -> None:
    """A widget, and all that it is made of."""
    if isinstance(part, dict):
        _close(list(part.values()))
    elif isinstance(part, list | tuple):
        for inner in part:
            _close(inner)
    elif isinstance(part, ipywidgets.Widget):
        inside = [getattr(part, name) for name in part.keys]
        part.close()
        _close(inside)


class Plots:
    def __init__(self) -> None:
        self.widget = ipywidgets.Box(_dom_classes=["tutor-plots"])

    def show(self, plots: Sequence[Plot]) -> None:
        old = self.widget.children
        self.widget.children = [ipywidgets.VBox([ipywidgets.HTML(caption(plot)), _figure(plot)]) for plot in plots]
        _close(old)
