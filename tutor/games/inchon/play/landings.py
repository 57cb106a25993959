"""Rules 14.2 and 14.5 in play: the UN's Landing Phases."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.landmarks import afloat, beaches
from tutor.games.inchon.model.schedule import embarked, waiting
from tutor.games.inchon.model.state import Arrival, Pos, troops
from tutor.games.inchon.play.battle import fight
from tutor.games.inchon.play.combat_phase import attack_action, bombard_action
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.play.opposed_landings import storm
from tutor.games.inchon.play.stacking import enforce_stacking
from tutor.games.inchon.rules.attack import Battle, judge_attack
from tutor.games.inchon.rules.landings import (
    aboard,
    back_to_ships,
    beach_room,
    judge_landing,
    landing_force_offshore,
    landing_plan,
    must_land,
    stormers,
    usual_landings,
)
from tutor.kit.actions import button, stack_to_hex_action
from tutor.kit.menu import Action, choose


def _land(position: Pos, units: Sequence[Unit], beach: Hex) -> Steps[Pos]:
    position = position.with_state(landings=(*position.state.landings, *[beach] * len(units)))
    if troops(position, beach, NKPA):
        return position.updating(ids(units), hex=beaches(position)[beach][1])
    return (yield from go_along(position, ids(units), [beach]))


def _land_action(position: Pos) -> Action | None:
    open_ = [beach for beach, room in beach_room(position).items() if room > 0]
    how = "Click a battalion offshore, then its beach."
    land = stack_to_hex_action(
        position, "land", "Land", how, aboard(position), lambda *_: open_, judge_landing, _land, shape="path"
    )
    return replace(land, guide=lambda _: tinted(open_)) if open_ else None


def _land_as_usual(position: Pos) -> Steps[Pos]:
    for names, beach in usual_landings(position):
        position = yield from _land(position, position.named(names), beach)
    return position


def _assaults_owed(position: Pos) -> list[Pick]:
    tries = (Battle(stormers(position, beach), (beach,)) for beach in beaches(position))
    return [Pick("attack", b.attackers, b.targets) for b in tries if judge_attack(position, b).value]


def _assault_action(position: Pos, landings_owed: Sequence[Reason]) -> Action:
    offer = attack_action(position, storm)

    def check(pick: Pick) -> Ruling[bool]:
        return verdict(landings_owed) if landings_owed else offer.check(pick)

    def candidates() -> Iterable[Pick]:
        return dict.fromkeys(chain(_assaults_owed(position), offer.candidates() if offer.candidates else ()))

    return replace(offer, check=check, candidates=candidates)


def _stand_off(position: Pos) -> Steps[Pos]:
    left = tuple(unit for unit in position.of(UN) if afloat(position, unit))
    if position.phase == "first-landing":
        return embarked(position, Arrival(name="The landing force", by="landing", units=left))
    if left:
        position = back_to_ships(position, left)
        text = f"Still aboard, and free to come ashore later as repulsed units do: {listed(ids(left))}."
        yield Note(position, (Reason("14.6D", text, caveat="our reading"),))
    return position


def land_once(position: Pos) -> Steps[tuple[Pos, bool]]:
    """One landing, attack or bombardment. Also says whether the UN has finished."""
    if waiting(position, "landing"):
        position = landing_force_offshore(position)
        fire = Reason("14.9B", "Every ship may fire in this phase, whether or not it fired in the last.")
        yield Note(position, (Reason("14.1", "The tide is up, and the landing force lies offshore."), fire))
    plan, usual, assaults = landing_plan(position), usual_landings(position), _assaults_owed(position)
    to_go = counted(sum(len(names) for names, _ in usual), "battalion")
    owed = []
    if usual and must_land(position):
        owed.append(fault(plan.rule, f"{plan.text} First send the {to_go} still to go."))
    unfought = [fault("14.6A", f"{listed(p.units)} must attack {p.hexes[0]}.", p.hexes, p.units) for p in assaults]
    menu = [_land_action(position), _assault_action(position, owed), bombard_action(position)]
    prompt, named = "Attack, or end the phase.", dict[Hex, str]()
    if usual:
        named = {beach: beaches(position)[beach][0] for beach, room in beach_room(position).items() if room > 0}
        where = listed(f"{colour} Beach is hex {beach}" for beach, colour in named.items())
        prompt = f"{plan.text} {where}." if named else plan.text
        reasons = (r for names, beach in usual for r in judge_landing(position, position.named(names), beach).reasons)
        menu.append(button("default", "Land in the usual order", partial(_land_as_usual, position), reasons))
    elif assaults:
        prompt = "Each opposed landing must attack."
        battle = Battle(assaults[0].units, assaults[0].hexes)
        label, ruling = f"Storm {battle.targets[0]}", judge_attack(position, battle)
        menu.append(button("default", label, partial(fight, position, battle, storm), ruling))
    menu.append(button("done", "End the landing", reasons=owed or unfought))
    prompt += " You may bombard at any point."
    marks = tinted((pick.hexes[0] for pick in assaults), "target") | Marks(notes=named)
    if after := (yield from choose(position, UN, prompt, plan.rule, menu, marks=marks)):
        return after, False
    position = yield from _stand_off(position)
    return (yield from enforce_stacking(position)), True
