"""The coach's warnings."""

from collections.abc import Iterable

from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Pick
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import UN, names
from tutor.games.yalu.model.state import WAVES, Pos, forces, held_by, troops
from tutor.games.yalu.rules.stacking import within_limit
from tutor.games.yalu.rules.supply import in_supply


def at_stake(position: Pos, side: Side) -> Iterable[Reason]:
    idle = [u for a in position.state.attacks for u in position.named(a.units) if not (u.fired or u.neutralized)]
    if idle and (position.phase, position.side) == ("assault", side):
        text = f"Designated, but yet to fire: {names(idle)}. Nothing spent on them comes back."
        yield Reason("10.7.1", text, units=ids(idle))
    if position.phase != "movement":
        return
    for hex_ in sorted(held_by(position, side)):
        if not within_limit(position, stack := troops(position, hex_, side)):
            yield Reason(
                "7.3",
                f"{hex_} is overstacked. If the phase ends now, everything in it is neutralized.",
                (hex_,),
                ids(stack),
            )
    if cut := [unit for unit in forces(position, side) if not (unit.isolated or in_supply(position, unit))]:
        cost = "a morale check this turn" if side == UN else "half their factors next turn"
        yield Reason(
            "5.1.3", f"As things stand there is no supply line for {names(cut)}. That means {cost}.", units=ids(cut)
        )


def cautions(choice: Choice, pick: Pick) -> Iterable[Reason]:
    position = choice.position
    if pick.verb in WAVES:
        factors = sum(unit.cf for unit in position.named(pick.units))
        yield Reason("10.9.6", f"Win or lose, this wave destroys your own {factors} factors.", units=pick.units)
    if pick.verb in ("evacuate", "airdrop") and (roll := position.state.weather_roll) > 3:
        rule = "9.3.6.1" if pick.verb == "evacuate" else "9.3.7.1"
        yield Reason(rule, f"With a weather roll of {roll}, {roll - 1} rolls in 6 destroy the unit.", units=pick.units)
