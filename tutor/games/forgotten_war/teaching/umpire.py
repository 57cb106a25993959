"""A short UN turn for the learner to umpire: two moves, a barrage and an attack, under a misreading or none."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.coursework import Brief, Play
from tutor.engine.drafting import NoRoom, route_words
from tutor.engine.position import ids
from tutor.engine.question import Answer
from tutor.engine.words import figure, listed, signed
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.dumps import spend
from tutor.games.forgotten_war.rules.series.terrain import spelled
from tutor.games.forgotten_war.teaching.drills.sector import Sector, depleted, moves_by
from tutor.kit.umpire import UmpiredTurn

UMPIRED = (
    *("leg-costs-for-all", "trucks-ignore-zones", "attack-pays-by-counter", "defence-pays-by-step"),
    *("anyone-spots-for-rok", "terrain-gives-no-shelter", "hedgehog-shifts-by-level", "pay-for-shifted-column"),
    *("odds-round-down", "always-the-open-line", "no-anti-tank", "one-loss-halves-defence", "losses-in-proportion"),
    *("guns-defend-with-barrage", "surprise-is-unmodified", "only-attackers-surprise", "hedgehog-is-minus-one"),
)


class Turn(UmpiredTurn[Pos]):
    def set_out(self, brief: Brief) -> Pos:
        sector = Sector(brief, 8, 5, UN)
        self.sector, way = sector, sector.way_across()
        self.target = target = way[6]
        sector.hills(4, (target,))
        sector.patch(sector.pick(("open", "low-hills", "low-hills")), target, 2)
        sector.division(COMMUNIST, target, lost=1, steps=3, ar=sector.number(1, 3))
        if sector.needs("guns-defend-with-barrage", otherwise=0.3):
            sector.guns(COMMUNIST, target)
        dug_in = sector.needs("hedgehog-shifts-by-level", "hedgehog-is-minus-one", "no-anti-tank", otherwise=0.3)
        self.level = 2 if dug_in else 0
        if self.level:
            sector.hedgehog(target, self.level)
        flanks = [h for h in sector.around(target) if h not in way and sector.column(h) <= sector.column(target)]
        flank = sector.pick(flanks)
        start = sector.pick(h for h in sector.ring(flank, 3, 3) if sector.column(h) < sector.column(flank) - 1)
        if sector.needs("trucks-ignore-zones", otherwise=0.4):
            mode = "combat" if sector.brief.wants("trucks-ignore-zones") else "move"
            sector.regiment(COMMUNIST, sector.pick(h for h in sector.around(way[2]) if h not in way), mode=mode)
        self.marches = (
            (sector.tanks(UN, start, fuelled=True), sector.grid.line(start, flank)),
            (sector.riders(UN, way[0], fuelled=True), way[1:5]),
        )
        rok = sector.needs("anyone-spots-for-rok", otherwise=0.2)
        blind = sector.brief.wants("anyone-spots-for-rok")
        self.infantry = sector.division(UN, way[5], nation="us" if blind else "rok")
        self.guns = sector.guns(UN, way[4], nation="rok" if rok else "us")
        self.dump = sector.dump(way[4], 4)
        sector.dump(way[-1], side=COMMUNIST)
        return sector.position("movement")

    def play(self) -> Iterator[Play]:
        for unit, path in self.marches:
            yield self._move(unit, path)
        self.position = self.position.but(phase="combat")
        yield self._barrage()
        yield from self._attack(ids((self.infantry, self.marches[0][0])))

    def _move(self, unit: Unit, path: tuple[str, ...]) -> Play:
        claim, answer = self.work_out("move", "legal cost", unit=unit.id, path=path)
        caption = f"{unit.id} has fuel and {moves_by(unit)}. It goes {route_words((unit.hex, *path))}"
        after = self.position.updating([unit.id], hex=path[-1])
        return self.step(after, f"{caption}, for {_figure(answer, 'cost')} MP.", answer.marks, claim)

    def _barrage(self) -> Play:
        claim, answer = self.work_out(
            "barrage", "shift tokens result", units=(self.guns.id,), target=self.target, roll=3
        )
        if answer["result"] != "-":
            raise NoRoom
        tokens, shift = (int(str(answer[key])) for key in ("tokens", "shift"))
        ground = spelled(self.position.board.terrain[self.target])
        if self.level:
            ground += f", level {self.level} hedgehog"
        where = f"{self.target} ({ground})"
        firer = f"{self.guns.id} (ROK)" if self.guns.nation == "rok" else self.guns.id
        caption = f"{firer} pays {tokens}T to fire on {where}"
        caption += f", with a shift of {signed(shift)}. A roll of 3 does nothing."
        caption += depleted(self.position.at(self.target))
        return self.step(spend(self.position, self.dump.id, tokens), caption, answer.marks, claim)

    def _attack(self, attackers: tuple[str, ...]) -> Iterator[Play]:
        attack = {"attackers": attackers, "targets": (self.target,)}
        odds, answer = self.work_out("attack", "attack defence column", **attack)
        ours, paid = self.work_out("combat-supply", "tokens", units=attackers)
        defenders = ids(self.position.at(self.target))
        theirs, held = self.work_out("combat-supply", "tokens", units=defenders, defending=True)
        if paid["internals"] or held["internals"]:
            raise NoRoom
        caption = f"{listed(attackers)} attack {self.target}.{depleted([self.infantry])}"
        caption += f" They pay {paid['tokens']}T, and the defender pays {held['tokens']}T."
        yield self.step(self.position, caption, answer.marks, ours, theirs)
        strengths = f"{_figure(answer, 'attack')} against {_figure(answer, 'defence')}"
        caption = f"The players count {strengths}, and take the {answer['column']} column."
        yield self.step(self.position, caption, answer.marks, odds)
        roll = self.sector.number(2, 11)
        claim, answer = self.work_out("attack", "surprise drm", **attack, surprise=roll)
        who = "nobody" if answer["surprise"] == "nobody" else f"the {answer['surprise']}"
        caption = f"Each side leads with its best rating. The surprise dice show {roll}, and {who} has surprise."
        caption += f" The combat roll's modifier is {signed(int(str(answer['drm'])))}."
        yield self.step(self.position, caption, answer.marks, claim)


def _figure(answer: Answer, key: str) -> str:
    return figure(Fraction(str(answer[key])))
