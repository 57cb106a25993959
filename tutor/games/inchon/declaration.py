"""Inchon, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import Grid
from tutor.games.inchon.display.layers import LAYERS
from tutor.games.inchon.display.legend import LEGEND
from tutor.games.inchon.model.charts import COMBAT, TERRAIN, TURN_TRACK
from tutor.games.inchon.model.counters import LAST_TURN, NKPA, UN, Unit
from tutor.games.inchon.model.phases import EVERY_PHASE
from tutor.games.inchon.model.state import Tracks
from tutor.games.inchon.model.validation import flaws
from tutor.games.inchon.play.free_play import free_play
from tutor.games.inchon.play.sequence import next_action
from tutor.games.inchon.play.status import status
from tutor.games.inchon.questions.campaign import CAMPAIGN_QUESTIONS
from tutor.games.inchon.questions.core import QUESTIONS
from tutor.games.inchon.rules.defaults import prepare
from tutor.games.inchon.rules.knowledge import view
from tutor.games.inchon.rules.sequence import phases_of
from tutor.games.inchon.rules.victory import outcome
from tutor.games.inchon.variants.options.airdrop import AIRDROP
from tutor.games.inchon.variants.options.coastal_guns import COASTAL_GUNS
from tutor.games.inchon.variants.options.commandos import COMMANDOS
from tutor.games.inchon.variants.options.fog_of_war import FOG_OF_WAR
from tutor.games.inchon.variants.options.lst_supply import LST_SUPPLY
from tutor.games.inchon.variants.options.minefields import MINEFIELDS
from tutor.games.inchon.variants.options.preparations import PREPARED, RED_WALL
from tutor.games.inchon.variants.options.rivalry import RIVALRY
from tutor.games.inchon.variants.options.specialists import ANTI_AIRCRAFT, ANTI_TANK, RAILROAD
from tutor.games.inchon.variants.options.suwon_road import SUWON_ROAD
from tutor.games.inchon.variants.options.weather import WEATHER

OPTIONS = (AIRDROP, WEATHER, RIVALRY, LST_SUPPLY, SUWON_ROAD, MINEFIELDS, FOG_OF_WAR)
VARIANTS = (COASTAL_GUNS, COMMANDOS, ANTI_AIRCRAFT, ANTI_TANK, RAILROAD, PREPARED, RED_WALL)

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
    phases=EVERY_PHASE,
    options={overlay.name: overlay for overlay in (*OPTIONS, *VARIANTS)},
    questions=QUESTIONS | CAMPAIGN_QUESTIONS,
    layers=LAYERS,
    flaws=flaws,
    prepare=prepare,
    next_action=next_action,
    free_play=free_play,
    view=view,
    outcome=outcome,
    phases_of=phases_of,
    tracks=status,
)
