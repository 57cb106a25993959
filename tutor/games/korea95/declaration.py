"""Korea '95, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import PointyGrid
from tutor.games.korea95.display.layers import LAYERS, status
from tutor.games.korea95.display.legend import LEGEND
from tutor.games.korea95.model.charts import CHARTS
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.phases import PHASES, phases_of
from tutor.games.korea95.model.state import LAST_TURN, Tracks
from tutor.games.korea95.model.validation import flaws
from tutor.games.korea95.play.free_play import free_play
from tutor.games.korea95.play.sequence import next_action, prepare
from tutor.games.korea95.questions.advances import ADVANCE_QUESTIONS
from tutor.games.korea95.questions.combat import COMBAT_QUESTIONS
from tutor.games.korea95.questions.movement import MOVEMENT_QUESTIONS
from tutor.games.korea95.questions.operations import OPERATION_QUESTIONS
from tutor.games.korea95.questions.position import POSITION_QUESTIONS
from tutor.games.korea95.rules.victory import outcome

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
    questions=MOVEMENT_QUESTIONS | POSITION_QUESTIONS | COMBAT_QUESTIONS | ADVANCE_QUESTIONS | OPERATION_QUESTIONS,
    layers=LAYERS,
    flaws=flaws,
    prepare=prepare,
    next_action=next_action,
    free_play=free_play,
    outcome=outcome,
    phases_of=phases_of,
    tracks=status,
)
