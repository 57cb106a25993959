"""What the special rules share: most of them lift one unit and put it down in one hex."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Reason, Ruling, fault, sound, verdict
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.refusals import allowed


@dataclass(frozen=True, kw_only=True)
class Transfer:
    """A rule that lifts one unit and puts it down in one hex."""

    verb: str
    label: str
    rule: str
    side: Side
    suits: Callable[[Unit], bool]
    who: str
    """The units that `suits` picks, in words."""
    hindered: Callable[[Pos, Unit], Iterable[Reason]]
    """Why such a unit cannot set out."""
    targets: Callable[[Pos, Unit], Iterable[Hex]]
    """Hexes worth checking."""
    judge: Callable[[Pos, Unit, Hex], Iterable[Reason]]

    def ruling(self, position: Pos, unit: Unit, to: Hex) -> Ruling[bool]:
        if unit.side != self.side or not self.suits(unit):
            text = f"{self.label} is only for {self.who}, which {unit.id} is not."
            return verdict([fault(self.rule, text, units=[unit.id])])
        reasons = [*self.hindered(position, unit), *self.judge(position, unit, to)]
        done = Reason(self.rule, f"{self.label}: {unit.id} goes from {unit.hex} to {to}.", (to,), (unit.id,))
        return allowed([*reasons, done])

    def hexes(self, position: Pos, unit: Unit) -> Iterable[Hex]:
        if unit.side != self.side or not self.suits(unit) or not sound(self.hindered(position, unit)):
            return ()
        return (h for h in sorted(self.targets(position, unit)) if sound(self.judge(position, unit, h)))


def not_begun_at(position: Pos, unit: Unit, place: str, rule: str) -> list[Reason]:
    if unit.hex in position.board.place(place) and not unit.moved:
        return []
    where = "an air base" if place == "air-base" else "a port"
    return [fault(rule, f"{unit.id} must begin the phase at {where}, and not have moved.", [unit.hex], [unit.id])]


def going_nowhere(unit: Unit, to: Hex, rule: str) -> list[Reason]:
    return [fault(rule, f"{unit.id} is in {to} already: pick another hex.", [to], [unit.id])] if to == unit.hex else []


def not_on_turn_one(position: Pos, what: str) -> list[Reason]:
    return [fault("17.22", f"There is no {what} on turn 1.")] if position.turn == 1 else []
