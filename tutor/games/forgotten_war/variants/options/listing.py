"""Options that add lines to the arrival schedules."""

from collections.abc import Callable

from tutor.engine.rules import Overlay
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.schedule import listings


def list_under(overlay: Overlay, option: str) -> None:
    """Makes an overlay bring on the schedules' lines for an option."""

    @overlay.amends(listings)
    def _(before: Callable[[Pos], frozenset[str]], position: Pos) -> frozenset[str]:
        return before(position) | {option}
