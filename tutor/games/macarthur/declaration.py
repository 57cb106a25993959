"""Major Campaigns of General Douglas MacArthur, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import Towns
from tutor.games.macarthur.display.layers import LAYERS
from tutor.games.macarthur.display.legend import LEGEND
from tutor.games.macarthur.display.status import status
from tutor.games.macarthur.model.campaigns import CAMPAIGNS
from tutor.games.macarthur.model.charts import DECK
from tutor.games.macarthur.model.counters import BLUE, RED, Unit
from tutor.games.macarthur.model.phases import SET_UP, TURN, phases_of
from tutor.games.macarthur.model.state import Tracks
from tutor.games.macarthur.model.validation import flaws, prepare
from tutor.games.macarthur.play.free_play import free_play
from tutor.games.macarthur.play.sequence import next_action
from tutor.games.macarthur.questions.battles import BATTLE_QUESTIONS
from tutor.games.macarthur.questions.campaigns import CAMPAIGN_QUESTIONS
from tutor.games.macarthur.questions.general import QUESTIONS
from tutor.games.macarthur.rules.allocation import view
from tutor.games.macarthur.rules.victory import outcome
from tutor.games.macarthur.variants.options.breakout import BREAKOUT

GAME = Game(
    name="macarthur",
    title="Major Campaigns of General Douglas MacArthur",
    sides=(BLUE, RED),
    grid=Towns(),
    legend=LEGEND,
    unit_type=Unit,
    state_type=Tracks,
    charts={DECK.name: DECK},
    turns=range(1, max(campaign.turns for campaign in CAMPAIGNS.values()) + 1),
    default_turn=2,
    phases=(*TURN, *SET_UP),
    options={BREAKOUT.name: BREAKOUT},
    questions=QUESTIONS | BATTLE_QUESTIONS | CAMPAIGN_QUESTIONS,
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
