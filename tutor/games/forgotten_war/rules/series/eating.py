"""OCS 12.6c: eating off the map."""

from collections.abc import Iterator, Sequence

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.paying import on_hand, pay, shared_taps
from tutor.games.forgotten_war.rules.series.sizes import size_of

RE_PER_TOKEN = 2


@part
def eating_price(position: Pos, units: Sequence[Unit]) -> int:
    return -(-size_of(position, units) // RE_PER_TOKEN)


def judge_eating(position: Pos, units: Sequence[Unit]) -> Iterator[Reason]:
    price = eating_price(position, units)
    if others := ids(unit for unit in units if not (unit.oos and unit.is_combat and unit.is_ashore)):
        yield bars("12.6c", "Only units that could not trace eat off the map.", units=others)
    elif strat := ids(unit for unit in units if unit.marker == "strat"):
        yield bars("5.8b", "A unit in Strat Mode cannot eat off the map.", units=strat)
    elif on_hand(position, shared_taps(position, units)) < price:
        text = f"{figure(size_of(position, units))} RE eat {price}T, and these units do not all reach that much."
        yield bars("12.6c", text, units=ids(units))


def eat(position: Pos, units: Sequence[Unit]) -> Ruling[Pos]:
    purpose = f"to feed {listed(ids(units))}, at 1T for each {RE_PER_TOKEN} RE"
    paid = pay(position, shared_taps(position, units), eating_price(position, units), "12.6c", purpose)
    return Ruling(paid.value.updating(ids(units), oos=False), paid.reasons)


def could_eat(position: Pos, units: Sequence[Unit]) -> Ruling[bool]:
    """Supposing that they could not trace."""
    price = eating_price(position, units)
    text = f"{figure(size_of(position, units))} RE eat {price}T, at 1T for each {RE_PER_TOKEN} RE, rounded up."
    reasons = [says("12.6c", text, units=ids(units))]
    if not units or on_hand(position, shared_taps(position, units)) < price:
        reasons.append(bars("12.6c", "They do not all reach that much."))
    reasons += [bars("5.8b", f"In Strat Mode {u.id} cannot eat off the map.") for u in units if u.marker == "strat"]
    return verdict(reasons)
