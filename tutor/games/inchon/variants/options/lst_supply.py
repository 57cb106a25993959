"""Rule 16.5: supply over the beach."""

from collections.abc import Callable, Iterable
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.state import Pos, held_by, troops
from tutor.games.inchon.model.terrain import is_coast
from tutor.games.inchon.play.entering import PICK_A_HEX
from tutor.games.inchon.play.supply_phase import before_checks
from tutor.games.inchon.rules.supply_markers import in_supply
from tutor.games.inchon.rules.un_reinforcements import open_port
from tutor.kit.actions import button, hex_action
from tutor.kit.menu import act

LST_SUPPLY = Overlay("16.5", "LST supply", "option")


def _judge(position: Pos, hex_: Hex) -> Iterable[Reason]:
    if is_coast(position, hex_) and (units := ids(troops(position, hex_, UN))):
        yield Reason("16.5", f"Landing ships supply everyone in {hex_}: {listed(units)}.", (hex_,), units)
    else:
        yield fault("16.5", f"{hex_} is not a coastal hex with UN troops in it.", [hex_])


def _feed(position: Pos, hex_: Hex) -> Pos:
    return position.updating(ids(troops(position, hex_, UN)), oos=0, checked=True)


@LST_SUPPLY.amends(before_checks)
def _beach_supply(usual: Callable[[Pos], Steps[Pos]], position: Pos) -> Steps[Pos]:
    position = yield from usual(position)
    if position.side != UN or open_port(position):
        return position
    shore = sorted(h for h in held_by(position, UN) if is_coast(position, h))
    hungry = {h: sum(not in_supply(position, unit).value for unit in troops(position, h, UN)) for h in shore}
    if not any(hungry.values()):
        return position
    neediest = max(shore, key=hungry.__getitem__)
    menu = (
        hex_action(position, "supply", "Supply this hex", PICK_A_HEX, shore, _judge, _feed),
        button("default", f"Supply {neediest}", partial(_feed, position, neediest), _judge(position, neediest)),
        button("hold", "Supply none"),
    )
    return (yield from act(position, UN, "Without Inchon, the UN may supply one coastal hex by sea.", "16.5", menu))
