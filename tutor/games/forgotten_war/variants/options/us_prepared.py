"""4.9 The United States is prepared."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.rules import Overlay
from tutor.engine.ruling import Ruling
from tutor.games.forgotten_war.model.booklet.roster import Entry, every_counter, roster
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, summed
from tutor.games.forgotten_war.rules.booklet.schedule import as_scheduled, exchange
from tutor.games.forgotten_war.rules.booklet.set_up import adjusted
from tutor.games.forgotten_war.rules.booklet.victory import level_shifts
from tutor.games.forgotten_war.variants.options.listing import list_under

PREPARED = Overlay("4.9", "The US is prepared!", "option")
list_under(PREPARED, "4.6")
_READY = {"34/24 FEC": "5/24", "TF Smith FEC": "TF Smith FEC"}
"""The 5th Regiment comes in place of the 34th. Task Force Smith has no other counter."""
_LEFT_OUT = "US 29 Rgt"
PREPARED_LEVELS = 1


def _full_strength(counter: str) -> str:
    return _READY.get(counter, counter.removesuffix(" FEC"))


@PREPARED.amends(as_scheduled)
def _at_full_strength(before: Callable[[Pos, Entry], Entry | None], position: Pos, entry: Entry) -> Entry | None:
    line = before(position, entry)
    if not line or line.counter == _LEFT_OUT or (line.event == "delete" and line.counter.endswith(" FEC")):
        return None
    return replace(line, counter=_full_strength(line.counter))


@PREPARED.amends(adjusted)
def _already_at_full_strength(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    present = {unit.id for unit in every_counter(position)}
    if _LEFT_OUT in present:
        position = exchange(position, _LEFT_OUT, None)
    for unit in every_counter(position):
        full = roster().get(_full_strength(f"{unit.id} FEC")) if unit.fec else None
        if full and not full.fec:
            position = exchange(position, unit.id, None if full.id != unit.id and full.id in present else full)
    return position


@PREPARED.amends(level_shifts)
def _readiness_has_a_price(before: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    text = f"A prepared US moves the result {in_words(PREPARED_LEVELS)} level to the Communists."
    return summed(before(position), modifier("4.9", text, -PREPARED_LEVELS))
