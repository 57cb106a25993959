"""Major Campaigns of General Douglas MacArthur, as the rest of the tutor sees it."""

from tutor.engine.game import Game
from tutor.engine.grid import Towns
from tutor.games.macarthur.allocation import view
from tutor.games.macarthur.battle_questions import BATTLE_QUESTIONS
from tutor.games.macarthur.campaign_questions import CAMPAIGN_QUESTIONS
from tutor.games.macarthur.components import BLUE, CAMPAIGNS, RED, Tracks, Unit
from tutor.games.macarthur.deck import DECK
from tutor.games.macarthur.flaws import flaws, prepare
from tutor.games.macarthur.free_play import free_play
from tutor.games.macarthur.layers import LAYERS
from tutor.games.macarthur.legend import LEGEND, status
from tutor.games.macarthur.questions import QUESTIONS
from tutor.games.macarthur.retreating import BREAKOUT
from tutor.games.macarthur.sequence import SET_UP, TURN, next_action, phases_of
from tutor.games.macarthur.victory import outcome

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
