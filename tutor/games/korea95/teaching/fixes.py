"""Small changes that might mend a move, a stack, a supply line, an attack, a retreat or an advance.

The teaching layer checks each.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tutor.engine.coursework import Fix
from tutor.engine.drafting import route_words
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.sketches import arrow, haloed, tinted
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.charts import COLUMNS
from tutor.games.korea95.model.counters import SOUTH, enemy_of
from tutor.games.korea95.model.stacks import box_of, party_of, troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.rules.air_points import most_support
from tutor.games.korea95.rules.air_supply import can_supply_by_air
from tutor.games.korea95.rules.attack import Battle, attacker_faults
from tutor.games.korea95.rules.declaring import possible_attacks
from tutor.games.korea95.rules.militia import enemy_occupied, occupants, remove_militia
from tutor.games.korea95.rules.moves import reach, route
from tutor.games.korea95.rules.odds import assess
from tutor.games.korea95.rules.retreat import implied_length, legal_paths, retreat_for
from tutor.games.korea95.rules.supply import has_line, trace
from tutor.games.korea95.rules.support import chemical_corps, supporters
from tutor.kit.fixes import Trouble, fixes_by_question

Ids = tuple[str, ...]


def _move(trouble: Trouble[Pos], unit: str, path: Path) -> Iterator[Fix]:
    position, mover = trouble.position, trouble.position.units[unit]
    if not path:
        return
    if other := route(position, mover, path[-1]):
        yield trouble.going(f"Go {route_words((mover.hex, *other))} instead.", other, 0, "route")
    yield from trouble.stopping_short("Stop in {}.")
    box = box_of(position, mover)
    for left in dict.fromkeys(ids(u for u in box if u.ma == each.ma) for each in box):
        text = f"Leave {listed(left)} out of the corps."
        yield trouble.going(text, path, len(left), "leave", position.updating(left, corps=None))
    if mover.side == SOUTH and can_supply_by_air(position):
        fed = position.updating([unit], supplied_by="air-supply")
        yield trouble.going(f"Use this turn's air supply on {unit}.", path, 5, "air-supply", fed)


def _stack(trouble: Trouble[Pos], hex: Hex) -> Iterator[Fix]:
    position, units = trouble.position, trouble.position.at(hex)
    for unit in (unit for unit in units if not unit.is_naval):
        going = ids(party_of(position, unit))
        yield trouble.fix(f"Move {unit.id} out of {hex}.", haloed(going), unit.cf, "out", position.without(going))
    loose = ids(unit for unit in units if not unit.corps and not unit.is_corps)
    for corps in (unit for unit in units if unit.is_corps and loose):
        text = f"Put {listed(loose)} in the box of {corps.id}."
        yield trouble.fix(text, haloed(loose), 0, "join", position.updating(loose, corps=corps.id))


def _supply(trouble: Trouble[Pos], unit: str) -> Iterator[Fix]:
    position, needy = trouble.position, trouble.position.units[unit]
    near = reach(position, needy)
    if to := next((h for h in sorted(near, key=lambda h: (near[h], h)) if has_line(position, needy, h)), None):
        yield trouble.moving(f"Move to {to}.", needy, route(position, needy, to), "move")
    blocks = {h for reason in trace(position, needy).reasons for h in reason.hexes}
    for block in sorted(blocks & enemy_occupied(position, needy.side)):
        cleared = remove_militia(position.without(ids(troops(position, block, enemy_of(needy.side)))), block)
        text = f"Drive {occupants(position, block, needy.side)} out of {block}."
        yield trouble.fix(text, tinted([block], "target"), 3, "clear", cleared)
    if needy.side == SOUTH and can_supply_by_air(position):
        fed = position.updating([unit], supplied_by="air-supply")
        yield trouble.fix("Use this turn's air supply.", haloed([unit]), 2, "air-supply", fed)


def _reinforcements(position: Pos, battle: Battle) -> Iterator[tuple[str, Battle, int, str]]:
    """Each thing that could be added to an attack: its words, the attack with it, its size and its kind."""
    side = battle.side(position)
    for unit in position.named(possible_attacks(position, side).get(battle.target, ())):
        if unit.id not in battle.attackers:
            yield f"Add {unit.id}", replace(battle, attackers=(*battle.attackers, unit.id)), unit.cf, "attacker"
    for gun in position.named(supporters(position, battle, False)):
        if gun.id not in battle.support:
            yield f"Support it with {gun.id}", replace(battle, support=(*battle.support, gun.id)), gun.cf, "support"
    for more in range(1, most_support(position, side) - battle.air + 1):
        yield f"Add {counted(more, 'air point')}", replace(battle, air=battle.air + more), more, "air"
    if not battle.chemical:
        for corps in chemical_corps(position, battle):
            yield f"Use the chemicals of {corps}", replace(battle, chemical=corps), 9, "chemical"


def _column_number(position: Pos, battle: Battle) -> int:
    return COLUMNS.index(assess(position, battle).column)


def _attack(trouble: Trouble[Pos], attackers: Ids, targets: Path, **rest: Any) -> Iterator[Fix]:
    """To make a refused attack legal, or to bring a legal one to a higher column."""
    if not attackers or len(targets) != 1:
        return
    rest.pop("roll", None)
    position, battle = trouble.position, Battle(attackers, targets[0], **rest)

    def asking(battle: Battle, **expect: Any) -> Question:
        arguments = {name: value for name, value in vars(battle).items() if value and name != "target"}
        return Question("attack", {**arguments, "targets": targets}, {"legal": True, **expect})

    now = asking(battle).answer(position)
    barred = ids(unit for unit in position.named(attackers) if attacker_faults(position, unit, battle.target))
    if barred and (kept := tuple(name for name in attackers if name not in barred)):
        text = f"Attack without {listed(barred)}."
        yield Fix(text, haloed(barred), position, asking(replace(battle, attackers=kept)), 0, "without")
    for words, more, size, kind in _reinforcements(position, battle):
        added = haloed({*more.attackers, *more.support} - {*attackers, *battle.support})
        then = asking(more).answer(position)
        if then["legal"] and (not now["legal"] or _column_number(position, more) > _column_number(position, battle)):
            question = asking(more, column=then["column"])
            yield Fix(f"{words}, for {then['column']}.", added, position, question, size, kind)


def _retreat(
    trouble: Trouble[Pos], unit: str, path: Path, attackers: Ids | None = None, length: int | None = None
) -> Iterator[Fix]:
    position, mover, length = trouble.position, trouble.position.units[unit], length or implied_length(path)
    for way in legal_paths(position, retreat_for(position, unit, length, attackers)):
        text = f"Retreat {route_words((mover.hex, *way))} instead."
        size = position.board.distance(way[-1], path[-1]) if path else 0
        yield trouble.fix(text, arrow(mover, way), size, "way", path=way, length=length)


def _advance(trouble: Trouble[Pos], unit: str, path: Path, attackers: Ids, target: Hex, result: str) -> Iterator[Fix]:
    origins = dict.fromkeys(other.hex for other in trouble.position.named(attackers))
    openings = [(target,), *((origin, target) for origin in origins)]
    rerouted = [(*start, *path[-1:]) for start in openings]
    shorter = [path[:steps] for steps in range(len(path) - 1, 0, -1)]
    for size, way in enumerate([*rerouted, *shorter, *openings]):
        text = f"Advance {route_words((trouble.position.units[unit].hex, *way))} instead."
        yield trouble.going(text, way, size, "way")


candidate_fixes = fixes_by_question(
    {"move": _move, "stack": _stack, "supply": _supply, "attack": _attack, "retreat": _retreat, "advance": _advance},
    improving=["attack"],
)


def question_for(position: Pos, pick: Pick) -> Question | None:
    """A retreat or an advance depends on a combat that the position does not record, so it has none."""
    if not pick.units:
        return None
    unit = position.units[pick.units[0]]
    match pick.verb:
        case "move" if pick.hexes:
            return Question("move", {"unit": unit.corps if unit.corps in pick.units else unit.id, "path": pick.hexes})
        case "attack" if pick.hexes:
            return Question("attack", {"attackers": pick.units, "targets": pick.hexes})
        case "lift" if helicopters := [other for other in troops(position, unit.hex, unit.side) if other.is_helicopter]:
            return Question("lift", {"unit": helicopters[0].id, "passenger": unit.id, "path": pick.hexes})
        case "assault" if pick.hexes:
            return Question("may", {"do": "assault", "unit": unit.id, "hex": pick.hexes[0]})
        case "interdict":
            return Question("interdict", {"unit": unit.id, "air": pick.number})
    return None
