"""7.8: offering advances after combat."""

from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.games.korea95.model.counters import Party
from tutor.games.korea95.model.stacks import parties, troops, whole_party
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.orders import button
from tutor.games.korea95.rules.advance import WonCombat, advances, judge_advance


def _offer(position: Pos, won: WonCombat, able: dict[str, dict[Hex, Path]]) -> Offer:
    def party(pick: Pick) -> Party:
        return whole_party(position, position.units[pick.units[0]])

    def route(pick: Pick, to: Hex) -> Path:
        lead = party(pick)[0]
        return able.get(lead.id, {}).get(to) or position.board.line(lead.hex, to)

    return Offer(
        verb="advance",
        label="Advance",
        how="Click a counter, then the hex where it ends.",
        group="one",
        units=tuple(able),
        shape="path",
        check=lambda pick: judge_advance(position, won, party(pick), pick.hexes),
        route=route,
        guide=lambda pick: tinted(able.get(party(pick)[0].id, ()) if pick.units else ()),
        candidates=lambda: (Pick("advance", (name,), path) for name in able for path in able[name].values()),
    )


def offer_advances(position: Pos, won: WonCombat) -> Steps[Pos]:
    """Offers advances until the victor has had enough."""
    near = dict.fromkeys(h for origin in won.origins for h in (origin, *position.board.neighbours[origin]))
    names = (*won.victors, *(unit.id for h in near for unit in troops(position, h, won.side)))
    while True:
        each = {party[0].id: advances(position, won, party) for party in parties(position, position.named(names))}
        if not (able := {name: ends for name, ends in each.items() if ends}):
            return position
        prompt = f"Advance up to {counted(won.length, 'hex')}, or stay."
        offers = (_offer(position, won, able), button("done", "No more advances"))
        pick = yield Choice(position, won.side, prompt, offers, "7.8")
        if pick.verb == "done":
            return position
        party = whole_party(position, position.units[pick.units[0]])
        position = yield from relocate(position, party, pick.hexes, on_top=False, advanced=True, landing=None)
