"""Questions on one counter, or one hex."""

from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, UnitId, ids
from tutor.engine.question import Answer, QuestionKind, Units
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.descriptions import description_of
from tutor.games.forgotten_war.model.state import Pos, air_bases, level_of
from tutor.games.forgotten_war.questions.series.sketches import named_sketch
from tutor.games.forgotten_war.rules.series.action_ratings import action_rating
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.hidden_stacks import hidden_from
from tutor.games.forgotten_war.rules.series.rebuilds import plan_rebuild, repl_faults
from tutor.games.forgotten_war.rules.series.sizes import regiments
from tutor.games.forgotten_war.rules.series.strength import allowance, combat_strength
from tutor.games.forgotten_war.rules.series.terrain import ground_of
from tutor.games.forgotten_war.rules.series.zones import attack_capable, has_zone
from tutor.kit.questions import LEGAL, legality


def ask_rebuild(position: Pos, name: str, repls: Units) -> Answer:
    """`name` is a unit in the dead pile, or a reduced one."""
    picked, pool = position.named(repls), (*position.state.dead, *(u for u in position.units.values() if u.lost))
    unit = next((u for u in pool if picked and u.id.casefold() == name.casefold() and u.side == picked[0].side), None)
    if unit is None:
        return Answer({"legal": False}, (bars("13.5a", f"{name} is not a dead or reduced unit of the Repls' side."),))
    return legality(list(repl_faults(position, picked)) or plan_rebuild(position, unit, picked).reasons)


def ask_unit(position: Pos, unit: UnitId) -> Answer:
    if not (found := position.units.get(unit)):
        return Answer({"steps": 0, "tokens": 0}, (says("9.11", f"{unit} is no longer on the map."),))
    attack, defence = (combat_strength(position, found, attacking) for attacking in (True, False))
    moves, armed = allowance(position, found), attack_capable(position, found)
    values: dict[str, object] = {"hex": found.hex, "mode": found.marker or found.mode, "steps": found.steps_left}
    values |= {
        "tokens": found.tokens,
        "allowance": moves.value,
        "mobility": found.face_mobility,
        "active": found.active,
    }
    reasons = [says("3.1", f"{description_of(found)}.", units=[unit]), *moves.reasons]
    if found.is_combat:
        values |= {
            "attack": attack.value if armed else Fraction(0),
            "defence": defence.value,
            "ar": action_rating(position, found),
        }
        values |= {
            "re": regiments(position, found),
            "zoc": found.is_ashore and has_zone(position, found),
            "class": found.combat_class,
        }
        values |= {"oos": found.oos, "stocks": found.stocks, "fuelled": found.fuelled or found.has_fuel}
        reasons += attack.reasons + defence.reasons if armed else defence.reasons
    return Answer(values, tuple(dict.fromkeys(reasons)))


def ask_hex(position: Pos, hex: Hex) -> Answer:
    units, side = [unit for unit in position.at(hex) if not unit.box], controller(position, hex)
    values = {"control": side, "units": frozenset(ids(units)), "terrain": ground_of(position, hex)}
    counts = {"tokens": sum(u.tokens for u in units), "hedgehog": level_of(position, "hedgehog", hex)}
    text = f"The {side} side controls {hex}, which holds {listed(ids(units)) or 'no counter'}."
    return Answer({**values, **counts, "air-base": air_bases(position).get(hex, 0)}, (says("4.8", text, [hex]),))


def ask_top(position: Pos, hex: Hex) -> Answer:
    """What the other side sees of a stack, when stacks are hidden."""
    stack = [unit for unit in position.at(hex) if not unit.box]
    shown = ids(unit for unit in stack if unit.id not in hidden_from(position, enemy_of(unit.side)))
    text = (
        f"The enemy sees {listed(shown) or 'nothing'} in {hex}. A unit with a zone goes on top, and so does a fighter."
    )
    return Answer({"units": frozenset(shown)}, (says("4.9", text, [hex], shown),))


_UNIT: dict[str, object] = {"hex": Hex, "mode": str, "mobility": str, "class": str, "stocks": str}
_UNIT |= dict.fromkeys(("steps", "tokens", "ar"), int) | dict.fromkeys(
    ("attack", "defence", "allowance", "re"), Fraction
)
_UNIT |= dict.fromkeys(("zoc", "oos", "fuelled", "active"), bool)
_WORDS = {
    "mode": ("combat", "move", "reserve", "strat", "exploit", "dg"),
    "mobility": ("leg", "track", "truck"),
    "class": ("armor", "mech", "other"),
    "stocks": ("full", "low", "exhausted"),
}
_HEX: dict[str, object] = {
    "control": Side,
    "units": frozenset[UnitId],
    "terrain": str,
    "tokens": int,
    "hedgehog": int,
    "air-base": int,
}
COUNTER_QUESTIONS = {
    "rebuild": QuestionKind(ask_rebuild, LEGAL),
    "unit": QuestionKind(ask_unit, _UNIT, named_sketch, choices=_WORDS),
    "top": QuestionKind(ask_top, {"units": frozenset[UnitId]}, named_sketch),
    "hex": QuestionKind(ask_hex, _HEX, named_sketch),
}
