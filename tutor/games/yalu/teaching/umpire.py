"""A Communist player-turn for the learner to umpire: two moves, an attack, its two fires and the retreat."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from tutor.engine.coursework import Brief, Play
from tutor.engine.dice import TWO_DICE
from tutor.engine.drafting import route_words
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.sketches import way_line
from tutor.engine.words import agreeing, figure, listed, signed
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marks import fire_marks
from tutor.games.yalu.rules.attack_supply import ARTILLERY_ASP
from tutor.games.yalu.rules.combat_table import read_table
from tutor.games.yalu.rules.retreat import legal_paths
from tutor.games.yalu.teaching.drills.combat import HOW, firing
from tutor.games.yalu.teaching.drills.front import TERRAINS, Front, modifiers, prices, who
from tutor.kit.umpire import UmpiredTurn

UMPIRED = (
    *("pay-for-hex-left", "rivers-never-freeze", "isolated-march-in-full", "friends-lift-zones"),
    *("communists-pass-full-hexes", "whole-stack-defends", "isolated-defend-in-full", "unsupplied-in-full"),
    *("odds-round-to-nearest", "forgets-three-to-two", "one-terrain-column", "defenders-own-terrain"),
    *("artillery-point-for-point", "support-adds-strength", "support-raises-the-roll", "guns-add-to-defence"),
    *("one-for-each-support-unit", "any-friend-opens-a-retreat", "retreat-through-zones"),
)
_GUNS = ("support-adds-strength", "support-raises-the-roll", "guns-add-to-defence", "one-for-each-support-unit")


class Turn(UmpiredTurn[Pos]):
    def set_out(self, brief: Brief) -> Pos:
        self.front = front = Front(brief, 8, 7)
        front.middle = front.at(5, 4)
        front.hills(4)
        front.terrain[front.middle] = front.pick(TERRAINS)
        self.defender = front.put(front.pick(("rok-division", "us-regiment", "british")), front.middle)
        self.guns = [front.put("artillery", front.middle)] if front.needs(*_GUNS, otherwise=0.3) else []
        self.marches = [
            self._approach(front.needs("isolated-march-in-full", "isolated-defend-in-full", otherwise=0.15))
        ]
        self.marches.append(self._approach(False))
        self.holding = [front.put("pva", self.marches[0][1][-1])]
        if front.needs("friends-lift-zones"):
            unit, path = self.marches[1]
            self.holding.append(front.put("nkpa", path[-1]))
            onward = (h for h in front.around(path[-1]) if h in front.around(front.middle))
            self.marches[1] = unit, (*path, front.pick(front.empty(onward)))
        if front.needs("communists-pass-full-hexes"):
            front.fill(COMMUNIST, front.pick(front.empty(self.marches[1][1][:1])))
        if front.needs("rivers-never-freeze", otherwise=0.2):
            front.river("river", *self.marches[1][1][:2])
        if front.needs("any-friend-opens-a-retreat", otherwise=0.2):
            paths = [h for _, path in self.marches for h in path]
            flanks = (h for _, path in self.marches for h in front.around(path[-1]) if h in front.around(front.middle))
            front.put("rok-regiment", front.pick(h for h in front.empty(flanks) if h not in paths))
        return front.position(COMMUNIST, "movement", asp=12)

    def _approach(self, isolated: bool) -> tuple[Unit, tuple[Hex, ...]]:
        """A division three hexes off, and its way to the defender's side."""
        front = self.front
        end = front.pick(h for h in front.empty(front.around(front.middle)) if front.column(h) <= 5)
        by = front.pick(h for h in front.empty(front.around(end)) if front.grid.distance(h, front.middle) == 2)
        start = front.pick(h for h in front.empty(front.around(by)) if front.grid.distance(h, front.middle) == 3)
        if isolated and not front.brief.wants("isolated-march-in-full"):
            front.terrain[by] = "clear"
        return front.put("pva", start, isolated=isolated), (by, end)

    def play(self) -> Iterator[Play]:
        for unit, path in self.marches:
            claim, way = self.claim("move", "legal cost", unit=unit.id, path=path), (unit.hex, *path)
            marked = ", marked Isolated," if unit.isolated else ""
            caption = (
                f"{unit.id}{marked} moves {route_words(way)}, and pays "
                f"{claim.expect['cost']} MP. {prices(self.position, unit)}"
            )
            after = self.position.updating([unit.id], hex=path[-1])
            yield self.step(after, caption, way_line(way[0], path), claim)
        yield from self._combat(self.position.named(ids([*(unit for unit, _ in self.marches), *self.holding])))
        yield self._retreat()

    def _combat(self, firers: Sequence[Unit]) -> Iterator[Play]:
        front, defender = self.front, self.defender
        kind = "unsupplied" if front.needs("unsupplied-in-full", otherwise=0.15) else "supplied"
        asp = front.pick(ARTILLERY_ASP)
        artillery = asp if kind == "supplied" and front.needs("artillery-point-for-point", otherwise=0.3) else 0
        assault = firing(firers, [defender], kind=kind, artillery=artillery)
        self.position = self.position.but(phase="designation")
        claim = self.claim("attack", "legal asp", **assault)
        caption = f"{names(firers)} will attack {who(defender)}{HOW[kind]}."
        if claim.expect["asp"]:
            share = f", {artillery} of them for artillery" if artillery else ""
            caption += f" This far north they pay {claim.expect['asp']} ASP{share}."
        yield self.step(self.position, caption, fire_marks(firers, [defender.hex]), claim)

        self.position = self.position.but(phase="defensive-fire")
        helped = f", supported by {names(self.guns)}," if self.guns else ""
        reply = firing([defender], firers[:1], kind="defensive-fire", against=kind, support=ids(self.guns))
        # Under one reading an unsupplied attacker is halved as a target, so such a turn has no defensive fire.
        if kind == "supplied":
            yield self._fire(reply, f"{defender.id}{helped} fires at {firers[0].id} alone", "none")
        self.position = self.position.but(phase="assault")
        yield self._fire(assault, f"{names(firers)} assault", "NR")

    def _fire(self, arguments: dict[str, Any], opening: str, result: str) -> Play:
        """A fire whose roll gives this result, as the players work it out."""
        position, claim = self.position, self.claim("attack", "attack defence column drm", **arguments)
        sums: Any = claim.expect
        attack, defence = (figure(Fraction(sums[key])) for key in ("attack", "defence"))
        roll = self.front.pick(
            r for r in TWO_DICE if read_table(position, sums["column"], r, sums["drm"]).value == result
        )
        firers, (target,) = position.named(arguments["attackers"]), arguments["targets"]
        caption = (
            f"{opening}: {attack} against {defence}, on the {sums['column']} column, with "
            f"{signed(sums['drm'])} to the roll. They roll {roll}: {'no effect' if result == 'none' else result}. "
            f"{modifiers(position, [target, firers[0].hex], defensive=firers[0].side == UN)}"
        )
        after = position.updating(arguments["defenders"], neutralized=result == "NR")
        return self.step(after, caption, fire_marks(firers, [target]), claim)

    def _retreat(self) -> Play:
        stack, going = self.position.named([self.defender.id]), ids([self.defender, *self.guns])
        path = self.telling(lambda position: legal_paths(position, stack))
        claim, way = self.claim("retreat", "legal", unit=stack[0].id, path=path), (stack[0].hex, *path)
        passed = [unit for h in path for unit in self.position.at(h) if unit.side == UN]
        past = f", past {who(*passed)}" if passed else ""
        caption = f"{listed(going)} {agreeing(len(going), 'retreat')} {route_words(way)}{past}."
        return self.step(self.position.updating(going, hex=path[-1]), caption, way_line(way[0], path), claim)
