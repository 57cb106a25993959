"""Misreadings of section 8."""

from collections.abc import Callable
from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Ruling, fault, verdict
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.rules.movement import stops
from tutor.games.inchon.rules.stacking import (
    COMPANIES_IN_BATTALION,
    COMPANY_SHARE,
    NAMED_REGIMENTS,
    SHIP_LIMIT,
    STACKING_LIMIT,
    battalions,
    judge_stack,
    stacking_weight,
)

_LIMIT, _COMPANIES = spelled(STACKING_LIMIT), spelled(COMPANIES_IN_BATTALION)


def _company_as(weight: Fraction) -> Callable[..., Fraction]:
    def amended(usual: Callable[..., Fraction], position: Pos, unit: Unit) -> Fraction:
        return usual(position, unit) * (weight * COMPANIES_IN_BATTALION if unit.size in ("company", "battery") else 1)

    return amended


def _one_limit(usual: Callable[..., Ruling[bool]], position: Pos, hex_: Hex) -> Ruling[bool]:
    ships = sum(unit.is_ship for unit in position.at(hex_))
    if ships and ships + battalions(position, position.at(hex_)) > STACKING_LIMIT:
        return verdict(
            [fault("8.2", f"Ships and troops together overfill {hex_}.", [hex_], [u.id for u in position.at(hex_)])]
        )
    return usual(position, hex_)


def _full_hexes_stop(usual: Callable[..., frozenset[Hex]], position: Pos, unit: Unit) -> frozenset[Hex]:
    held = held_by(position, unit.side) - {unit.hex}
    return usual(position, unit) | {h for h in held if battalions(position, (*position.at(h), unit)) > STACKING_LIMIT}


MISREADINGS = (
    Misreading(
        "stack-by-counters",
        f"The limit is {_LIMIT} counters",
        "8.1A",
        ("stacking",),
        f"You counted a company as a whole battalion; under 8.1A it is {COMPANY_SHARE} of one.",
        f"The limit is {_LIMIT} battalions, not {_LIMIT} counters. "
        f"{_COMPANIES.capitalize()} companies take the room of one battalion.",
        stacking_weight.amended(_company_as(Fraction(1))),
    ),
    Misreading(
        "company-is-half",
        "A company is half a battalion",
        "8.1A",
        ("stacking",),
        f"You counted a company as half a battalion; under 8.1A it is {COMPANY_SHARE}.",
        f"It takes {_COMPANIES} companies to make up a battalion. "
        f"{spelled(STACKING_LIMIT - 1).capitalize()} battalions and {_COMPANIES} companies just fit.",
        stacking_weight.amended(_company_as(Fraction(1, 2))),
    ),
    Misreading(
        "companies-stack-free",
        "Companies stack for nothing",
        "8.1A",
        ("stacking",),
        f"You left the companies out of the count; under 8.1A each is {COMPANY_SHARE} of a battalion.",
        "A company is small, but it does take room. "
        f"{_LIMIT.capitalize()} battalions and one company are over the limit.",
        stacking_weight.amended(_company_as(Fraction(0))),
    ),
    Misreading(
        "regiment-is-three",
        "A regiment's counter fills a hex",
        "8.1B",
        ("stacking",),
        "You counted a regiment as three battalions; 8.1B counts it as one.",
        "The Air Force and Railroad regiments stack as single battalions. "
        f"{spelled(STACKING_LIMIT - 1).capitalize()} more battalions fit beside either.",
        stacking_weight.amended(
            lambda usual, p, unit: (
                usual(p, unit) * (3 if unit.size == "regiment" and unit.type in NAMED_REGIMENTS else 1)
            )
        ),
    ),
    Misreading(
        "reduced-stacks-as-half",
        "A reduced unit takes half the room",
        "8.1A",
        ("stacking",),
        "You counted a reduced unit as half; 8.1A goes by size alone.",
        "A battalion that has lost a step is still a battalion. Only the size mark on a counter matters to stacking.",
        stacking_weight.amended(lambda usual, p, unit: usual(p, unit) / (2 if unit.reduced else 1)),
    ),
    Misreading(
        "guns-stack-free",
        "Artillery stacks for nothing",
        "8.1A",
        ("stacking",),
        "You left the artillery out of the count; 8.1A counts it like any other unit.",
        "An artillery battalion takes as much room as an infantry battalion. No type of ground unit stacks free.",
        stacking_weight.amended(lambda usual, p, unit: Fraction(0) if unit.is_artillery else usual(p, unit)),
    ),
    Misreading(
        "ships-share-the-limit",
        "Ships count against the troops' limit",
        "8.2",
        ("stacking",),
        "You added ships to the ground units; as we read 8.2, they have a limit of their own.",
        "Ships and ground units are counted apart. "
        f"A coastal hex can hold {spelled(SHIP_LIMIT)} ships and {_LIMIT} battalions.",
        judge_stack.amended(_one_limit),
    ),
    Misreading(
        "full-hex-blocks",
        "A unit cannot pass through a full hex",
        "9.2",
        ("stacking",),
        "You applied the stacking limit in the middle of a move; 9.2 lets units pass through.",
        "Stacking is checked when the phase ends, not while units move. Any number may pass through a full hex.",
        stops.amended(_full_hexes_stop),
    ),
)
