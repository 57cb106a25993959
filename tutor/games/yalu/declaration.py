"""Deluxe Yalu, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import Grid
from tutor.games.yalu.charts import CHARTS
from tutor.games.yalu.components import COMMUNIST, UN, Tracks, Unit
from tutor.games.yalu.fire_questions import FIRE_QUESTIONS
from tutor.games.yalu.free_play import free_play
from tutor.games.yalu.layers import LAYERS, status
from tutor.games.yalu.legend import LEGEND
from tutor.games.yalu.options import OPTIONS
from tutor.games.yalu.phases import PHASES, phases_of
from tutor.games.yalu.placing import flaws, prepare
from tutor.games.yalu.questions import QUESTIONS
from tutor.games.yalu.sequence import next_action
from tutor.games.yalu.victory import outcome

GAME = Game(
    name="yalu",
    title="Yalu",
    edition="Deluxe",
    sides=(COMMUNIST, UN),
    grid=Grid(odd_columns_south=False),
    legend=LEGEND,
    unit_type=Unit,
    state_type=Tracks,
    charts=CHARTS,
    turns=range(1, 26),
    default_turn=2,
    phases=tuple(PHASES.values()),
    options={overlay.name: overlay for overlay in OPTIONS},
    questions=QUESTIONS | FIRE_QUESTIONS,
    layers=LAYERS,
    flaws=flaws,
    prepare=prepare,
    next_action=next_action,
    free_play=free_play,
    outcome=outcome,
    phases_of=phases_of,
    tracks=status,
)
