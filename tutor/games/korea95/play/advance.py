"""7.8: offering advances after combat."""

from collections.abc import Mapping

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.words import counted
from tutor.games.korea95.model.counters import Party
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.rules.advance import WonCombat, advances, advancing_party, judge_advance
from tutor.kit.actions import button
from tutor.kit.menu import Action, choose
from tutor.kit.moves import path_action


def _advance(position: Pos, picked: Party, path: Path) -> Steps[Pos]:
    return relocate(position, advancing_party(position, picked[0]), path, on_top=False, advanced=True, landing=None)


def _advance_action(position: Pos, won: WonCombat, able: Mapping[str, Mapping[Hex, Path]]) -> Action:
    return path_action(
        position,
        "advance",
        "Advance",
        "Click a counter, then the hex where it ends.",
        able,
        lambda p, picked: able.get(advancing_party(p, picked[0])[0].id, {}).values(),
        lambda p, picked, path: judge_advance(p, won, advancing_party(p, picked[0]), path),
        _advance,
        group="one",
    )


def offer_advances(position: Pos, won: WonCombat) -> Steps[Pos]:
    """Offers advances until the victor has had enough."""
    near = dict.fromkeys(h for origin in won.origins for h in (origin, *position.board.neighbours[origin]))
    names = (*won.victors, *(unit.id for h in near for unit in troops(position, h, won.side)))
    while True:
        parties = dict.fromkeys(advancing_party(position, unit) for unit in position.named(names))
        each = {party[0].id: advances(position, won, party) for party in parties}
        if not (able := {name: ends for name, ends in each.items() if ends}):
            return position
        prompt = f"Advance up to {counted(won.length, 'hex')}, or stay."
        menu = _advance_action(position, won, able), button("done", "No more advances")
        after = yield from choose(position, won.side, prompt, "7.8", menu)
        if after is None:
            return position
        position = after
