"""What counters, attacks and ground are worth to the practice opponent."""

from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Pick
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import COMMUNIST, Unit, enemy_of
from tutor.games.yalu.model.geography import along, is_sea, water_between
from tutor.games.yalu.model.state import Attack, Pos
from tutor.games.yalu.play.designation_phase import KINDS
from tutor.games.yalu.rules.combat_table import reckon
from tutor.games.yalu.rules.designation import whole_fire
from tutor.games.yalu.rules.fire import Fire, exposed
from tutor.games.yalu.rules.retreat import open_paths
from tutor.games.yalu.rules.stacking import fits
from tutor.games.yalu.rules.supply import network

_COVER = {"rough": 1.3, "mountain": 1.7}
_MARCH = {"clear": 2, "rough": 4, "mountain": 6}


def march(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    if is_sea(position, a) or is_sea(position, b) or water_between(position, a, b):
        return None
    return 2 if along(position, "road", a, b) else _MARCH[position.board.terrain[b]]


def has_room(position: Pos, hex_: Hex, unit: Unit) -> bool:
    return not position.at(hex_) or fits(position, hex_, [unit])


def supplied(position: Pos, side: Side) -> frozenset[Hex]:
    """A hex beside a line counts, since a unit that stands in an enemy zone holds it open."""
    reached = network(position, side).lengths
    return frozenset((*reached, *(h for hex_ in reached for h in position.board.neighbours[hex_])))


_HARM = {"D": 1.0, "NR": 0.5, "N": 0.5, "none": 0.0}
_FINISHED_LATER = 0.3
EXCHANGE = 2.5
"""The Communist factors that one UN factor is worth."""
_BOTHER = 0.1
"""What an attack must do to be worth making."""


def cover_in(position: Pos, hex_: Hex) -> float:
    return _COVER.get(position.board.terrain[hex_], 1)


def keeps_back(position: Pos, unit: Unit) -> int:
    """Given as a gun's range: anything above 1 keeps a counter behind the line."""
    return 2 if unit.is_support else 0


def worth(position: Pos, unit: Unit) -> float:
    if unit.is_ship or unit.is_guerrilla:
        return 0
    value = float(max(unit.cf, 1))
    if unit.neutralized:
        value /= 2
    if unit.isolated and unit.side == COMMUNIST:
        value /= 2
    return value


def harm(sheet: Worksheet | None) -> float:
    return sum(_HARM[result] * float(chance) for result, chance in sheet.chances.items()) if sheet else 0


def is_trapped(position: Pos, unit: Unit) -> bool:
    """A garrison has no need of a way out, since it never retreats."""
    return not unit.is_garrison and not open_paths(position, (unit,))


def _in_effect(position: Pos, fire: Fire) -> Worksheet:
    """The fire's worksheet, with NR counted as D for the share of the targets that could not survive it."""
    sheet = reckon(position, fire).sheet
    if not (shaken := sheet.chances.get("NR")):
        return sheet
    doomed = sum(unit.cf for unit in fire.targets if unit.neutralized or is_trapped(position, unit))
    fatal = shaken * doomed / max(sum(unit.cf for unit in fire.targets), 1)
    return replace(sheet, chances={**sheet.chances, "D": sheet.chances.get("D", 0) + fatal, "NR": shaken - fatal})


def deadliness(position: Pos, fire: Fire) -> float:
    """The share of the targets' factors that a fire can be expected to destroy, now or by a second blow."""
    chances = _in_effect(position, fire).chances
    return float(chances.get("D", 0)) + _FINISHED_LATER * float(chances.get("NR", 0))


def gain(position: Pos, sheet: Worksheet) -> float:
    """An attack that can do nothing is a bad one, since it draws fire."""
    return harm(sheet) - _BOTHER if harm(sheet) > 0.05 else -0.3


def _fires(position: Pos, pick: Pick) -> list[Fire]:
    """The attack against the whole stack, and against its weakest unit."""
    fire = whole_fire(position, Attack(hexes=pick.hexes, units=pick.units, kind=KINDS[pick.verb]))
    choices = dict.fromkeys((fire.targets, (min(fire.targets, key=lambda unit: unit.cf),)))
    return [replace(fire, targets=targets) for targets in choices]


def backed(position: Pos, pick: Pick) -> Worksheet | None:
    return max((reckon(position, fire).sheet for fire in _fires(position, pick)), key=harm)


def foreseen(position: Pos, pick: Pick) -> Worksheet | None:
    return max((_in_effect(position, fire) for fire in _fires(position, pick)), key=harm)


def price(position: Pos, pick: Pick) -> float:
    """What defensive fire is likely to cost the strongest attacker, as a share of the targets' factors."""
    attackers = position.named(pick.units)
    defenders = tuple(exposed(position, pick.hexes[0], enemy_of(attackers[0].side)))
    if not (firers := tuple(unit for unit in defenders if not unit.surprised)):
        return 0
    lead = max(attackers, key=lambda unit: unit.cf)
    hurt = harm(reckon(position, Fire(firers, (lead,), "defensive-fire")).sheet)
    # A unit that is hit does not attack, either.
    share = lead.cf / max(sum(unit.cf for unit in attackers), 1)
    factors = lead.cf / EXCHANGE if lead.side == COMMUNIST else lead.cf
    return hurt * (share / 2 + factors / max(sum(unit.cf for unit in defenders), 1))
