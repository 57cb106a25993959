"""The Combat Phase: attacks one at a time, until the side has had enough."""

from collections.abc import Iterable

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Ruling, fault, verdict
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.battle import fight
from tutor.games.korea95.play.marks import battle_marks
from tutor.games.korea95.play.orders import button
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.declaring import attacks_owed, judge_declaration, possible_attacks, sheet_for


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


def fight_once(position: Pos) -> Steps[Pos | None]:
    done = button("done", "End combat", lambda: attacks_owed(position))
    return choose(
        position, position.side, "Make any attacks, one at a time, or none.", "7", [attack_order(position)], done
    )
