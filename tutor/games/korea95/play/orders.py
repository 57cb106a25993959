"""An order is an offer together with what carries it out. Most special rules lift one unit to one hex."""

from collections.abc import Callable, Iterable

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, sound, verdict
from tutor.engine.sketches import tinted
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.refusals import allowed
from tutor.games.korea95.rules.transfers import Transfer


def at_once(position: Pos) -> Steps[Pos]:
    yield from ()
    return position


def button(verb: str, label: str, reasons: Callable[[], Iterable[Reason]] = tuple) -> Offer:
    return Offer(verb=verb, label=label, check=lambda _: verdict(reasons()))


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


def transfer_order(position: Pos, way: Transfer, carry: Callable[[Pos, Unit, Hex], Steps[Pos]]) -> list[Deed]:
    """Offered to a side that has the right kind of unit, so that a refusal can say what else is wanting."""
    kind = [unit for unit in position.units.values() if unit.side == way.side and way.suits(unit)]
    ready = [unit for unit in kind if sound(way.hindered(position, unit))]
    offer = Offer(
        verb=way.verb,
        label=way.label,
        how="Click a counter, then the hex that it goes to.",
        group="one",
        units=ids(ready),
        shape="hex",
        check=lambda pick: way.ruling(position, position.units[pick.units[0]], pick.hexes[0]),
        guide=lambda pick: tinted(h for unit in position.named(pick.units) for h in way.hexes(position, unit)),
        candidates=lambda: (Pick(way.verb, (u.id,), (h,)) for u in ready for h in way.hexes(position, u)),
    )

    def perform(pick: Pick) -> Steps[Pos]:
        return carry(position, position.units[pick.units[0]], pick.hexes[0])

    return [Deed(offer, perform)] * bool(kind)


def passed(position: Pos, rule: str, text: str) -> Steps[Pos | None]:
    yield Note(position, (Reason(rule, text),))
    return None
