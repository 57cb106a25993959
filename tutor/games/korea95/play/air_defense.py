"""9.2: a helicopter's flight through the North's fire."""

from collections.abc import Sequence

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, Party
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.rules.helicopters import AIR_DEFENSE_HIT, air_defenses
from tutor.kit.menu import told


def roll_air_defense(position: Pos, party: Party, path: Sequence[Hex]) -> Steps[Pos]:
    """Rolls for each defended hex. The party is still where it began, unless it has been destroyed."""
    name, firing = party[0].id, air_defenses(position)
    for hex_ in (h for h in path if h in firing):
        roll = yield Roll(position, NORTH, f"Air defense fire at {name} over {hex_}.", "9.2", (name,), TWO_DICE)
        if roll.number == AIR_DEFENSE_HIT:
            why = Reason("9.2", f"A {AIR_DEFENSE_HIT} destroys {listed(ids(party))} over {hex_}.", (hex_,))
            return (yield from eliminate(position, party, [why], [hex_]))
        text = f"A roll of {roll.number} misses {name}: only a {AIR_DEFENSE_HIT} hits."
        yield from told(position, Reason("9.2", text, (hex_,)))
    return position
