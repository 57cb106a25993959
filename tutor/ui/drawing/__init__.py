"""Positions as SVG. Pure Python: the map widget and printed pictures share it."""

from tutor.ui.drawing.key import legend_html
from tutor.ui.drawing.pictures import counter_picture, picture

__all__ = ["counter_picture", "legend_html", "picture"]
