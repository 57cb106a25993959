"""OCS 2.2: rolling for the initiative."""

from tutor.engine.dice import TWO_DICE
from tutor.engine.procedure import Roll, Steps
from tutor.engine.words import signed
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, enemy_of
from tutor.games.forgotten_war.model.phases import PHASES
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.choices import one_of
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.turn import initiative_modifier
from tutor.kit.menu import told


def roll_initiative(position: Pos) -> Steps[Pos]:
    totals = dict.fromkeys((UN, COMMUNIST), 0)
    while totals[UN] == totals[COMMUNIST]:
        for side in totals:
            modifier = initiative_modifier(position, side)
            roll = (
                yield Roll(position, side, f"{side}: roll two dice for the initiative.", "OCS 2.2", outcomes=TWO_DICE)
            ).number
            totals[side] = roll + modifier.value
            text = f"The {side} side rolls {roll}"
            if modifier.value:
                text += f", and with {signed(modifier.value)} has {totals[side]}"
            yield from told(position, *modifier.reasons, says("2.2", f"{text}."))
    winner = max(totals, key=totals.__getitem__)
    labels = {"default": "Go first", "second": "Go second"}
    verb = yield from one_of(position, winner, "You have the initiative. Who plays first?", "2.2", labels)
    first = winner if verb == "default" else enemy_of(winner)
    position = position.but(side=first, phase=PHASES[0].name).with_state(first=first)
    return (yield from told(position, says("2.2", f"The {first} side has the first player-turn.")))
