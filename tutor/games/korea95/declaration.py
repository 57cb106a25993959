"""Korea '95, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import PointyGrid
from tutor.games.korea95.charts import CHARTS
from tutor.games.korea95.combat_questions import COMBAT_QUESTIONS
from tutor.games.korea95.components import LAST_TURN, NORTH, SOUTH, Tracks, Unit
from tutor.games.korea95.free_play import free_play
from tutor.games.korea95.layers import LAYERS, status
from tutor.games.korea95.legend import LEGEND
from tutor.games.korea95.phases import PHASES, phases_of
from tutor.games.korea95.placing import flaws, prepare
from tutor.games.korea95.questions import QUESTIONS
from tutor.games.korea95.sequence import next_action
from tutor.games.korea95.special_questions import SPECIAL_QUESTIONS
from tutor.games.korea95.victory import outcome

GAME = Game(
    name="korea95",
    title="Korea '95",
    sides=(NORTH, SOUTH),
    grid=PointyGrid(),
    legend=LEGEND,
    unit_type=Unit,
    state_type=Tracks,
    charts={spec.name: spec for spec in CHARTS},
    turns=range(1, LAST_TURN + 1),
    default_turn=2,
    phases=tuple(PHASES.values()),
    options={},
    questions=QUESTIONS | COMBAT_QUESTIONS | SPECIAL_QUESTIONS,
    layers=LAYERS,
    flaws=flaws,
    prepare=prepare,
    next_action=next_action,
    free_play=free_play,
    outcome=outcome,
    phases_of=phases_of,
    tracks=status,
)
