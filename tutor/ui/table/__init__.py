"""Pages for use beside the real game."""

from typing import Any

from tutor import games
from tutor.files.faults import BadInput, Fault
from tutor.ui.panel import Panel, styles


class TablePanel(Panel):
    _css = styles("table.css")


def declared_for_the_table(game: str, name: str) -> Any:
    if found := games.declared(game, "table", name):
        return found
    raise BadInput([Fault("", f"{games.game_named(game).title} has no {name.lower()}: its table.py would declare one")])
