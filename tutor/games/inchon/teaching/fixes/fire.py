"""Ways to bring an attack up to the next column, or a bombardment to its next step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from itertools import combinations

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.question import Plain, Question
from tutor.engine.sketches import haloed
from tutor.engine.words import counted, signed
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.play.marks import battle_marks, bombardment_marks
from tutor.games.inchon.rules.air_power import air_left
from tutor.games.inchon.rules.artillery import bombarding_faults, fire_named, guns_of
from tutor.games.inchon.rules.attack import Battle, judge_attack
from tutor.games.inchon.rules.odds import battle_odds, column_shift, final_odds, odds_name, raw_odds
from tutor.games.inchon.rules.shock import (
    Bombardment,
    enough_to_shock,
    judge_bombardment,
    weight_modifier,
    work_out_barrage,
)
from tutor.kit.fixes import Trouble

_MOST_FACTORS = 99
"""Further than this from the next step is not just short of it."""


def _more_fire(need: int, guns: Sequence[Unit], air: int) -> Iterator[tuple[str, tuple[str, ...], int, int]]:
    """Ways to add `need` factors: a kind, guns, air points, and the factors that they come to."""
    yield from (("air", (), points, points) for points in range(need, min(need + 3, air) + 1))
    strongest = sorted(guns, key=lambda gun: -gun.cf)
    groups = [*combinations(guns, 1), *combinations(guns, 2), *(strongest[:n] for n in range(3, len(guns) + 1))]
    for total, _, names in sorted((sum(gun.cf for gun in group), len(group), ids(group)) for group in groups):
        if total >= need:
            yield "guns", names, 0, total
        elif need > air >= need - total:
            yield "both", names, need - total, need


def _added(guns: Sequence[str], air: int) -> str:
    return fire_named(guns, air, "more air point")


def _first(test: Callable[[int], bool]) -> int:
    return next((more for more in range(1, _MOST_FACTORS + 1) if test(more)), 0)


def _fought(text: str, position: Pos, battle: Battle, size: int, kind: str, **expect: Plain) -> Fix:
    question = Question("attack", {k: v for k, v in asdict(battle).items() if v}, {"legal": True, **expect})
    return Fix(text, battle_marks(position, battle), position, question, size, kind)


def attack_fixes(trouble: Trouble[Pos], roll: int | None = None, **declared: object) -> Iterator[Fix]:
    position, battle = trouble.position, Battle(**declared)  # type: ignore[arg-type]
    if not (ruling := judge_attack(position, battle)).value:
        for id_ in dict.fromkeys(id_ for reason in ruling.faults for id_ in reason.units):
            fields = ("attackers", "support", "defence_support")
            attackers, support, theirs = (tuple(u for u in getattr(battle, field) if u != id_) for field in fields)
            if attackers:
                fewer = replace(battle, attackers=attackers, support=support, defence_support=theirs)
                yield _fought(f"Leave {id_} out of the battle.", position, fewer, 1, "fewer")
        return
    found, side = battle_odds(position, battle), battle.side(position)
    shift = column_shift(position, battle).value

    def column(more: int) -> int:
        return final_odds(position, raw_odds(position, max(found.attack + more, 1), max(found.defence, 1)), shift)

    if not (need := _first(lambda more: column(more) > column(0))):
        return
    text = f"It takes {counted(need, 'more factor')} to go from {found.column} to {odds_name(column(need))}"
    lead = battle.assault(position)[0]
    for extra in range(need, 8 * need + 8):  # It may be halved up to three times.
        stronger = position.updating([lead.id], cf=lead.cf + extra)
        if battle_odds(stronger, battle).attack >= found.attack + need:
            supposed = f"{text}: for instance, if {lead.id} had a combat factor of {lead.cf + extra}."
            yield _fought(supposed, stronger, battle, 0, "factors", column=odds_name(column(need)))
            break

    spare = (gun for gun in guns_of(position, side) if gun not in battle.guns(position))
    able = [gun for gun in spare if judge_attack(position, replace(battle, support=(gun.id,))).value]
    for kind, guns, air, total in _more_fire(need, able, air_left(position, side) - battle.air):
        more, better = replace(battle, support=(*battle.support, *guns), air=battle.air + air), odds_name(column(total))
        yield _fought(f"Add {_added(guns, air)}, for {better}.", position, more, total, kind, column=better)
    for unit in (u for u in ground_units(position, side) if not u.is_gun and u.id not in battle.attackers):
        more = replace(battle, attackers=(*battle.attackers, unit.id))
        if position.board.distance(unit.hex, battle.targets[0]) == 1 and judge_attack(position, more).value:
            joined = battle_odds(position, more)
            if joined.column in [odds_name(odds) for odds in range(column(0) + 1, column(0) + 10)]:
                text = f"Have {unit.id} join the attack, for {joined.column}."
                yield _fought(text, position, more, joined.attack - found.attack, "troops", column=joined.column)


def bombardment_fixes(trouble: Trouble[Pos], target: Hex, support: tuple[str, ...] = (), air: int = 0) -> Iterator[Fix]:
    position, plan = trouble.position, Bombardment(target, tuple(dict.fromkeys(support)), air)
    if not judge_bombardment(position, plan).value.possible:
        return
    barrage, side = work_out_barrage(position, plan), plan.side(position)

    def step(more: int) -> tuple[bool, int]:
        return enough_to_shock(position, barrage.factors + more), weight_modifier(position, barrage.factors + more)

    need = _first(lambda more: step(more) > step(0))
    spare = (gun for gun in guns_of(position, side) if gun.id not in support)
    able = [gun for gun in spare if not any(bombarding_faults(position, side, gun, target))]
    gain = "raise the shock roll by 1" if step(0)[0] else "force a shock check"
    for kind, guns, points, total in _more_fire(need, able, air_left(position, side) - air):
        more = replace(plan, guns=(*plan.guns, *guns), air=air + points)
        after = work_out_barrage(position, more)
        if after.factors >= barrage.factors + need:
            text = f"It takes {counted(need, 'more factor')} to {gain}. Add {_added(guns, points)}"
            text += f", for {after.factors} factors and {signed(after.drm) if after.drm else 'no modifier'}."
            question = Question(
                "bombard", {"target": target, "support": more.guns, "air": more.air}, {"legal": True, "drm": after.drm}
            )
            marks = bombardment_marks(position, more) | haloed(guns)
            yield Fix(text, marks, position, question, total, kind)
