"""Things that a side may do in a phase beside moving and fighting. Options add to them."""

from tutor.engine.deeds import Deed
from tutor.engine.rules import part
from tutor.games.inchon.components import Pos


@part
def movement_extras(position: Pos) -> tuple[Deed, ...]:
    return ()


@part
def combat_extras(position: Pos) -> tuple[Deed, ...]:
    return ()
