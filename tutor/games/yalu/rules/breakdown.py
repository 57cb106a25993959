"""9.3.3 and 9.3.4: breaking units down, and recombining them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import listed
from tutor.games.yalu.model.counters import BATTALIONS, Card, Size, Unit, halt, names
from tutor.games.yalu.model.editions import classic_doubt
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.movement import points_left

US_BREAKDOWN_MP, ROK_BREAKDOWN_MP = 2, 4
"""To break down, and for each part to recombine."""


class _Index:
    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards, self.by_id = cards, {card.id: card for card in cards}
        self.by_parent: dict[str, tuple[Card, ...]] = {}
        for card in cards:
            self.by_parent[card.parent] = (*self.by_parent.get(card.parent, ()), card)


def _index(position: Pos) -> _Index:
    found: _Index | None = position.tables.get("cards")
    if found is None or found.cards is not position.state.breakdown:
        found = position.tables["cards"] = _Index(position.state.breakdown)
    return found


def card_of(position: Pos, id_: str) -> Card | None:
    return _index(position).by_id.get(id_)


def cards_under(position: Pos, id_: str) -> tuple[Card, ...]:
    return _index(position).by_parent.get(id_, ())


def counter(card: Card, like: Unit) -> Unit:
    """The counter on a card, with another's nation, type, hex and markers."""
    return replace(like, id=card.id, size=card.size, cf=card.cf, ma=card.ma, stand_in=card.stand_in)


def _smaller(unit: Unit) -> Size | None:
    if unit.type not in ("infantry", "marine") or unit.is_garrison or unit.nation not in ("US", "ROK"):
        return None
    if unit.size == "division":
        return "regiment"
    return "battalion" if (unit.nation, unit.size) == ("US", "regiment") else None


def charted(position: Pos, unit: Unit) -> Pos:
    """Gives stand-in parts to a unit that the scenario's Breakdown Chart leaves out."""
    size = _smaller(unit)
    if size is None or cards_under(position, unit.id):
        return position
    cards, number = position.state.breakdown, BATTALIONS[unit.size] // BATTALIONS[size]
    taken = {*position.units, *ids(position.state.dead), *(card.id for card in cards)}
    free = (f"{n}/{unit.id}" for n in count(1) if f"{n}/{unit.id}" not in taken)
    cf = max(1, unit.cf // number)
    parts = [Card(id=next(free), size=size, cf=cf, ma=unit.ma, parent=unit.id) for _ in range(number)]
    if not card_of(position, unit.id):
        cards += (Card(id=unit.id, size=unit.size, cf=unit.cf, ma=unit.ma, stand_in=unit.stand_in),)
    position = position.with_state(breakdown=(*cards, *parts))
    for card in parts:
        position = charted(position, counter(card, unit))
    return position


def parts_of(position: Pos, unit: Unit) -> list[Unit]:
    return [counter(card, unit) for card in cards_under(position, unit.id)]


def smallest_parts(position: Pos, unit: Unit) -> list[Unit]:
    return [leaf for each in parts_of(position, unit) for leaf in smallest_parts(position, each)] or [unit]


def can_break(position: Pos, unit: Unit) -> bool:
    return bool(_smaller(unit) or (unit.nation in ("US", "ROK") and cards_under(position, unit.id)))


@part
def price(position: Pos, unit: Unit) -> int:
    return ROK_BREAKDOWN_MP if unit.nation == "ROK" else US_BREAKDOWN_MP


@part
def too_busy(position: Pos, unit: Unit) -> Reason | None:
    """What keeps a unit from either breaking down or recombining."""
    text = f"{unit.id} is regrouping, and does nothing else in this phase."
    return fault("15.4.1", text, units=[unit.id], caveat="our reading") if unit.regrouping else None


def judge_breakdown(position: Pos, unit: Unit) -> Iterable[Reason]:
    who = (unit.id,)
    if not can_break(position, unit):
        yield fault("9.3.3.1", f"{unit.id} has no parts: only US and ROK divisions and US regiments do.", units=who)
    elif busy := too_busy(position, unit):
        yield busy
    elif unit.halted_by == "recombining":
        yield fault("9.3.3.2", f"{unit.id} was recombined this turn, which ended its move.", units=who)
    elif unit.moved or unit.entered:
        yield fault("9.3.3.2", f"{unit.id} has moved, and can break down only before it does.", units=who)
    else:
        cost, parts = price(position, unit), names(parts_of(charted(position, unit), unit))
        yield Reason("9.3.3.2", f"{unit.id} pays {cost} MP to break down into {parts}.", units=who)
        if unit.spent:
            yield Reason("9.3.3.3", f"With what went before, each part has spent {unit.spent + cost} MP.")
        if points_left(position, unit) < cost:
            yield Reason("9.3.3.4", "It may break down without the MP, but then its parts cannot move.")
        if unit.neutralized:
            yield Reason("9.3.3.5", "Its parts are neutralized, as it was.", caveat=classic_doubt(position))


def break_down(position: Pos, unit: Unit, cost: int) -> Pos:
    position = charted(position, unit)
    return position.without([unit.id]).with_units(parts_of(position, replace(unit, spent=unit.spent + cost)))


@part
def makings(position: Pos, picked: Sequence[Unit]) -> tuple[Card | None, tuple[str, ...]]:
    """What the first of these is part of, and the units that must come together to make it."""
    card = card_of(position, picked[0].id)
    whole = card_of(position, card.parent) if card else None
    return whole, tuple(each.id for each in cards_under(position, whole.id)) if whole else ()


def _judge_parts(position: Pos, picked: Sequence[Unit]) -> Iterable[Reason]:
    (whole, needed), unit = makings(position, picked), picked[0]
    if whole is None:
        yield fault("9.3.4.1", f"{unit.id} is not part of a larger unit.", units=[unit.id])
        return
    lost = set(ids(position.state.dead))
    leaves = ids(smallest_parts(position, counter(whole, unit)))
    if away := [id_ for id_ in needed if id_ not in ids(position.at(unit.hex))]:
        if gone := [id_ for id_ in leaves if id_ in lost]:
            yield fault("9.3.4.4", f"{whole.id} cannot be formed while the dead pile holds {listed(gone)}.")
        else:
            yield fault(
                "9.3.4.5", f"{whole.id} needs all its parts in {unit.hex}. Missing: {listed(away)}.", [unit.hex]
            )
        return
    yield Reason("9.3.4.1", f"{listed(needed)} pay {price(position, unit)} MP each to form {whole.id}.", units=needed)
    yield Reason("9.3.4.2", f"{whole.id} moves no further this turn.")
    if any(each.neutralized for each in position.named(needed)):
        yield Reason("9.3.4.3", f"A part is neutralized, so all of {whole.id} is.", caveat=classic_doubt(position))


@part
def recombine(position: Pos, whole: Card, parts: Sequence[Unit]) -> Pos:
    spent = max(unit.spent for unit in parts) + price(position, parts[0])
    unit = halt(replace(counter(whole, parts[0]), spent=spent, moved=True), "recombining")
    unit = replace(unit, neutralized=any(u.neutralized for u in parts), isolated=any(u.isolated for u in parts))
    unit = replace(unit, regrouping=all(u.regrouping for u in parts if u.neutralized) and unit.neutralized)
    return position.without(ids(parts)).with_units([unit]).with_state(moving=(*position.state.moving, unit.id))


def judge_recombining(position: Pos, picked: Sequence[Unit]) -> Iterable[Reason]:
    yield from _judge_parts(position, picked)
    _, needed = makings(position, picked)
    others = [unit for unit in picked if unit.id not in needed]
    if needed and others:
        yield fault(
            "9.3.4.1", f"Form one unit at a time: {others[0].id} is not needed for this one.", units=ids(others)
        )
    for unit in position.named(needed):
        if busy := too_busy(position, unit):
            yield busy
        elif points_left(position, unit) < price(position, unit):
            yield fault("9.3.4.1", f"{unit.id} has not the MP left to recombine.", units=[unit.id])


def form_whole(position: Pos, picked: Sequence[Unit]) -> Pos:
    """Recombines the unit that the first of these is part of."""
    whole, needed = makings(position, picked)
    assert whole
    return recombine(position, whole, position.named(needed))


def break_down_each(position: Pos, units: Sequence[Unit]) -> Pos:
    for unit in units:
        position = break_down(position, unit, price(position, unit))
    return position
