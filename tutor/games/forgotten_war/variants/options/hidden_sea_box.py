"""3.8b A Sea Box that the Communists cannot see into."""

from collections.abc import Callable

from tutor.engine.position import ids
from tutor.engine.rules import Overlay
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.booklet.shipping import sea_secret
from tutor.games.forgotten_war.play.series.booklet_steps import view_for

HIDDEN_SEA_BOX = Overlay("3.8b-hidden", "A hidden Sea Box", "option")


@HIDDEN_SEA_BOX.replaces(sea_secret)
def _only_the_un(position: Pos) -> str:
    return UN


@HIDDEN_SEA_BOX.amends(view_for)
def _unseen(before: Callable[[Pos, str], Pos], position: Pos, side: str) -> Pos:
    position = before(position, side)
    return position.without(ids(u for u in position.of(UN) if u.box == "sea")) if side == COMMUNIST else position
