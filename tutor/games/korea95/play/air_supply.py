"""6.41: the action that supplies a stack by air."""

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick
from tutor.engine.sketches import tinted
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos, using
from tutor.games.korea95.play.orders import at_once
from tutor.games.korea95.rules.air_supply import judge_air_supply


def air_supply(position: Pos, needy: list[Hex]) -> Deed:
    """Any stack may be picked; the `needy` ones are lit."""
    offer = Offer(
        verb="air-supply",
        label="Air supply",
        how="Click the stack to supply.",
        shape="hex",
        check=lambda pick: judge_air_supply(position, pick.hexes[0]),
        guide=lambda _: tinted(needy),
        candidates=lambda: (Pick("air-supply", hexes=(h,)) for h in needy),
    )

    def supplied(pick: Pick) -> Pos:
        return using(position, "air-supply").updating(
            ids(troops(position, pick.hexes[0], SOUTH)), supplied_by="air-supply"
        )

    return Deed(offer, lambda pick: at_once(supplied(pick)))
