"""An order is an offer together with what carries it out. Most special rules lift one unit to one hex."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.games.korea95.components import Pos, Unit

_EXPLAINING = ("13.1", "17.21")


def at_once(position: Pos) -> Steps[Pos]:
    yield from ()
    return position


def sound(reasons: Iterable[Reason]) -> bool:
    return not any(reason.fault for reason in reasons)


def allowed(reasons: Iterable[Reason]) -> Ruling[bool]:
    """A refusal leaves out what would have followed, and keeps only the remarks that explain a fault."""
    found = verdict(reasons)
    return found if found.value else verdict(r for r in found.reasons if r.fault or r.rule in _EXPLAINING)


def button(verb: str, label: str, reasons: Callable[[], Iterable[Reason]] = tuple) -> Offer:
    return Offer(verb=verb, label=label, check=lambda _: verdict(reasons()))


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
    perform: Callable[[Pos, Unit, Hex], Steps[Pos]]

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

    def order(self, position: Pos) -> list[Deed]:
        """Offered to a side that has the right kind of unit, so that a refusal can say what else is wanting."""
        kind = [unit for unit in position.units.values() if unit.side == self.side and self.suits(unit)]
        ready = [unit for unit in kind if sound(self.hindered(position, unit))]
        offer = Offer(
            verb=self.verb,
            label=self.label,
            how="Click a counter, then the hex that it goes to.",
            group="one",
            units=ids(ready),
            shape="hex",
            check=lambda pick: self.ruling(position, position.units[pick.units[0]], pick.hexes[0]),
            guide=lambda pick: tinted(h for unit in position.named(pick.units) for h in self.hexes(position, unit)),
            candidates=lambda: (Pick(self.verb, (u.id,), (h,)) for u in ready for h in self.hexes(position, u)),
        )

        def perform(pick: Pick) -> Steps[Pos]:
            return self.perform(position, position.units[pick.units[0]], pick.hexes[0])

        return [Deed(offer, perform)] * bool(kind)


def unit_order(
    position: Pos,
    verb: str,
    label: str,
    units: Iterable[Unit],
    judge: Callable[[Pos, Unit], Iterable[Reason]],
    perform: Callable[[Pos, Unit], Steps[Pos]],
) -> list[Deed]:
    """Something done to one counter where it stands. Not offered without `units` to try it on."""
    names = ids(units)
    offer = Offer(
        verb=verb,
        label=label,
        how="Click a counter, then the button.",
        group="one",
        units=names,
        check=lambda pick: allowed(judge(position, position.units[pick.units[0]])),
        candidates=lambda: (Pick(verb, (name,)) for name in names),
    )
    return [Deed(offer, lambda pick: perform(position, position.units[pick.units[0]]))] * bool(names)


def not_begun_at(position: Pos, unit: Unit, place: str, rule: str) -> list[Reason]:
    if unit.hex in position.board.place(place) and not unit.moved:
        return []
    where = "an air base" if place == "air-base" else "a port"
    return [fault(rule, f"{unit.id} must begin the phase at {where}, and not have moved.", [unit.hex], [unit.id])]


def going_nowhere(unit: Unit, to: Hex, rule: str) -> list[Reason]:
    return [fault(rule, f"{unit.id} is in {to} already: pick another hex.", [to], [unit.id])] * (to == unit.hex)


def not_on_turn_one(position: Pos, what: str) -> list[Reason]:
    return [fault("17.22", f"There is no {what} on turn 1.")] if position.turn == 1 else []
