"""6.41: supplying one stack a turn by air."""

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.games.korea95.components import SOUTH, Pos, troops, using
from tutor.games.korea95.orders import at_once


def can_supply_by_air(position: Pos) -> bool:
    return position.turn > 1 and "air-supply" not in position.state.used


def judge_air_supply(position: Pos, hex_: Hex) -> Ruling[bool]:
    if not can_supply_by_air(position):
        return verdict([fault("6.41", "The South supplies one stack a turn by air, from turn 2.")])
    if not (stack := ids(troops(position, hex_, SOUTH))):
        return verdict([fault("6.41", f"The South has no unit in {hex_} to supply.", [hex_])])
    text = f"Air supply costs no air points, and lasts the turn wherever they go: {listed(stack)}."
    return verdict([Reason("6.41", text, (hex_,), stack)])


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
