"""What the actions of every phase have in common."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.sketches import tinted
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars

T = TypeVar("T")
Judge = Callable[[Pick], Iterable[Reason]]
TOKENS_OR_ALL = "Tokens (0 for all)"


def told(ruling: Ruling[Pos]) -> Steps[Pos]:
    if ruling.reasons:
        yield Note(ruling.value, ruling.reasons)
    return ruling.value


def choosing(hexes: Iterable[Hex]) -> Callable[[Pick], Marks]:
    """Tints the hexes on offer, and shows which one is picked while the button waits."""
    open_ = tuple(hexes)
    return lambda pick: tinted(h for h in open_ if h not in pick.hexes) | tinted(pick.hexes, "picked")


def offered(
    position: Pos,
    verb: str,
    label: str,
    how: str,
    units: Sequence[Unit],
    judge: Judge,
    perform: Callable[[Pick], Steps[Pos]],
    *,
    always: bool = False,
    **shape: Any,
) -> tuple[Deed, ...]:
    """An offer to some counters of the acting side; none if there are none, unless it is `always` there to try."""
    if not (units or always):
        return ()

    def check(pick: Pick) -> Ruling[bool]:
        if not pick.units:
            return verdict([bars("2.3", "Pick a counter first.")])
        if theirs := ids(unit for unit in position.named(pick.units) if unit.side != acting(position)):
            return verdict([bars("2.3", f"Only the {acting(position)} side acts just now.", units=theirs)])
        return verdict(judge(pick))

    shape.setdefault("group", "stack")
    shape.setdefault("candidates", lambda: (Pick(verb, (unit.id,)) for unit in units))
    return (Deed(Offer(verb=verb, label=label, how=how, units=ids(units), check=check, **shape), perform),)


def one_of(
    position: Pos, side: Side, prompt: str, rule: str, labels: Mapping[str, str], sheet: Worksheet | None = None
) -> Steps[str]:
    """A choice of buttons, by verb. It is not put when there is only one."""
    if len(labels) == 1:
        return next(iter(labels))
    offers = tuple(Offer(verb=verb, label=label) for verb, label in labels.items())
    return (yield Choice(position, side, prompt, offers, f"OCS {rule}", sheet=sheet)).verb


def one_unit(
    position: Pos,
    side: Side,
    prompt: str,
    rule: str,
    verb: str,
    label: str,
    able: Sequence[str],
    refusal: Callable[[str], Reason],
) -> Steps[str]:
    """A choice of one counter. It is not put when there is only one."""
    if len(able) == 1:
        return able[0]
    offer = Offer(
        verb=verb,
        label=label,
        how="Click a counter.",
        group="one",
        units=tuple(able),
        check=lambda pick: verdict([] if pick.units[0] in able else [refusal(pick.units[0])]),
        candidates=lambda: (Pick(verb, (id_,)) for id_ in able),
    )
    return (yield Choice(position, side, prompt, (offer,), f"OCS {rule}")).units[0]


def one_hex(position: Pos, side: Side, prompt: str, rule: str, verb: str, hexes: Sequence[Hex]) -> Steps[Hex]:
    """A choice of a hex, of which the first is the usual one. It is not put when there is only one."""
    if len(hexes) == 1:
        return hexes[0]
    offer = Offer(
        verb=verb,
        label=verb.title(),
        how="Click a tinted hex.",
        shape="hex",
        check=lambda p: verdict(
            [] if p.hexes[0] in hexes else [bars(rule, f"{p.hexes[0]} is not open. {prompt}", p.hexes)]
        ),
        candidates=lambda: (Pick(verb, hexes=(h,)) for h in hexes),
        guide=lambda _: tinted(hexes),
    )
    pick = yield Choice(position, side, prompt, (offer, Offer(verb="default", label=f"To {hexes[0]}")), f"OCS {rule}")
    return hexes[0] if pick.verb == "default" else pick.hexes[0]


def button(verb: str, label: str, reasons: Iterable[Reason] = ()) -> Offer:
    ruling = verdict(reasons)
    return Offer(verb=verb, label=label, check=lambda _: ruling)
