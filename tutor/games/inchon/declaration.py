"""Inchon, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import Grid
from tutor.games.inchon.charts import COMBAT, TERRAIN, TURN_TRACK
from tutor.games.inchon.components import NKPA, UN, Tracks, Unit
from tutor.games.inchon.free_play import free_play
from tutor.games.inchon.legend import LEGEND
from tutor.games.inchon.lenses import LENSES
from tutor.games.inchon.placing import flaws, prepare
from tutor.games.inchon.questions import QUESTIONS
from tutor.games.inchon.sequence import LAST_TURN, PHASES, next_action
from tutor.games.inchon.victory import outcome

GAME = Game(
    name="inchon",
    title="Inchon",
    sides=(UN, NKPA),
    grid=Grid(odd_columns_south=True),
    legend=LEGEND,
    unit_type=Unit,
    state_type=Tracks,
    charts={spec.name: spec for spec in (TERRAIN, COMBAT, TURN_TRACK)},
    turns=range(1, LAST_TURN + 1),
    default_turn=2,
    phases=PHASES,
    options={},
    questions=QUESTIONS,
    lenses=LENSES,
    flaws=flaws,
    prepare=prepare,
    next_action=next_action,
    free_play=free_play,
    outcome=outcome,
)
