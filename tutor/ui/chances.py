"""A bar chart of exact chances. Importing bqplot is slow, so this module is loaded on first use."""

import bqplot

from tutor.engine.worksheet import Worksheet

_BAR = "#8c2f1e"
_LETTERS_ACROSS = 56
"""Names that need more room than this, side by side, are slanted."""
_MARGIN = {"top": 12, "bottom": 46, "left": 48, "right": 12}


class ChanceChart:
    def __init__(self) -> None:
        across, up = bqplot.OrdinalScale(), bqplot.LinearScale(min=0, max=1)
        self._bars = bqplot.Bars(
            x=[], y=[], scales={"x": across, "y": up}, colors=[_BAR], padding=0.35, apply_clip=False
        )
        self._names = bqplot.Axis(scale=across, grid_lines="none", label_offset="34px")
        share = bqplot.Axis(scale=up, orientation="vertical", tick_format=".0%", tick_values=[0, 0.25, 0.5, 0.75, 1])
        self.widget = bqplot.Figure(
            marks=[self._bars],
            axes=[self._names, share],
            fig_margin=_MARGIN,
            layout={"height": "230px", "width": "auto"},
            background_style={"fill": "transparent"},
            padding_y=0,
            display_toolbar=False,
            _dom_classes=["tutor-bars"],
        )

    def show(self, sheet: Worksheet | None) -> None:
        # It keeps its size while put away: a figure that is drawn at no height does not always recover.
        (self.widget.remove_class if sheet else self.widget.add_class)("tutor-away")
        if sheet:
            self._names.label = f"{sheet.chances_title} ({sheet.caveat})" if sheet.caveat else sheet.chances_title
            crowded = len(sheet.chances) * max(map(len, sheet.chances), default=0) > _LETTERS_ACROSS
            self._names.tick_rotate = -45 if crowded else 0
            self._names.tick_style = {"text-anchor": "end" if crowded else "middle"}
            self._names.label_offset = "96px" if crowded else "34px"
            self.widget.fig_margin = _MARGIN | {"bottom": 104} if crowded else _MARGIN
            with self._bars.hold_sync():
                self._bars.x, self._bars.y = list(sheet.chances), [float(chance) for chance in sheet.chances.values()]
