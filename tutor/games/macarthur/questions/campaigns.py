"""Questions on cards, landings, reserves and each campaign's own rules."""

from fractions import Fraction
from typing import Annotated

from tutor.engine.dice import Die
from tutor.engine.grid import Hex
from tutor.engine.position import Between, Side, UnitId
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.ruling import Reason
from tutor.engine.sketches import haloed, hex_sketch, tinted
from tutor.engine.words import counted, listed
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import BLUE, RED, SIZES, Size, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import ZONES, held_by, is_sea
from tutor.games.macarthur.play.marks import supply_marks
from tutor.games.macarthur.rules import bataan, deck, korea, landings, movement, new_guinea, reserves, set_up, victory
from tutor.kit.questions import HEXES, LEGAL, answer, legality, ruling_question


def points(position: Pos, side: Side | None = None) -> Answer:
    now = movement.turn_of(position, side or position.side)
    left, second, given = movement.points_left(now), bataan.second_allowance(now), now.state.points
    reasons = deck.card_points(now, now.side).reasons
    if given is not None:
        reasons = (Reason("movement-deck", f"{now.side} has {counted(given, 'Movement Point')} this turn."),)
    values = {"points": deck.allowance(now), "left": left and left.main, "bataan": left and left.bataan}
    return Answer(
        {**values, "spent": now.state.spent + now.state.spent_on_bataan, "twice": second.value},
        (*reasons, *second.reasons),
    )


def next_card(position: Pos, side: Side) -> Answer:
    coming = deck.next_card(position, side)
    return Answer({"card": deck.known_card(position, side), "chances": coming.value}, coming.reasons)


def duration(position: Pos) -> Answer:
    rules = campaign(position)
    text = (
        f"Blue is dealt {rules.packs[BLUE]} cards and Red {rules.packs[RED]}. Game Ends comes up when Blue has been "
        f"through its pack {('once', 'twice', 'three times')[rules.turns // rules.packs[BLUE] - 1]}: after {rules.turns} turns."
    )
    values = {"turns": rules.turns, "left": rules.turns - position.turn, "blue-cards": rules.packs[BLUE]}
    return Answer({**values, "red-cards": rules.packs[RED]}, (Reason(f"{position.state.campaign}.duration", text),))


def landing(
    position: Pos, side: Side, hex: Hex, size: Size = "small", count: Annotated[int, Between(1, 20)] = 1
) -> Answer:
    """So many units, one after another, at a landing area or its town."""
    now = start = movement.turn_of(position, side)
    area = landings.area_meant(now, side, size, hex)
    for _ in range(count):
        if not (ruling := landings.judge_landing(now, side, size, area)).value:
            return legality(ruling)
        now = landings.launched(now, size, area, landings.pool_for(now, side, size, area) or 0)
    values = {"legal": True, "cost": count * landings.landing_cost(now, size), "room": landings.room(start, area)}
    opposed = landings.shore(now, area) in held_by(now, enemy(side))
    return Answer(
        {**values, "battle": opposed, "storm": Fraction(len(new_guinea.storm_sinks(now, area)), 6)}, ruling.reasons
    )


def beaches(position: Pos, side: Side, size: Size = "small") -> Answer:
    now = movement.turn_of(position, side)
    rulings = {area: landings.judge_landing(now, side, size, area) for area in landings.landing_areas(now)}
    open_ = {area for area, ruling in rulings.items() if ruling.value}
    text = f"{side} can land a {size.title()} unit from {listed(sorted(open_)) or 'no landing area'}."
    reasons = (*dict.fromkeys(r for ruling in rulings.values() for r in ruling.faults), Reason("landings", text))
    return Answer({"hexes": open_}, reasons, tinted(open_))


def drop(position: Pos, hex: Hex) -> Answer:
    return legality(landings.judge_drop(movement.turn_of(position, BLUE), BLUE, hex))


def strips(position: Pos) -> Answer:
    now = movement.turn_of(position, BLUE)
    rulings = {t: landings.judge_drop(now, BLUE, t) for t in sorted(now.board.place("airfield")) if not is_sea(now, t)}
    reasons = tuple(dict.fromkeys(ruling.reasons[0] for ruling in rulings.values()))
    none = (Reason(new_guinea.RULE, "This board has no air strip."),)
    return Answer({"hexes": {town for town, ruling in rulings.items() if ruling.value}}, reasons or none)


def reserve(
    position: Pos, side: Side, roll: Die | None = None, zone: Annotated[int, Between(0, 5)] | None = None
) -> Answer:
    """What waits off the board, and what a throw would add."""
    force, allowed = reserves.waiting(position, side, zone), reserves.throws(position, side)
    values: dict[str, object] = {**force._asdict(), "throws": allowed.value}
    if roll is None:
        where = f"off {ZONES[zone]}" if zone else "waiting to land"
        return Answer(values, (Reason(reserves.rule(position), f"{side} has {force} {where}."), *allowed.reasons))
    result = reserves.brought(position, side, roll)
    return Answer(values | {"brings": result.value or "nothing"}, result.reasons)


def supply(position: Pos, unit: UnitId) -> Answer:
    return answer(supply_marks(position, (unit,)), supplied=korea.trace(position, position.units[unit]))


def cut_off(position: Pos) -> Answer:
    lines = {unit.hex: korea.trace(position, unit) for unit in position.of(RED)}
    reasons = tuple(line.reasons[0] for line in lines.values()) or (Reason("korea.supplies", "Red has no units."),)
    return Answer(
        {"hexes": {town for town, line in lines.items() if not line.value}}, reasons, supply_marks(position, ())
    )


def starting_forces(position: Pos, side: Side) -> Answer:
    return legality(set_up.judge_set_up(position, side))


def who_wins(position: Pos) -> Answer:
    ruling = victory.standing(position)
    return Answer(
        {"level": ruling.value.level, "winner": ruling.value.winner, "over": bool(position.state.ended)}, ruling.reasons
    )


CAMPAIGN_QUESTIONS = {
    "points": QuestionKind(points, {"points": int, "left": int, "bataan": int, "spent": int, "twice": bool}),
    "card": QuestionKind(next_card, {"card": int, "chances": dict[int, Fraction]}),
    "duration": QuestionKind(duration, dict.fromkeys(("turns", "left", "blue-cards", "red-cards"), int)),
    "landing": QuestionKind(
        landing, {"legal": bool, "cost": int, "room": int, "battle": bool, "storm": Fraction}, hex_sketch
    ),
    "beaches": QuestionKind(beaches, HEXES),
    "drop": QuestionKind(drop, LEGAL, hex_sketch),
    "strips": QuestionKind(strips, HEXES),
    "reserves": QuestionKind(
        reserve, {"brings": str, "large": int, "small": int, "throws": bool}, choices={"brings": (*SIZES, "nothing")}
    ),
    "supply": QuestionKind(supply, {"supplied": bool}, lambda _, unit: haloed([unit], "picked")),
    "cut-off": QuestionKind(cut_off, HEXES),
    "air-control": ruling_question("held", bool, bataan.air_control),
    "set-up": QuestionKind(starting_forces, LEGAL),
    "victory": QuestionKind(
        who_wins,
        {"level": str, "winner": str, "over": bool},
        choices={"level": victory.LEVELS, "winner": (BLUE, RED, "draw")},
    ),
}
