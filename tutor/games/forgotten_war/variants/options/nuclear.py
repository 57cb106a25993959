"""4.7 Nuclear weapons."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import in_china, titled
from tutor.games.forgotten_war.model.booklet.roster import newcomers, roster
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import MOST_PORT_HITS, Pos, level_of, with_level
from tutor.games.forgotten_war.play.actions import acting_only
from tutor.games.forgotten_war.play.booklet.trainbusting import likely_targets
from tutor.games.forgotten_war.play.series.booklet_steps import (
    Actions,
    Step,
    after_action,
    after_entering,
    further_actions,
    phase_begins,
)
from tutor.games.forgotten_war.play.series.flights import fly
from tutor.games.forgotten_war.rules.booklet.entry import Site, site_for
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, summed
from tutor.games.forgotten_war.rules.booklet.schedule import listings
from tutor.games.forgotten_war.rules.booklet.victory import campaign_result, level_shifts
from tutor.games.forgotten_war.rules.series.air import Mission, flight_fault, mission_faults
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.losses import eliminate
from tutor.games.forgotten_war.rules.series.ports import all_ports
from tutor.games.forgotten_war.rules.series.railways import rail_cuts
from tutor.games.forgotten_war.rules.series.trainbusting import trainbusted
from tutor.games.forgotten_war.variants.options.no_sanctuary import right_to_break
from tutor.games.forgotten_war.variants.options.soviet_support import SOVIET_SUPPORT
from tutor.games.forgotten_war.variants.options.us_navy import US_NAVY
from tutor.kit.actions import button, no_guide, unit_to_hex_action
from tutor.kit.menu import Menu, ask, told

NUCLEAR = Overlay("4.7", "Nuclear weapons", "option")
NUCLEAR.add(right_to_break(UN, "4.7", lambda position: bool(position.state.soviet_response)))

BOMBS = {UN: 10, COMMUNIST: 4}
CLOUD_TURNS = 6
SOVIET_BOMBERS = 2
"""A stand-in: the booklet does not say how many Tu-4 counters there are."""
RESPONSE_LEVELS = {"support": 2, "nukes": 1}
"""The victory levels that each Soviet response gives the Communists."""
_RESPONSES = {
    "none": "No response: the UN must then win outright",
    "support": f"Full Soviet support, and {in_words(RESPONSE_LEVELS['support'])} victory levels",
    "nukes": f"Soviet nuclear weapons too, and {in_words(RESPONSE_LEVELS['nukes'])} victory level",
}


def _go_nuclear(position: Pos) -> Steps[Pos]:
    buttons = [button(f"respond-{response}", label) for response, label in _RESPONSES.items()]
    prompt = "The UN turns to nuclear weapons. Choose the Soviet response."
    pick = yield from ask(position, COMMUNIST, prompt, "4.7b", buttons)
    response = pick.verb.removeprefix("respond-")
    planes = ["B-29"] * (0 if "4.1" in listings(position) else 2)
    bombs = {UN: BOMBS[UN]}
    if response != "none":
        position = position.under(SOVIET_SUPPORT).with_state(support_is_free=True)
    if response == "nukes":
        position, planes, bombs = position.under(US_NAVY), planes + ["Sov Tu-4"] * SOVIET_BOMBERS, BOMBS
    arriving = (*position.state.arriving, *newcomers(position, (roster()[model] for model in planes)))
    position = position.with_state(soviet_response=response, bombs=bombs, arriving=arriving)
    ready = Reason("4.7a", f"{BOMBS[UN]} nuclear weapons wait in Japan for the B-29s.")
    return (yield from told(position, ready, Reason("4.7b", f"{_RESPONSES[response]}."), pause=True))


def is_bomber(unit: Unit) -> bool:
    return unit.is_plane and unit.model.upper().startswith(("B-29", "TU-4"))


@NUCLEAR.amends(flight_fault)
def _bombers_are_kept_for_it(
    before: Callable[[Pos, Unit, Mission, Hex], Reason | None],
    position: Pos,
    plane: Unit,
    mission: Mission,
    target: Hex,
) -> Reason | None:
    kept = is_bomber(plane) and plane.side == UN and "4.1" not in listings(position)
    barred = before(position, plane, mission, target)
    if kept and not barred and mission != "transfer":
        return fault("4.7", f"{plane.id} is here only to carry nuclear weapons.", units=[plane.id])
    return barred


@part
def is_spared(position: Pos, side: str, hex_: Hex) -> bool:
    """1.7: does the hex hold a port or an air base of the side's own?"""
    has_works = hex_ in all_ports(position) or bool(level_of(position, "air-base", hex_))
    return has_works and controller(position, hex_) == side


@part
def judge_strike(position: Pos, plane: Unit, hex_: Hex) -> Iterator[Reason]:
    if not is_bomber(plane):
        yield fault("4.7a", f"Only a B-29 or a Tu-4 carries a nuclear weapon, so not {plane.id}.", units=[plane.id])
    elif plane.side == UN and plane.box not in ("japan", "interdiction"):
        yield fault("4.7a", f"The weapons are in Japan, and {plane.id} is not.", units=[plane.id])
    elif is_spared(position, plane.side, hex_):
        text = f"A side may not wreck its own port or air base, as a strike on {titled(position, hex_)} would."
        yield fault("1.7", text, [hex_], caveat="our reading")
    else:
        yield from mission_faults(position, (replace(plane, model=""),), _mission(position, hex_), hex_)


def _mission(position: Pos, hex_: Hex) -> Mission:
    """In China only an air base is a target, as for any other attack."""
    return "facility" if in_china(position, hex_) else "barrage"


def _destroyed(position: Pos, hex_: Hex) -> tuple[Pos, tuple[str, ...]]:
    victims = ids(unit for unit in position.at(hex_) if not unit.box)
    position = eliminate(position, victims).with_markers("lst-port", set(position.marked("lst-port")) - {hex_})
    if level_of(position, "hedgehog", hex_) or level_of(position, "air-base", hex_):
        position = with_level(with_level(position, "hedgehog", hex_, 0), "air-base", hex_, 0)
    if hex_ in all_ports(position):
        position = position.with_state(port_hits={**position.state.port_hits, hex_: MOST_PORT_HITS})
    return position, victims


def strike(position: Pos, plane: Unit, hex_: Hex) -> Steps[Pos]:
    side = plane.side
    position, through = yield from fly(position, [plane.id], _mission(position, hex_), hex_)
    if not through:
        return (
            yield from told(
                position, Reason("4.7a", "The bomber does not get through, and its weapon is kept for another day.")
            )
        )
    position, victims = _destroyed(position, hex_)
    state = position.state
    position = position.with_state(bombs={**state.bombs, side: state.bombs[side] - 1}, clouds={**state.clouds, hex_: 0})
    position = position.with_markers("mushroom-cloud", {*position.marked("mushroom-cloud"), hex_})
    text = f"All that was in {titled(position, hex_)} is destroyed"
    if victims:
        text += f": {listed(victims)}"
    return (yield from told(position, Reason("4.7aA", f"{text}.", (hex_,)), pause=True))


def _strikes(position: Pos, side: str) -> Menu:
    bombers = [u for u in position.of(side) if is_bomber(u) and u.active and u.box != "interdiction"]
    label, how = f"Nuclear strike ({position.state.bombs[side]} left)", "Pick a bomber, then the hex."
    action = unit_to_hex_action(
        position, "nuke", label, how, bombers, lambda *_: likely_targets(position, side), judge_strike, strike
    )
    return acting_only(position, replace(action, guide=no_guide))


@NUCLEAR.amends(further_actions)
def _nuclear_actions(before: Actions, position: Pos, side: str) -> Menu:
    state, found = position.state, [before(position, side)]
    if side == UN and state.soviet_response is None and state.china == "intervened":
        found.append(button("go-nuclear", "Turn to nuclear weapons", partial(_go_nuclear, position)))
    if state.bombs.get(side) and state.segment == "barrage" and position.phase != "combat":
        found.append(_strikes(position, side))
    return found


@NUCLEAR.amends(phase_begins)
def _clouds_turn(before: Step, position: Pos) -> Steps[Pos]:
    clouds = position.marked("mushroom-cloud")
    if clouds and (position.phase, position.side) == ("reinforcement", UN):
        turned = {h: position.state.clouds.get(h, 0) + 1 for h in clouds}
        settled = [h for h in clouds if turned[h] >= CLOUD_TURNS]
        position = position.with_state(clouds={h: turns for h, turns in turned.items() if h not in settled})
        position = position.with_markers("mushroom-cloud", position.state.clouds)
        if settled:
            position = position.with_markers(
                "nuclear-interdiction", {*position.marked("nuclear-interdiction"), *settled}
            )
            text = (
                f"The cloud over {listed(settled)} has gone. The ruin hinders both sides like Trainbusting, for good."
            )
            yield from told(position, Reason("4.7a", text, tuple(settled)))
    return (yield from before(position))


def _perish(position: Pos, units: tuple[str, ...], cloud: Hex) -> Steps[Pos]:
    text = f"Destroyed on entering the cloud in {cloud}: {listed(map(name_of, position.named(units)))}."
    return told(eliminate(position, units), Reason("4.7aB", text, (cloud,)), pause=True)


@NUCLEAR.amends(after_entering)
def _into_the_cloud(
    inner: Callable[[Pos, Pos, tuple[str, ...], tuple[Hex, ...]], Steps[Pos]],
    position: Pos,
    before: Pos,
    units: tuple[str, ...],
    path: tuple[Hex, ...],
) -> Steps[Pos]:
    if cloud := next((h for h in path if h in position.marked("mushroom-cloud")), None):
        return (yield from _perish(position, units, cloud))
    return (yield from inner(position, before, units, path))


@NUCLEAR.amends(after_action)
def _put_down_in_the_cloud(inner: Callable[[Pos, Pos], Steps[Pos]], position: Pos, before: Pos) -> Steps[Pos]:
    """Shipped, flown, displaced or newly arrived."""
    for cloud in position.marked("mushroom-cloud"):
        if victims := ids(unit for unit in position.at(cloud) if not unit.box):
            position = yield from _perish(position, victims, cloud)
    return (yield from inner(position, before))


@NUCLEAR.amends(site_for)
def _clouds_come_last(before: Callable[[Pos, Unit], Site], position: Pos, unit: Unit) -> Site:
    """So that nothing is put in one in the usual way while there is another place."""
    site, clouds = before(position, unit), position.marked("mushroom-cloud")
    return replace(site, hexes=sorted(site.hexes, key=lambda h: h in clouds)) if clouds else site


@NUCLEAR.amends(rail_cuts)
def _no_trains(before: Callable[[Pos, str], frozenset[Hex]], position: Pos, side: str) -> frozenset[Hex]:
    return before(position, side).union(position.marked("mushroom-cloud"))


@NUCLEAR.amends(trainbusted)
def _ruins(before: Callable[[Pos, str], frozenset[Hex]], position: Pos, side: str) -> frozenset[Hex]:
    return before(position, side).union(position.marked("nuclear-interdiction"))


@NUCLEAR.amends(level_shifts)
def _price(before: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    levels = RESPONSE_LEVELS.get(position.state.soviet_response or "")
    if not levels:
        return before(position)
    text = "The UN's use of nuclear weapons moves the result to the Communists."
    return summed(before(position), modifier("4.7b", text, -levels))


@NUCLEAR.amends(campaign_result)
def _all_or_nothing(before: Callable[[Pos], Ruling[Outcome]], position: Pos) -> Ruling[Outcome]:
    if position.state.soviet_response != "none":
        return before(position)
    text = "The Soviets made no response, so anything short of an Automatic Victory is a defeat for the UN."
    return Ruling(Outcome(COMMUNIST, f"{COMMUNIST} Victory"), (Reason("4.7bA", text),))
