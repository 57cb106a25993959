"""How the practice opponent meets Inchon's own choices, and in what order."""

from tutor.engine.advice import Decision
from tutor.engine.procedure import Choice, Pick
from tutor.games.inchon.model.counters import NKPA, UN, enemy_of
from tutor.games.inchon.model.landmarks import hexes_from
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.opponent.estimates import backed, gain
from tutor.games.inchon.opponent.ferries import move_ferries
from tutor.games.inchon.opponent.gunnery import all_out, sail, soften, spare_fire
from tutor.games.inchon.rules.victory import objectives

WORTH_STORMING = 0.6


def _pay(choice: Choice) -> Decision | None:
    """Ground is given up before steps, unless the ground matters and a step can be spared."""
    position: Pos = choice.position
    if not (lose := choice.offer("lose")):
        return None
    units = position.named(lose.units)
    unit = min(units, key=lambda unit: (unit.steps_left == 1, unit.cf))
    prizes = {*position.board.place("seoul"), *position.board.place("inchon"), *objectives(position)}
    holding = any(unit.hex in prizes for unit in units) and sum(unit.steps_left for unit in units) > 2
    near = {h for unit in units for h in position.board.neighbours[unit.hex]}
    won = choice.side == position.side and any(
        position.control.get(h, NKPA) != choice.side and not troops(position, h, enemy_of(choice.side))
        for h in near & prizes
    )
    if not holding and not (won and unit.steps_left > 1) and choice.check(Pick("fall-back")).value:
        return Decision(Pick("fall-back"), "Gives ground rather than lose troops.")
    ending = ", and the ground is kept." if holding else "."
    return Decision(Pick("lose", (unit.id,)), f"{unit.id} can best bear the loss{ending}")


def _replace(choice: Choice) -> Decision | None:
    if not (offer := choice.offer("replace")):
        return None
    unit = max(choice.position.named(offer.units), key=lambda unit: unit.flipped().cf - unit.cf)
    return Decision(Pick("replace", (unit.id,)), f"Rebuilds {unit.id}, which gains the most.")


def special(choice: Choice) -> Decision | None:
    return _pay(choice) or _replace(choice) or move_ferries(choice) or all_out(choice)


def _storm(choice: Choice) -> Decision | None:
    position: Pos = choice.position
    offer, capitol = choice.offer("attack"), position.board.place("capitol")
    picks = offer.candidates() if offer and offer.candidates and choice.side == UN else ()
    pick = next((pick for pick in picks if pick.hexes[0] in capitol and choice.check(pick).value), None)
    sheet = backed(position, pick) if pick else None
    if pick and sheet and gain(position, sheet) >= WORTH_STORMING:
        return Decision(pick, f"Attacks the capitol at {sheet.column}, before anything else.")
    return None


def prepare(choice: Choice, attack: Pick) -> Decision | None:
    """The capitol has first call on the troops and the guns, since there is no victory without it."""
    storm = _storm(choice)
    return soften(choice, storm.pick if storm else attack) or storm


def _dig(choice: Choice) -> Decision | None:
    position: Pos = choice.position
    if choice.side != NKPA or not (offer := choice.offer("dig")):
        return None
    prizes = {*position.board.place("seoul"), *objectives(position)}
    for unit in sorted(position.named(offer.units), key=lambda unit: hexes_from(position, unit.hex, "capitol")):
        if unit.hex in prizes and choice.check(pick := Pick("dig", (unit.id,))).value:
            return Decision(pick, f"{unit.id} digs in where it means to stay.")
    return None


def _rouse(choice: Choice) -> Decision | None:
    """On the Invasion Turn, only units with a long way to go roll to move."""
    position: Pos = choice.position
    if not (offer := choice.offer("attempt")):
        return None
    for unit in position.named(offer.units):
        if min(hexes_from(position, unit.hex, place) for place in ("inchon", "seoul")) > 3:
            return Decision(Pick("attempt", (unit.id,)), f"{unit.id} tries to get moving.")
    return None


def last(choice: Choice) -> Decision | None:
    return _dig(choice) or _rouse(choice) or sail(choice) or spare_fire(choice)
