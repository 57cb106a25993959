from pathlib import Path

from tests.ford.components import LAST_TURN, LEGEND, Company, State
from tests.ford.movement import QUESTIONS
from tests.ford.sequence import free_play, next_action, outcome
from tutor.engine.game import Game, Phase
from tutor.engine.grid import Grid
from tutor.games import register

GAME = Game(
    name="ford",
    title="Ford",
    sides=("Blue", "Red"),
    grid=Grid(odd_columns_south=True),
    legend=LEGEND,
    unit_type=Company,
    state_type=State,
    charts={},
    turns=range(1, LAST_TURN + 2),
    default_turn=1,
    phases=(Phase("movement", "Movement"),),
    options={},
    questions=QUESTIONS,
    layers={},
    flaws=lambda _: (),
    prepare=lambda position: position,
    next_action=next_action,
    free_play=free_play,
    outcome=outcome,
    folder=Path(__file__).parent,
)
register(GAME, __package__)
