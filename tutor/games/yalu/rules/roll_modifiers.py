"""10.2.3 and 10.2.4: what is added to the roll for a fire."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling
from tutor.engine.words import signed
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import names
from tutor.games.yalu.model.editions import classic_doubt, deluxe_doubt
from tutor.games.yalu.model.geography import bridge_between, river_between
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.attack_supply import ASP_PER_POINT
from tutor.games.yalu.rules.fire import Fire, FireKind
from tutor.games.yalu.rules.ridgway import RIDGWAY_DRM
from tutor.games.yalu.rules.weather import effect, weather_name
from tutor.games.yalu.rules.zones import STEADY

MOST_SUPPORT = 3
"""The factors that count on one roll."""
ANY_SUPPORT = 10**6
"""In its place, where there is no limit."""


def _modifier(rule: str, text: str, amount: int, hexes: Iterable[Hex] = (), caveat: Caveat = "") -> Ruling[int]:
    return Ruling(amount, (Reason(rule, text, tuple(hexes), caveat=caveat, amount=signed(amount)),))


def _summed(modifiers: Iterable[Ruling[int]]) -> Ruling[int]:
    each = list(modifiers)
    return Ruling(sum(one.value for one in each), tuple(reason for one in each for reason in one.reasons))


@part
def terrain_column(position: Pos, kind: FireKind) -> str:
    return "defensive-fire" if kind == "defensive-fire" else "assault"


@part
def river_modifier(position: Pos, fire: Fire, hex_: Hex) -> Ruling[int]:
    """A river counts only if all the fire crosses it."""
    banks = {unit.hex for unit in fire.firers}
    across = {bank for bank in banks if river_between(position, bank, hex_)}
    if not across:
        return Ruling(0)
    row = "bridge" if any(bridge_between(position, bank, hex_) for bank in across) else "river"
    found = cell(position, "terrain", row, terrain_column(position, fire.kind))
    if across == banks:
        return _modifier("10.2.4", f"The fire crosses a {row}.", int(found.value), [hex_], found.caveat)
    text = f"Only some of the fire crosses the {row}, so it does not count."
    return _modifier("10.2.4", text, 0, [hex_], "our reading") if found.value else Ruling(0)


@part
def terrain_modifier(position: Pos, fire: Fire, hex_: Hex) -> Ruling[int]:
    terrain, column = position.board.terrain[hex_], terrain_column(position, fire.kind)
    found = cell(position, "terrain", terrain, column)
    text = f"The target is in {terrain} terrain, read in the {column.replace('-', ' ')} column."
    return _summed(
        [_modifier("10.2.4", text, int(found.value), [hex_], found.caveat), river_modifier(position, fire, hex_)]
    )


@part
def mixed_ground(position: Pos, found: Sequence[Ruling[int]]) -> Ruling[int]:
    """The terrain that counts for targets in several hexes, where it differs."""
    best = max(found, key=lambda each: each.value)
    text = "The targets stand in different terrain, and the best for them counts."
    return Ruling(best.value, (*best.reasons, Reason("10.2.4", text, caveat="our reading")))


@part
def ground_when_surprised(position: Pos, modifier: int) -> int:
    """Surprise takes away the terrain's protection, and leaves whatever helps the attacker."""
    return min(modifier, 0)


@part
def cover(position: Pos, fire: Fire) -> Ruling[int]:
    """What the ground adds to the roll, unless the targets were caught unawares."""
    found = [terrain_modifier(position, fire, h) for h in fire.hexes]
    ground = mixed_ground(position, found) if len({each.value for each in found}) > 1 else found[0]
    caught = [unit for unit in fire.targets if unit.surprised and fire.kind in ("supplied", "unsupplied")]
    if len(caught) == len(fire.targets):
        left = ground_when_surprised(position, ground.value)
        text = f"Surprised, so the terrain is no help: {names(caught)}."
        return _modifier("19.1.5", text, left, caveat=deluxe_doubt(position) if left else "")
    if caught:
        mixed = Reason("19.1.6", "Not every target is surprised, so terrain counts.", caveat=classic_doubt(position))
        return Ruling(ground.value, (*ground.reasons, mixed))
    return ground


@part
def most_support(position: Pos) -> int:
    return MOST_SUPPORT


@part
def support_modifier(position: Pos, fire: Fire) -> Ruling[int]:
    given = [
        _modifier("12.1.1", f"Support from {unit.id}.", -fire.support.count(unit.id), caveat=unit.caveat("cf"))
        for unit in position.named(fire.support)
    ]
    if fire.air:
        given.append(_modifier("12.3.3", "Air support, which reaches any hex.", -fire.air))
    if (wasted := -_summed(given).value - most_support(position)) > 0:
        given.append(
            _modifier("12.1.4", f"No more than {most_support(position)} support factors count on a roll.", wasted)
        )
    if given:
        given.append(Ruling(0, (Reason("10.2.3", "Support changes the roll, and never the odds."),)))
    return _summed(given)


@part
def artillery_modifier(position: Pos, fire: Fire) -> Ruling[int]:
    text = f"{fire.artillery} ASP were spent on artillery."
    return _modifier("11.5.3", text, -(fire.artillery // ASP_PER_POINT)) if fire.artillery else Ruling(0)


@part
def ridgway_modifier(position: Pos, fire: Fire) -> Ruling[int]:
    if position.state.ridgway != "inspiring" or not any(unit.nation in STEADY for unit in fire.targets):
        return Ruling(0)
    if fire.is_assault:
        return _modifier("18.2", "Ridgway has stiffened the US and UK troops under attack.", RIDGWAY_DRM)
    return _modifier("18.2", "Ridgway hampers only Communist attacks, and this fire is not one.", 0)


def weather_modifier(position: Pos, fire: Fire) -> Ruling[int]:
    found = effect(position, f"{fire.side.lower()}-drm")
    text = f"{weather_name(position.state.weather)} weather hampers the fire."
    return _modifier("4.2", text, found.value, caveat=found.caveat) if found.value else Ruling(0)


def modifiers(position: Pos, fire: Fire) -> Ruling[int]:
    rules = (cover, support_modifier, artillery_modifier, ridgway_modifier, weather_modifier)
    return _summed(rule(position, fire) for rule in rules)
