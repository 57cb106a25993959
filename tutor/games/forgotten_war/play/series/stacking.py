"""OCS 4.8: losing what is over the stacking limit."""

from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.choices import one_unit
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.losses import eliminate
from tutor.games.forgotten_war.rules.series.stacking import overstacked, stacked, stacking_limit
from tutor.kit.menu import told


def _not_there(id_: str) -> Reason:
    return bars("4.8", f"{id_} is not a combat unit in that stack.")


def enforce_stacking(position: Pos) -> Steps[Pos]:
    while crowded := overstacked(position):
        hex_, side = crowded[0]
        prompt = f"{hex_} holds {figure(stacked(position, hex_, side))} RE, over {stacking_limit(position)}: eliminate a unit."
        able = ids(troops(position, hex_, side))
        loser = yield from one_unit(position, prompt, "4.8", "lose", "Eliminate", able, _not_there)
        position = eliminate(position, [loser])
        yield from told(position, says("4.8", f"{loser} is eliminated, since {hex_} is overstacked.", [hex_]))
    return position
