"""When a human wave is worth the units that it destroys."""

from collections.abc import Iterator, Sequence

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Pick
from tutor.games.yalu.model.counters import UN, Unit, names
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.opponent.estimates import EXCHANGE, deadliness, harm
from tutor.games.yalu.rules.combat_table import reckon
from tutor.games.yalu.rules.defensive_fire import stands_against_waves
from tutor.games.yalu.rules.designation import cannot_attack, fronts
from tutor.games.yalu.rules.fire import Fire, FireKind, exposed
from tutor.games.yalu.rules.victory import WITH_SEOUL, WITHOUT_SEOUL, counting_hexes

MOST_IN_A_WAVE = 3
LAST_TURNS = 6
"""With fewer left, a unit that has yet to cross the Parallel is ever less likely to count."""


def _cost(position: Pos, unit: Unit) -> float:
    cost = unit.cf / 2 if unit.isolated else unit.cf
    if unit.hex in counting_hexes(position):
        return cost
    return cost * min((position.game.turns[-1] - position.turn + 1) / LAST_TURNS, 1)


def _promise(position: Pos, firers: Sequence[Unit], hex_: Hex, kind: FireKind) -> float:
    """In Communist factors, for one fire at the whole stack, as far as defensive fire is likely to let it."""
    targets = tuple(exposed(position, hex_, UN))
    fire = Fire(tuple(firers), targets, kind)
    promise = deadliness(position, fire) * EXCHANGE * sum(unit.cf for unit in targets)
    if hex_ in position.board.place("seoul"):
        promise += harm(reckon(position, fire).sheet) * (WITHOUT_SEOUL - WITH_SEOUL)
    answering = tuple(u for u in targets if kind == "supplied" or not stands_against_waves(position, u).fault)
    if answering:
        lead = max(firers, key=lambda unit: unit.cf)
        hit = 1 - reckon(position, Fire(answering, (lead,), "defensive-fire")).sheet.chances.get("none", 1)
        promise *= 1 - float(hit) * lead.cf / max(sum(unit.cf for unit in firers), 1)
    return promise


def _waves(position: Pos) -> Iterator[tuple[float, Hex, Sequence[Unit]]]:
    """Each wave, with what it gains over an ordinary attack by all who are at hand."""
    for hex_, units in fronts(position).items():
        able = [unit for unit in units if unit.cf and not cannot_attack(position, unit, "human-wave")]
        able.sort(key=lambda unit: (_cost(position, unit) / unit.cf, -unit.cf))
        ordinary = _promise(position, units, hex_, "supplied")
        for count in range(1, min(len(able), MOST_IN_A_WAVE) + 1):
            wave = able[:count]
            cost = sum(_cost(position, unit) for unit in wave)
            if 2 * sum(unit.cf for unit in wave) > sum(unit.cf for unit in units):
                yield _promise(position, wave, hex_, "human-wave") - cost - ordinary, hex_, wave


def human_wave(choice: Choice) -> Decision | None:
    position: Pos = choice.position
    for gain, hex_, wave in sorted(_waves(position), key=lambda found: -found[0]):
        for verb in ("human-wave", "unsupplied-wave"):
            if gain > 0 and choice.check(pick := Pick(verb, ids(wave), (hex_,))).value:
                return Decision(pick, f"Spends {names(wave)} in a human wave: {hex_} is worth the price.")
    return None
