"""The Combat Phase: attacks one at a time, until the side has had enough."""

from collections.abc import Iterable

from tutor.engine.look import Marks
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.battle import fight
from tutor.games.korea95.play.marks import battle_marks
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.declaring import (
    attacks_owed,
    judge_declaration,
    only_target,
    possible_attacks,
    sheet_for,
)
from tutor.kit.actions import button, pick_action
from tutor.kit.menu import Action, choose, told


def _battle(pick: Pick) -> Battle:
    return Battle(pick.units, pick.hexes[0])


def _fight_now(position: Pos, pick: Pick) -> Steps[Pos]:
    if position.side == SOUTH and not position.state.fought_for:
        text = "The South need not declare its other attacks until this one is resolved."
        yield from told(position, Reason("7", text, caveat="our reading"))
    return (yield from fight(position, _battle(pick)))


def attack_action(position: Pos) -> Action:
    able = possible_attacks(position, position.side)

    def guide(pick: Pick) -> Marks:
        if pick.hexes:
            return battle_marks(position, _battle(pick))
        return tinted((h for h in able if pick.units and set(pick.units) <= set(able[h])), "range")

    def candidates() -> Iterable[Pick]:
        for target in (h for h in able if h not in position.state.called_off):
            for group in dict.fromkeys([tuple(able[target]), *((name,) for name in able[target])]):
                yield Pick("attack", group, (target,))

    return pick_action(
        position,
        "attack",
        "Attack",
        "Click your attackers and the enemy hex.",
        dict.fromkeys(name for names in able.values() for name in names),
        lambda p, pick: judge_declaration(p, _battle(pick)),
        _fight_now,
        when=True,
        shape="hex",
        aim=lambda name: only_target(position.units[name]),
        guide=guide,
        candidates=candidates,
        preview=lambda pick: sheet_for(position, _battle(pick)) if pick.hexes else None,
    )


@part
def fight_once(position: Pos) -> Steps[Pos | None]:
    done = button("done", "End combat", reasons=lambda: attacks_owed(position))
    return choose(
        position, position.side, "Make any attacks, one at a time, or none.", "7", attack_action(position), done
    )
