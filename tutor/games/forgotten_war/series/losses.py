"""OCS 9.11: losing steps, and disorganization."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.games.forgotten_war.components import Pos, Unit, troops
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.offering import one_unit

_DEFAULTS: dict[str, Any] = {field.name: field.default for field in fields(Unit)}
RESTED: dict[str, Any] = {
    name: _DEFAULTS[name]
    for name in ("moved", "spent", "start", "halted", "has_fuel", "released", "fought", "carried", "blown")
}
"""A counter that has done nothing in this phase."""
_CONDITION = (
    "hex",
    "mode",
    "marker",
    "lost",
    "oos",
    "stocks",
    "untraced",
    "fuelled",
    "box",
    "aboard",
    "sp",
    "active",
    "entrained",
)


def unmarked(unit: Unit) -> Unit:
    """The counter as printed, off the table."""
    return replace(unit, **RESTED, **{name: _DEFAULTS[name] for name in _CONDITION})


def eliminate(position: Pos, gone: Iterable[str]) -> Pos:
    """With all aboard them. Breakdowns return to their pool, and what might be rebuilt goes to the dead pile."""
    names = set(gone)
    units = [unit for unit in position.units.values() if unit.id in names or unit.aboard in names]
    spare = [unmarked(unit) for unit in units if unit.breakdown]
    mortal = (u for u in units if not (u.breakdown or u.is_repl) and (u.is_combat or u.is_plane or u.type == "truck"))
    state = position.state
    return position.without(ids(units)).with_state(
        dead=(*state.dead, *map(unmarked, mortal)),
        breakdowns=(*state.breakdowns, *spare),
        moving=tuple(id_ for id_ in state.moving if id_ not in names),
    )


def lose_step(position: Pos, id_: str) -> Pos:
    unit = position.units[id_]
    return eliminate(position, [id_]) if unit.steps_left <= 1 else position.updating([id_], lost=unit.lost + 1)


def steps_of(position: Pos, units: Iterable[str]) -> int:
    return sum(unit.steps_left for unit in position.named(units))


def take_losses(
    position: Pos,
    units: Sequence[str],
    count: int,
    rule: str,
    *,
    lead: str = "",
    spread: bool = False,
    hit: list[str] | None = None,
) -> Steps[Pos]:
    """The owner picks. `lead` loses first; with `spread`, nobody loses twice until all in `hit` have lost once."""
    hit = [] if hit is None else hit
    for left in range(count, 0, -1):
        alive = position.named(units)
        if not alive:
            break
        able, cited = ids(alive), rule
        if lead in able and not hit:
            able, cited = (lead,), "9.11b"
        elif spread:
            able = tuple(id_ for id_ in able if id_ not in hit) or able

        def refusal(id_: str) -> Reason:
            if id_ in units:
                return bars("9.11c", f"{id_} loses no second step until every unit has lost one.", units=[id_])
            return bars(rule, f"{id_} is not one of the units that must bear this loss.", units=[id_])

        if steps_of(position, units) <= left:
            able = able[:1]
        prompt = f"Lose {counted(left, 'step')}: pick who loses the next."
        loser = yield from one_unit(position, alive[0].side, prompt, rule, "lose", "Lose a step", able, refusal)
        hit.append(loser)
        hex_, position = position.units[loser].hex, lose_step(position, loser)
        fate = "loses a step" if loser in position.units else "is eliminated"
        cause = ": the first loss falls on the lead unit" * (cited == "9.11b")
        yield Note(position, (says(cited, f"{loser} {fate}{cause}.", [hex_], [loser]),))
    return position


def disorganize(position: Pos, hex_: Hex, side: Side) -> Pos:
    """OCS 5.10a: it spreads to every combat unit in the hex. One that was in Strat Mode is left on its Move side."""
    units = troops(position, hex_, side)
    return position.with_units(replace(u, marker="dg", mode="move" if u.marker == "strat" else u.mode) for u in units)
