"""A short North player turn for the learner to umpire: two moves, an attack and what follows, under a misreading or none."""

from collections.abc import Iterator
from functools import partial

from tutor.engine.coursework import Brief, Play
from tutor.engine.dice import ONE_DIE
from tutor.engine.drafting import NoRoom, route_words
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.sketches import haloed, tinted, way_line
from tutor.engine.words import counted, figure, listed, signed
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import party_of, stacked, troops, whole_party
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.marks import battle_marks
from tutor.games.korea95.play.sequence import reset_movement
from tutor.games.korea95.rules.advance import advances, won_by_attackers
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.costs import movement_class
from tutor.games.korea95.rules.declaring import judge_attack
from tutor.games.korea95.rules.militia import militia, remove_militia
from tutor.games.korea95.rules.movement import judge_march, march_reach, march_route
from tutor.games.korea95.rules.odds import assess, read_table, type_modifier
from tutor.games.korea95.rules.results import losses_due, ways_to_pay
from tutor.games.korea95.rules.retreat import legal_paths, retreat_for
from tutor.games.korea95.rules.supply import is_supplied
from tutor.games.korea95.teaching.drills.skirmish import Skirmish
from tutor.games.korea95.teaching.drills.table import Table, prices, where
from tutor.kit.umpire import UmpiredTurn

_RIVER = ("bridge-spares-attackers", "halves-round-down", "halves-round-up", "river-halves-support")
UMPIRED = (
    *("rivers-are-free", "bridges-cost", "terrain-despite-road", "any-road-hex", "one-cost-column"),
    *("three-of-any-size", "artillery-stacks-free", "zones-cut-supply", "any-road-supplies"),
    *_RIVER,
    *("mdl-is-only-a-border", "odds-to-the-nearest", "militia-only-when-alone", "guns-always-defend-with-one"),
    *("city-adds-one", "combined-arms-add-up", "ae-takes-every-attacker", "advance-any-way", "advance-over-rivers"),
    *("retreat-over-rivers", "retreat-beside-attackers", "retreat-may-sidestep", "retreat-ignores-cost"),
)


class NorthTurn(UmpiredTurn[Pos]):
    def set_out(self, brief: Brief) -> Pos:
        table = Table(brief, side=NORTH)
        self.table, self.fight = table, Skirmish(table)
        self.target, self.posts = self.fight.target, self.fight.posts
        self._deploy_defence()
        self.movers = self._deploy_attack()
        self._lay_ground()
        return table.position("movement", air_points=0)

    def _deploy_defence(self) -> None:
        table, road = self.table, self.fight.road
        table.put(SOUTH, table.pick(("airmobile", "para")), self.target)
        if table.needs("guns-always-defend-with-one", otherwise=0.15):
            table.put(SOUTH, "gun", self.target)
        if table.needs("militia-only-when-alone", "city-adds-one", otherwise=0.25):
            table.town(SOUTH, "city", self.target)
        if table.needs("any-road-supplies", otherwise=0.1):
            table.put(NORTH, "commando", road[-2])
        elif table.needs("zones-cut-supply", otherwise=0.15):
            table.put(NORTH, "commando", table.pick(h for h in table.free(table.around(road[-2])) if h not in road))

    def _deploy_attack(self) -> list[tuple[Unit, Hex]]:
        """Gives the two units that will move, each with the hex that it makes for."""
        table, (first, second) = self.table, self.posts
        waiting, last = ["foot"], "foot"
        if table.brief.wants("three-of-any-size"):
            waiting = ["foot", "foot"]
        elif table.brief.wants("artillery-stacks-free"):
            waiting, last = ["foot", "foot"], "gun"
        elif table.needs("combined-arms-add-up", otherwise=0.2):
            waiting, last = ["arms", "mech"], "arms"
        for kind in waiting:
            table.put(NORTH, kind, second)
        self.support: tuple[str, ...] = ()
        if table.needs("river-halves-support", otherwise=0.3):
            self.support = (table.put(NORTH, "gun", self.fight.rear()).id,)
        rear = table.behind(NORTH, first, table.ring(self.target, 3, 4))
        kinds = "mech" if table.needs("one-cost-column", otherwise=0.3) else "foot", last
        starts = [self.fight.road[0] if table.chance(0.6) else table.pick(table.free(rear))]
        starts.append(table.pick(h for h in table.free(rear) if h not in starts))
        return [(table.put(NORTH, k, h, fed=True), to) for k, h, to in zip(kinds, starts, self.posts, strict=True)]

    def _lay_ground(self) -> None:
        table, road = self.table, self.fight.road
        beyond = table.pick(table.behind(SOUTH, self.target, table.around(self.target)))
        if table.needs("mdl-is-only-a-border", otherwise=0.1):
            table.river("mdl", self.posts[0], self.target)
        elif table.needs(*_RIVER, otherwise=0.15):
            table.river("river", self.posts[0], self.target)
        elif table.needs("rivers-are-free", "bridges-cost", otherwise=0.15):
            table.river("river", road[0], road[1])
        elif table.needs("retreat-over-rivers", "advance-over-rivers", otherwise=0.3):
            table.river("river", self.target, beyond)
        if table.needs("terrain-despite-road", "any-road-hex", otherwise=0.3):
            table.patch("broken", road[1], 4, [self.target])
        if table.needs("retreat-ignores-cost", otherwise=0.2):
            table.patch("broken", beyond, 3, [self.target])
        table.scenery([self.target], ("broken",))

    def play(self) -> Iterator[Play]:
        for unit, to in self.movers:
            yield self._move(unit, to)
        stack = ids(self.position.at(self.posts[1]))
        caption = f"The North ends its Movement Phase with {listed(stack)} in {self.posts[1]}."
        claim, marks = self.claim("stack", "legal", hex=self.posts[1]), tinted([self.posts[1]], "picked")
        yield self.step(reset_movement(self.position).but(phase="combat"), caption, marks, claim)
        attackers = ids(unit for h in self.posts for unit in self.position.at(h))
        yield from self._attack(Battle(attackers, self.target, self.support))

    def _move(self, unit: Unit, to: Hex) -> Play:
        position, party = self.position, party_of(self.position, unit)
        if to not in march_reach(position, party):
            raise NoRoom
        path = march_route(position, party, to)
        claim = self.claim("move", "legal cost", unit=unit.id, path=path)
        cost = figure(judge_march(position, party, path).value.cost or 0)
        chart = prices(position, [movement_class(self.start, party).pays])
        caption = f"{unit.id} moves {route_words((unit.hex, *path))}, and pays {cost} MP. {chart}"
        after = stacked(position, position.updating([unit.id], hex=to).named([unit.id]))
        return self.step(after, caption, way_line(unit.hex, path), claim)

    def _attack(self, battle: Battle) -> Iterator[Play]:
        position, marks = self.position, battle_marks(self.position, battle)
        if not judge_attack(position, battle).value or not (found := assess(position, battle)).column:
            raise NoRoom
        attack = {"attackers": battle.attackers, "targets": (self.target,), "support": battle.support}
        cut = ids(
            u for u in (*position.named(battle.attackers), *position.at(self.target)) if not is_supplied(position, u)
        )
        support = f", supported by {listed(battle.support)}" if battle.support else ""
        supply = f"{listed(cut)} to be unsupplied" if cut else "all to be supplied"
        caption = (
            f"The North attacks {where(position, self.target)} with {listed(battle.attackers)}{support}. "
            f"The players take {supply}, "
            f"and count {figure(found.attack)} against {figure(found.defence)}, for odds of {found.odds}."
        )
        yield self.step(position, caption, marks, self.claim("attack", "attack defence odds", **attack))

        wanted = ("AE",) if self.brief.wants("ae-takes-every-attacker") else ("D1", "D2", "D2", "AE")
        results = {roll: read_table(position, found, roll)[0].value for roll in ONE_DIE}
        roll = self.table.pick(roll for result in wanted for roll in results if results[roll] == result)
        types = signed(sum(value for value, _ in type_modifier(position, battle)))
        caption = (
            f"The unit type chart gives {types}, and the players make the whole modifier {signed(found.drm)}. "
            f"The North rolls {roll}, and they read {results[roll]}."
        )
        yield self.step(position, caption, marks, self.claim("attack", "drm", **attack))
        if results[roll] == "AE":
            yield self._losses(battle)
        else:
            yield self._retreat(battle, int(results[roll][1]))
            yield self._advance(battle, results[roll])

    def _losses(self, battle: Battle) -> Play:
        position = self.position
        due = losses_due(position, battle, "AE").value.attacker
        lost = self.table.pick(ways_to_pay(position, position.named(battle.attackers), due)[:1])
        claim = self.claim("losses", "attacker", attackers=battle.attackers, target=self.target, result="AE")
        caption = (
            f"The players rule that the North must lose a printed value of {due} or more. It removes {listed(lost)}."
        )
        return self.step(position.without(lost), caption, haloed(lost), claim)

    def _retreat(self, battle: Battle, length: int) -> Play:
        position, defenders = self.position, ids(troops(self.position, self.target, SOUTH))
        claims, after, words, marks = [], position, [], Marks()
        for name in defenders:
            retreat = retreat_for(position, name, length, battle.attackers)
            path = self.telling(partial(legal_paths, retreat=retreat))
            claims.append(
                self.claim("retreat", "legal", unit=name, path=path, attackers=battle.attackers, length=length)
            )
            after, marks = after.updating([name], hex=path[-1]), marks | way_line(self.target, path)
            words.append(f"{name} retreats {route_words((self.target, *path))}.")
        if militia(after, self.target, SOUTH):
            after, words = remove_militia(after, self.target), [*words, "The militia is eliminated."]
        return self.step(after, " ".join(words), marks, *claims)

    def _advance(self, battle: Battle, result: str) -> Play:
        position, name = self.position, self.movers[0][0].id
        won = won_by_attackers(position, battle.attackers, self.target, result)
        party = whole_party(position, position.units[name])
        path = advances(position, won, party)[self.telling(partial(advances, won=won, party=party))]
        arguments = {"attackers": battle.attackers, "target": self.target, "result": result}
        claim = self.claim("advance", "legal", unit=name, path=path, **arguments)
        caption = f"{name} advances {counted(len(path), 'hex')}: {route_words((party[0].hex, *path))}."
        return self.step(position.updating([name], hex=path[-1]), caption, way_line(party[0].hex, path), claim)
