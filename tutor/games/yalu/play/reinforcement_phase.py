"""The Reinforcement and Replacement Phase."""

import re
from functools import partial

from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import dice
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.dates import date, month
from tutor.games.yalu.model.editions import classic_doubt
from tutor.games.yalu.model.state import Arrival, Claim, Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.play.arrivals import place_next, release_captures
from tutor.games.yalu.play.conscription import draft, field_conscript
from tutor.games.yalu.play.ridgway_rolls import roll_for_ridgway
from tutor.games.yalu.rules import conscripts, reinforcements
from tutor.games.yalu.rules.attack_supply import asp_left, gain, rolled_for
from tutor.games.yalu.rules.breakdown import smallest_parts
from tutor.games.yalu.rules.replacements import CLAIMS, ONCE_ONLY, claims_due, rebuildable
from tutor.games.yalu.rules.transport import GARRISON_TURNS
from tutor.kit.actions import button
from tutor.kit.menu import act, told


def receive_asp(position: Pos) -> Steps[Pos]:
    if position.turn == 1 and position.state.asp is None:
        position = position.with_state(asp=0)
    found, die = cell(position, "turn-track", str(position.turn), "asp"), ""
    if rolled_for(position):
        roll = (yield Roll(position, COMMUNIST, "Roll on the Attack Supply Table.", "11.2.1")).number
        found, die = cell(position, "attack-supply", month(position), str(roll)), f"{dice([roll])} "
    position = gain(position, found.value)
    text = f"{die}{date(position)} brings {found.value} ASP, which makes {asp_left(position)}."
    return (yield from told(position, Reason("11.2.1", text, caveat=found.caveat)))


def _rebuild(position: Pos, claim: Claim, unit: Unit) -> Steps[Pos]:
    leaves = (unit.id, *ids(smallest_parts(position, unit)))
    position = position.with_state(dead=tuple(each for each in position.state.dead if each.id not in leaves))
    text = f"{unit.id} is rebuilt."
    if claim in ONCE_ONLY:
        position = position.with_state(replaced=(*position.state.replaced, claim))
        text = f"{unit.id} is rebuilt, the one time allowed."
    return told(reinforcements.scheduled(position, Arrival(by=claim, units=(unit,))), Reason(CLAIMS[claim].rule, text))


def _spend(position: Pos, claim: Claim) -> Steps[Pos]:
    if claim == "conscript":
        return field_conscript(position)
    (rule, what, _), units = CLAIMS[claim], rebuildable(position, claim)
    if not units:
        if claim in ONCE_ONLY or not position.state.dead:
            return told(position)
        text = f"There is no way to rebuild {what} this turn, and the chance is forfeit."
        return told(position, Reason("6.2", text, caveat=classic_doubt(position) if position.side == UN else ""))
    verbs = {"rebuild-" + re.sub(r"[\s_]+", "-", unit.id.lower()): unit for unit in units}
    menu = [button(verb, f"Rebuild {u.id}", partial(_rebuild, position, claim, u)) for verb, u in verbs.items()]
    prompt = f"You may rebuild {what} from the dead pile."
    return act(position, position.side, prompt, rule, menu, button("done", "Rebuild none"))


def _begin(position: Pos) -> Steps[Pos]:
    claims = claims_due(position)
    if position.side == UN:
        if raised := position.state.garrison_battalions.count(position.turn):
            text = f"Garrisons shipped out {in_words(GARRISON_TURNS, 'turn')} ago add {raised} to the US replacements."
            yield from told(position, Reason("6.2.2.5", text))
        later = tuple(turn for turn in position.state.garrison_battalions if turn > position.turn)
        position = yield from roll_for_ridgway(position.with_state(garrison_battalions=later))
    else:
        position = yield from receive_asp(position)
        position = yield from release_captures(position)
        position = yield from draft(reinforcements.raise_guerrillas(position))
        claims += ["conscript" for _ in range(conscripts.to_field(position))]
    if reinforcements.next_due(position):
        rule = "6.1.2.1" if position.side == UN else "6.1.1"
        yield from told(position, Reason(rule, f"The {position.side} side has new units to place."))
    return position.with_state(begun=True, claims=tuple(claims))


def reinforce_once(position: Pos) -> Steps[Pos | None]:
    if not position.state.begun:
        return (yield from _begin(position))
    if arrival := reinforcements.next_due(position):
        return (yield from place_next(position, arrival))
    if claims := position.state.claims:
        return (yield from _spend(position.with_state(claims=claims[1:]), claims[0]))
    return None
