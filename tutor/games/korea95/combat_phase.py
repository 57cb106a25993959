"""The Combat Phase: attacks one at a time, until the side has had enough."""

from collections.abc import Iterable

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.korea95.attack import Battle, attacker_faults, target_faults
from tutor.games.korea95.battle import battle_marks, fight, judge_declaration, sheet_for
from tutor.games.korea95.components import Pos, enemy_of, ground_units
from tutor.games.korea95.militia import enemy_occupied
from tutor.games.korea95.orders import button


def possible_attacks(position: Pos, side: Side) -> dict[Hex, list[str]]:
    """Each hex that can be attacked, with all the units that could join in."""
    able: dict[Hex, list[str]] = {}
    enemy = enemy_occupied(position, side)
    for unit in (unit for unit in ground_units(position, side) if not unit.attacked and not unit.advanced):
        for target in enemy.intersection((unit.hex, *position.board.neighbours[unit.hex])):
            if not attacker_faults(position, unit, target):
                able.setdefault(target, []).append(unit.id)
    return {h: able[h] for h in sorted(able) if not target_faults(position, h, enemy_of(side))}


def attack_order(position: Pos) -> Deed:
    able = possible_attacks(position, position.side)

    def check(pick: Pick) -> Ruling[bool]:
        if theirs := ids(unit for unit in position.named(pick.units) if unit.side != position.side):
            return verdict([fault("7", f"Only the {position.side} attacks in its Combat Phase.", units=theirs)])
        return judge_declaration(position, Battle(pick.units, pick.hexes[0]))

    def guide(pick: Pick) -> Marks:
        if pick.hexes:
            return battle_marks(position, Battle(pick.units, pick.hexes[0]))
        return Marks(tuple((h, "range") for h in able if pick.units and set(pick.units) <= set(able[h])))

    def aim(name: str) -> Hex | None:
        """Infiltrators (12.13) and marines offshore (11.352) have one target."""
        unit = position.units[name]
        return unit.hex if unit.infiltrating else unit.landing

    def candidates() -> Iterable[Pick]:
        for target in (h for h in able if h not in position.state.called_off):
            for group in dict.fromkeys([tuple(able[target]), *((name,) for name in able[target])]):
                yield Pick("attack", group, (target,))

    offer = Offer(
        verb="attack",
        label="Attack",
        how="Click your attackers and the enemy hex.",
        group="any",
        units=tuple(dict.fromkeys(name for names in able.values() for name in names)),
        shape="hex",
        aim=aim,
        check=check,
        guide=guide,
        candidates=candidates,
        preview=lambda pick: sheet_for(position, Battle(pick.units, pick.hexes[0])) if pick.hexes else None,
    )
    return Deed(offer, lambda pick: fight(position, Battle(pick.units, pick.hexes[0])))


def _unfinished(position: Pos) -> Iterable[Reason]:
    for target in sorted({unit.landing for unit in position.of(position.side) if unit.landing and not unit.attacked}):
        if target not in position.state.called_off and not target_faults(position, target, enemy_of(position.side)):
            names = ids(unit for unit in position.units.values() if unit.landing == target)
            yield fault("11.352", f"The landing by {listed(names)} must be fought out first.", [target], names)
    yield Reason("7", "Attacking is voluntary.")


def fight_once(position: Pos) -> Steps[Pos | None]:
    done = button("done", "End combat", lambda: _unfinished(position))
    return choose(
        position, position.side, "Make any attacks, one at a time, or none.", "7", [attack_order(position)], done
    )
