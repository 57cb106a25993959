"""Deluxe Yalu, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import Grid
from tutor.games.yalu.display.layers import LAYERS
from tutor.games.yalu.display.legend import LEGEND
from tutor.games.yalu.display.tracks import status
from tutor.games.yalu.model.charts import CHARTS, TURNS
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.phases import PHASES, phases_of
from tutor.games.yalu.model.state import Tracks
from tutor.games.yalu.model.validation import flaws, prepare
from tutor.games.yalu.play.free_play import free_play
from tutor.games.yalu.play.sequence import next_action
from tutor.games.yalu.questions import QUESTIONS
from tutor.games.yalu.rules.victory import outcome
from tutor.games.yalu.variants.options import OPTIONS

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
    turns=TURNS,
    default_turn=2,
    phases=tuple(PHASES.values()),
    options={overlay.name: overlay for overlay in OPTIONS},
    questions=QUESTIONS,
    layers=LAYERS,
    flaws=flaws,
    prepare=prepare,
    next_action=next_action,
    free_play=free_play,
    outcome=outcome,
    phases_of=phases_of,
    tracks=status,
)
