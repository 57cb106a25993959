"""Rules 14.2 and 14.5: the UN's Landing Phases. While one lasts, the landing force lies offshore on the map."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.games.inchon import stacking
from tutor.games.inchon.attack import Battle, judge_attack
from tutor.games.inchon.combat_phase import attack_offer, bombard_offer, open_fire
from tutor.games.inchon.components import NKPA, UN, Arrival, Pos, Unit, troops
from tutor.games.inchon.control import go
from tutor.games.inchon.landmarks import BLUE, GREEN, RED, afloat, beaches, storming
from tutor.games.inchon.opposed_landings import back_to_ships, storm
from tutor.games.inchon.schedule import button, embarked, placed, roomiest, units_of, waiting
from tutor.games.inchon.terrain import is_sea


@part
def landing_plan(position: Pos) -> Ruling[Mapping[str, int]]:
    """How many battalions go to each beach in this phase."""
    if position.phase == "first-landing":
        return Ruling({GREEN: 1}, (Reason("14.2A", "The first landing puts one battalion on Green Beach."),))
    text = "The second landing puts two battalions on Red Beach and three on Blue."
    return Ruling({RED: 2, BLUE: 3}, (Reason("14.5A", text),))


@part
def must_land(position: Pos) -> bool:
    return True


def aboard(position: Pos) -> tuple[Unit, ...]:
    """Battalions offshore that have not been sent to a beach."""
    return tuple(unit for unit in position.of(UN) if afloat(position, unit) and not storming(position, unit))


def _stormers(position: Pos, beach: Hex) -> tuple[str, ...]:
    return ids(unit for unit in position.of(UN) if storming(position, unit) == beach)


def _room(position: Pos) -> dict[Hex, int]:
    """How many more battalions each beach takes in this phase."""
    plan, sent = landing_plan(position).value, Counter(position.state.landings)
    return {
        beach: plan.get(colour, 0) - max(sent[beach], len(_stormers(position, beach)))
        for beach, (colour, _) in beaches(position).items()
    }


def _attacks_begun(position: Pos) -> bool:
    return any(unit.fought for unit in position.units.values())


def judge_landing(position: Pos, units: Sequence[Unit], beach: Hex) -> Ruling[bool]:
    plan, names = landing_plan(position), ids(units)
    rule = plan.reasons[0].rule
    if others := ids(unit for unit in units if unit not in aboard(position)):
        return verdict([fault(rule, f"Only battalions still aboard can land, not {listed(others)}.", units=others)])
    if beach not in beaches(position):
        return verdict([fault(rule, f"{beach} is not a landing beach. {plan.reasons[0].text}", [beach])])
    colour, offing = beaches(position)[beach]
    if _attacks_begun(position):
        return verdict([fault(rule, "A phase's landings all come before its attacks.", caveat="our reading")])
    if len(units) > (room := max(_room(position)[beach], 0)):
        text = f"{plan.reasons[0].text} {colour} Beach takes {room or 'no'} more now."
        return verdict([fault(rule, text, [beach], names)])
    rule = "14.5B" if (rule, colour) == ("14.5A", BLUE) else rule
    if troops(position, beach, NKPA):
        text = f"The NKPA holds {colour} Beach, so the landing by {listed(names)} starts at sea, in {offing}."
        return verdict([Reason(rule, text, (beach, offing), names), Reason("14.6A", "It must attack the beach.")])
    landed = Reason(rule, f"{colour} Beach ({beach}) is empty, and is taken by {listed(names)}.", (beach,), names)
    return verdict([landed, *stacking.remarks(position, beach, names)])


def _land(position: Pos, names: Sequence[str], beach: Hex) -> Steps[Pos]:
    position = position.with_state(landings=(*position.state.landings, *[beach] * len(names)))
    if troops(position, beach, NKPA):
        return position.updating(names, hex=beaches(position)[beach][1])
    return (yield from go(position, names, [beach]))


def _usual_landings(position: Pos) -> list[tuple[tuple[str, ...], Hex]]:
    """The battalions go in their order on the schedule, as far as there is room."""
    left, found = ids(aboard(position)), []
    for beach, room in () if _attacks_begun(position) else _room(position).items():
        spare = stacking.limit_for_troops(position, beach, UN) - len(troops(position, beach, UN))
        count = max(room if must_land(position) else min(room, spare), 0)
        found += [(left[:count], beach)] * bool(left[:count])
        left = left[count:]
    return found


def _land_offer(position: Pos) -> Offer:
    units, open_ = aboard(position), [beach for beach, room in _room(position).items() if room > 0]
    return Offer(
        verb="land",
        label="Land",
        how="Click a battalion offshore, then its beach.",
        group="stack",
        units=ids(units),
        shape="path",
        route=lambda _, to: (to,),
        check=lambda pick: judge_landing(position, position.named(pick.units), pick.hexes[-1]),
        guide=lambda _: Marks(tuple((h, "reach") for h in open_)),
        candidates=lambda: (Pick("land", (unit.id,), (h,)) for unit in units for h in open_),
    )


def _assaults_owed(position: Pos) -> list[Pick]:
    tries = (Battle(_stormers(position, beach), (beach,)) for beach in beaches(position))
    return [Pick("attack", b.attackers, b.targets) for b in tries if judge_attack(position, b).value]


def _assault_offer(position: Pos, landings_owed: Sequence[Reason]) -> Offer:
    offer = attack_offer(position)

    def check(pick: Pick) -> Ruling[bool]:
        if landings_owed:
            return verdict(landings_owed)
        left_out = [id_ for beach in pick.hexes for id_ in _stormers(position, beach) if id_ not in pick.units]
        if not (ruling := offer.check(pick)).value or not left_out:
            return ruling
        text = f"A beach is attacked only once, so the landing by {listed(left_out)} must be part of this attack."
        return verdict([fault("14.6A", text, units=left_out)])

    def candidates() -> Iterable[Pick]:
        return dict.fromkeys(chain(_assaults_owed(position), offer.candidates() if offer.candidates else ()))

    return replace(offer, check=check, candidates=candidates)


def _stand_in_to_shore(position: Pos) -> Pos:
    offings = {offing for _, offing in beaches(position).values()}
    water = [h for h in position.board.terrain if is_sea(position, h) and h not in offings]
    for unit in units_of(waiting(position, "landing")) if water else ():
        near = sorted(water, key=lambda h: position.board.distance(h, unit.hex))
        position = placed(position, [replace(unit, hex=roomiest(position, [unit], near))])
    return position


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
        position = _stand_in_to_shore(position)
        fire = Reason("14.9B", "Every ship may fire in this phase, whether or not it fired in the last.")
        yield Note(position, (Reason("14.1", "The tide is up, and the landing force lies offshore."), fire))
    plan, usual, assaults = landing_plan(position).reasons[0], _usual_landings(position), _assaults_owed(position)
    to_go = counted(sum(len(names) for names, _ in usual), "battalion")
    owed = [fault(plan.rule, f"{plan.text} First send the {to_go} still to go.")] * bool(usual and must_land(position))
    unfought = [fault("14.6A", f"{listed(p.units)} must attack {p.hexes[0]}.", p.hexes, p.units) for p in assaults]
    offers = [_land_offer(position)] * bool(aboard(position) and any(room > 0 for room in _room(position).values()))
    offers += [_assault_offer(position, owed), bombard_offer(position)]
    if usual:
        reasons = (r for names, beach in usual for r in judge_landing(position, position.named(names), beach).reasons)
        offers.append(button("default", "Land in the usual order", *reasons))
    elif assaults:
        ruling = judge_attack(position, Battle(assaults[0].units, assaults[0].hexes))
        offers.append(button("default", f"Storm {assaults[0].hexes[0]}", *ruling.reasons))
    offers.append(button("done", "End the landing", *(owed or unfought)))
    prompt = plan.text if usual else "Each opposed landing must attack." if assaults else "Attack, or end the phase."
    marks = Marks(tuple((pick.hexes[0], "target") for pick in assaults))
    pick = yield Choice(position, UN, f"{prompt} You may bombard at any point.", tuple(offers), plan.rule, marks)
    if pick.verb == "done":
        position = yield from _stand_off(position)
        return (yield from stacking.enforce(position)), True
    if pick.verb == "land" or (pick.verb == "default" and usual):
        for names, beach in [(pick.units, pick.hexes[-1])] if pick.verb == "land" else usual:
            position = yield from _land(position, names, beach)
        return position, False
    return (yield from open_fire(position, assaults[0] if pick.verb == "default" else pick, storm)), False
