"""The game, as the rest of the tutor sees it. This is loaded for every use, so it imports no teaching or opponent."""

from tutor.engine.game import Game
from tutor.engine.grid import Grid

from .display.layers import LAYERS
from .display.legend import LEGEND
from .model.charts import CHARTS
from .model.counters import BLUE, RED, Company
from .model.phases import PHASES
from .model.state import LAST_TURN, State
from .model.validation import flaws
from .play.free_play import free_play
from .play.sequence import next_action
from .questions.movement import QUESTIONS
from .rules.victory import outcome
from .variants.options import OPTIONS

GAME = Game(
    name="starter-game",
    title="Starter Game",
    sides=(BLUE, RED),
    grid=Grid(odd_columns_south=True),
    legend=LEGEND,
    unit_type=Company,
    state_type=State,
    charts=CHARTS,
    turns=range(1, LAST_TURN + 1),
    phases=PHASES,
    options=OPTIONS,
    questions=QUESTIONS,
    layers=LAYERS,
    flaws=flaws,
    next_action=next_action,
    free_play=free_play,
    outcome=outcome,
)
