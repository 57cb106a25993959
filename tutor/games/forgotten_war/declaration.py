"""Korea: The Forgotten War, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import SheetGrid
from tutor.games.forgotten_war.booklet import plug
from tutor.games.forgotten_war.components import COMMUNIST, LAST_TURN, UN, Tracks, Unit
from tutor.games.forgotten_war.layers import LAYERS
from tutor.games.forgotten_war.legend import LEGEND
from tutor.games.forgotten_war.placing import flaws, prepare
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.charts import CHARTS
from tutor.games.forgotten_war.series.combat_questions import COMBAT_QUESTIONS
from tutor.games.forgotten_war.series.free_play import free_play
from tutor.games.forgotten_war.series.questions import QUESTIONS
from tutor.games.forgotten_war.series.sequence import PHASES, WEATHER, next_action, phases_of

GAME = Game(
    name="forgotten-war",
    title="Korea: The Forgotten War",
    sides=(UN, COMMUNIST),
    grid=SheetGrid(),
    legend=LEGEND,
    unit_type=Unit,
    state_type=Tracks,
    charts={spec.name: spec for spec in (*CHARTS, *plug.CHARTS)},
    turns=range(1, LAST_TURN + 1),
    default_turn=1,
    phases=(*PHASES, WEATHER),
    options=plug.OPTIONS,
    overlays=(plug.BOOKLET,),
    questions=QUESTIONS | COMBAT_QUESTIONS | plug.QUESTIONS,
    layers=LAYERS | plug.LAYERS,
    flaws=flaws,
    prepare=prepare,
    next_action=next_action,
    free_play=free_play,
    implied_turn=plug.implied_turn,
    view=hooks.view,
    outcome=hooks.outcome,
    phases_of=phases_of,
    tracks=hooks.tracks,
)
