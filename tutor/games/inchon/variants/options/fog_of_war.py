"""Rule 16.8: fog of war. A side sees only the top counter of each enemy stack, and not that under a position."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.position import Side, ids, remembered
from tutor.engine.procedure import Choice, Note, Offer, Pick, Roll, Stop
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.inchon.model.counters import Unit, enemy_of
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.model.terrain import BEGUN, BUILT
from tutor.games.inchon.play.secrets import SecretRoll, censored
from tutor.games.inchon.rules.knowledge import as_seen_by, reveal

FOG_OF_WAR = Overlay("16.8", "Fog of war", "option")
_IN_THE_OPEN = ("attack", "support", "bombard", "shell")
_SOMEONE = "a hidden unit"


@remembered
def hidden_from(position: Pos, side: Side) -> frozenset[str]:
    covered, found = {*position.marked(BUILT), *position.marked(BEGUN)}, set[str]()
    for hex_ in position.stacks:
        stack = ids(troops(position, hex_, enemy_of(side)))
        found.update(stack if hex_ in covered else stack[1:])
    return frozenset(found.difference(position.state.seen))


@FOG_OF_WAR.amends(as_seen_by)
def _face_down(usual: Callable[[Pos, Side], Pos], position: Pos, side: Side) -> Pos:
    position = usual(position, side)
    if not (hidden := hidden_from(position, side)):
        return position
    units = {}
    for hex_, stack in sorted(position.stacks.items()):
        for depth, unit in enumerate(stack, 1):
            if unit.id in hidden:
                # A middling guess at its values, and so small that no stack looks over the limit.
                guess = Unit(id=f"?{hex_}-{depth}", side=unit.side, hex=hex_, size="company", cf=3, ma=8, hidden=True)
                unit = replace(guess, fought=unit.fought)
            units[unit.id] = unit
    lists = {"moving": position.state.moving, "held": position.state.held, "dropped": position.state.dropped}
    shown = {key: tuple(id_ for id_ in names if id_ not in hidden) for key, names in lists.items()}
    return position.but(units=units).with_state(**shown)


@FOG_OF_WAR.amends(reveal)
def _turn_up(usual: Callable[[Pos, Iterable[str]], Pos], position: Pos, units: Iterable[str]) -> Pos:
    names = tuple(units)
    return usual(position, names).with_state(seen=tuple(dict.fromkeys((*position.state.seen, *names))))


def _blanked(reason: Reason, hidden: frozenset[str]) -> Reason:
    if not (named := hidden.intersection(reason.units)):
        return reason
    one = "|".join(re.escape(id_) for id_ in sorted(named, key=len, reverse=True))
    text = re.sub(rf"(?<![\w/-])(?:{one})(?![\w/-])", _SOMEONE, reason.text)
    text = re.sub(rf"{_SOMEONE}(?:(?:,| and| or) {_SOMEONE})+", "hidden units", text)
    return replace(reason, text=text[0].upper() + text[1:], units=tuple(i for i in reason.units if i not in named))


def _for_its_side(position: Pos, side: Side, reasons: Iterable[Reason], named: Iterable[str]) -> tuple[Reason, ...]:
    """Blanks the enemy's hidden units, and keeps the lines from the enemy if they tell of the side's own."""
    kept = tuple(dict.fromkeys(_blanked(reason, hidden_from(position, side)) for reason in reasons))
    if hidden_from(position, enemy_of(side)).isdisjoint(named):
        return kept
    return tuple(replace(reason, secret_to=side) for reason in kept)


def _guarded(position: Pos, choice: Choice, offer: Offer) -> Offer:
    side = choice.side

    def check(pick: Pick) -> Ruling[bool]:
        ruling = offer.check(pick)
        named = (*pick.units, *(id_ for reason in ruling.reasons for id_ in reason.units))
        if pick.verb in _IN_THE_OPEN:
            return Ruling(ruling.value, _for_its_side(position, side, ruling.reasons, ()))
        reasons = _for_its_side(position, side, ruling.reasons, named)
        if ruling.value and pick.units and pick.hexes and any(reason.secret_to for reason in reasons):
            way = (position.units[pick.units[0]].hex, *pick.hexes)
            reasons += (Reason("16.8A", f"Unseen {side} units go from {way[0]} to {way[-1]}.", path=way),)
        return Ruling(ruling.value, reasons)

    return replace(offer, check=check)


@FOG_OF_WAR.amends(censored)
def _discreet(usual: Callable[[Pos, Stop], Stop], position: Pos, stop: Stop) -> Stop:
    stop = usual(position, stop)
    if isinstance(stop, Choice):
        return replace(stop, offers=tuple(_guarded(position, stop, offer) for offer in stop.offers))
    if isinstance(stop, Roll) and not hidden_from(position, enemy_of(stop.side)).isdisjoint(stop.units):
        return SecretRoll(**vars(stop))
    if isinstance(stop, Note):
        named = [id_ for reason in stop.reasons for id_ in reason.units]
        side = next((unit.side for unit in position.named(named)), position.side)
        return replace(stop, reasons=_for_its_side(position, side, stop.reasons, named))
    return stop
