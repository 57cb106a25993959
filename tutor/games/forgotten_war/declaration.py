"""Korea: The Forgotten War, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import SheetGrid
from tutor.games.forgotten_war.display.layers import LAYERS
from tutor.games.forgotten_war.display.legend import LEGEND
from tutor.games.forgotten_war.model.booklet.calendar import implied_turn
from tutor.games.forgotten_war.model.charts import CHARTS
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.phases import PHASES, WEATHER, phases_of
from tutor.games.forgotten_war.model.state import LAST_TURN, Tracks
from tutor.games.forgotten_war.model.validation import flaws
from tutor.games.forgotten_war.play.free_play import free_play
from tutor.games.forgotten_war.play.preparation import prepare
from tutor.games.forgotten_war.play.sequence import next_action
from tutor.games.forgotten_war.play.series.booklet_steps import status_tracks, view_for
from tutor.games.forgotten_war.questions import QUESTIONS
from tutor.games.forgotten_war.rules.series.turn import game_outcome
from tutor.games.forgotten_war.variants.booklet import BOOKLET
from tutor.games.forgotten_war.variants.older_saves import as_first_released
from tutor.games.forgotten_war.variants.options import OPTIONS

GAME = Game(
    name="forgotten-war",
    title="Korea: The Forgotten War",
    sides=(UN, COMMUNIST),
    grid=SheetGrid(),
    legend=LEGEND,
    unit_type=Unit,
    state_type=Tracks,
    charts=CHARTS,
    turns=range(1, LAST_TURN + 1),
    default_turn=1,
    phases=(*PHASES, WEATHER),
    options=OPTIONS,
    overlays=(BOOKLET,),
    questions=QUESTIONS,
    layers=LAYERS,
    flaws=flaws,
    prepare=prepare,
    as_first_released=as_first_released,
    next_action=next_action,
    free_play=free_play,
    implied_turn=implied_turn,
    view=view_for,
    outcome=game_outcome,
    phases_of=phases_of,
    tracks=status_tracks,
)
