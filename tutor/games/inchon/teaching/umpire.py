"""A short UN player-turn for the learner to umpire, played by the engine under a misreading or none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.coursework import Brief, Play
from tutor.engine.dice import ONE_DIE
from tutor.engine.drafting import NoRoom, route_words
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import ids
from tutor.engine.procedure import NEXT, Choice, Pick, Roll, Stop, rolled
from tutor.engine.question import Question
from tutor.engine.sketches import tinted, way_line
from tutor.engine.words import agreeing, figure, listed, signed
from tutor.games.inchon.model.charts import Loss
from tutor.games.inchon.model.counters import NKPA, UN, Unit, oos_marker
from tutor.games.inchon.model.state import Pos, ground_units, troops
from tutor.games.inchon.play.battle import fight
from tutor.games.inchon.play.marks import battle_marks
from tutor.games.inchon.play.movement_phase import make_move
from tutor.games.inchon.play.supply_phase import check_next
from tutor.games.inchon.rules.artillery import fire_named
from tutor.games.inchon.rules.attack import Battle, judge_attack
from tutor.games.inchon.rules.movement import judge_move
from tutor.games.inchon.rules.odds import battle_odds, read_table
from tutor.games.inchon.rules.reach import reach, route
from tutor.games.inchon.rules.sequence import reset_phase
from tutor.games.inchon.rules.stacking import STACKING_LIMIT, has_room
from tutor.games.inchon.rules.supply_markers import unchecked
from tutor.games.inchon.teaching.drills.table import Table
from tutor.kit.umpire import UmpiredTurn, played_out

_ZONES = "zone-to-zone zones-do-not-stop friend-cancels-zone friendly-zone-cancels stream-stops-zone hill-stops-zone"
_CUT = ("supply-ignores-zones", "friend-no-help-to-supply")
_CROWD = ("companies-stack-free", "guns-stack-free")
UMPIRED = (
    *_ZONES.split(),
    *_CUT,
    *_CROWD,
    *("any-road-hex", "hills-despite-road", "bridges-cost", "streams-are-free", "tanks-pay-as-foot"),
    *("roads-half-for-all", "pay-for-hex-left", "odds-to-the-nearest", "town-shifts-one", "arms-combine-apart"),
    *("proficiency-sign", "weakest-proficiency", "river-if-any-cross", "position-for-each-unit"),
    *("oos-1-halves-defence", "retreat-through-zones", "retreat-anywhere", "shock-spares-defence"),
    *("shock-spares-proficiency", "shocked-guns-fire", "range-skips-target"),
)


class PlayerTurn(UmpiredTurn[Pos]):
    erred = False

    def set_out(self, brief: Brief) -> Pos:
        self.table = table = Table(brief, 9, 6)
        self.target = table.spot((5, 6), (3, 4))
        self.post = table.toward(UN, self.target, table.around(self.target))
        self._lay_ground()
        self._deploy_defence()
        self.movers = self._deploy_attack()
        return table.position(UN, "supply")

    def _lay_ground(self) -> None:
        table, target = self.table, self.target
        table.name(inchon := table.spot((1, 1)), "inchon", "Inchon", UN)
        road = table.way("road", inchon, target, table.spot((9, 9)))
        if table.needs("river-if-any-cross", "stream-stops-zone", otherwise=0.2):
            table.river("minor-river", self.post, target)
        elif table.needs("bridges-cost", "streams-are-free", otherwise=0.3):
            table.river("minor-river", road[2], road[3])
        if table.needs("town-shifts-one", otherwise=0.15):
            table.terrain[target] = "urban"
        if table.needs("hills-despite-road", "hill-stops-zone", "pay-for-hex-left", otherwise=0.4):
            table.patch("hill", table.pick(road[2:5]), 4)
        table.scenery(table.ring(target, 0, 1), towns=0)

    def _deploy_defence(self) -> None:
        table = self.table
        shocked = table.needs("shock-spares-defence", "shock-spares-proficiency", otherwise=0.15)
        oos = int(table.needs("oos-1-halves-defence", otherwise=0.1))
        dug_in = table.needs("position-for-each-unit", otherwise=0.15)
        for _ in range(2 if dug_in else 1):
            table.put(NKPA, "foot", self.target, shocked=shocked, oos=oos)
        table.markers |= {"ip": (self.target,)} if dug_in else {}
        if table.needs(*_CUT, otherwise=0.2):
            column, row = table.grid.coordinates(self.target)
            for picket in (1, 6) if row == 3 else (6, 2):
                table.put(NKPA, "foot", table.spot((column, column), (picket, picket)))
            table.put(UN, "foot", table.spot((8, 8)))

    def _deploy_attack(self) -> list[Unit]:
        """Gives the two units that will move."""
        table = self.table
        rear = [h for h in table.ring(self.target, 2, 3) if table.column(h) < table.column(self.target) - 1]
        crowded = table.needs(*_CROWD, otherwise=0.15)
        full = STACKING_LIMIT if table.brief.aim else STACKING_LIMIT - 1
        for _ in range(full if crowded else 1):
            first = table.put(UN, "foot", self.post)
        if table.needs("friend-no-help-to-supply"):
            table.put(UN, "foot", table.pick(table.empty(table.around(self.target))))
        tank = table.needs("companies-stack-free", "tanks-pay-as-foot", "arms-combine-apart", otherwise=0.3)
        kind = "tank" if tank else "foot"
        if table.needs("guns-stack-free"):
            kind = "gun"
        movers = [table.put(UN, kind, table.pick(table.empty(rear)))]
        slips = not crowded and table.needs("zone-to-zone", otherwise=0.2)
        movers.append(first if slips else table.put(UN, "foot", table.pick(table.empty(rear))))
        if kind != "gun" and table.needs("shocked-guns-fire", "range-skips-target", otherwise=0.3):
            away = (6, 6) if table.needs("range-skips-target") else (3, 5)
            site = table.toward(UN, self.target, table.ring(self.target, *away))
            table.put(UN, "gun", site, shocked=table.needs("shocked-guns-fire"))
        self.crowded = crowded
        return movers

    def _choose(self, options: Sequence[tuple[Hex, ...]], ask: str, keys: str, unit: str) -> Question:
        """A path that shows the misreading, unless it has been shown already; failing that, a sound one."""
        sound = None
        for path in self.table.random.sample(options, min(len(options), 12)):
            claim = self.claim(ask, keys, unit=unit, path=path)
            false = self.is_false(claim)
            if false != (self.erred or not self.table.brief.aim):
                return claim
            sound = sound or (None if false else claim)
        return self.table.pick([sound] if sound else [])

    def step(self, after: Pos, caption: str, marks: Marks, *claims: Question) -> Play:
        self.erred |= any(map(self.is_false, claims))
        return super().step(after, caption, marks, *claims)

    def play(self) -> Iterator[Play]:
        yield self._supply()
        self.position = reset_phase(self.position).but(phase="movement")
        for n, unit in enumerate(self.movers):
            yield self._move(self.position.units[unit.id], joining=self.crowded and not n)
        if self.crowded:
            stack = ids(self.position.at(self.post))
            caption = f"The Movement Phase ends. {listed(stack)} all stay in {self.post}."
            claim = Question("stack", {"hex": self.post}, {"legal": True})
            yield self.step(self.position, caption, tinted([self.post], "lit"), claim)
        self.position = reset_phase(self.position).but(phase="combat")
        yield from self._battle()

    def _supply(self) -> Play:
        after, units = self.position, ids(ground_units(self.position, UN))
        while unchecked(after, UN):
            after = played_out(check_next(after, UN))
        marked = [f"{unit.id} is marked {oos_marker(unit.oos)}. " for unit in after.named(units) if unit.oos]
        every = "Every other" if marked else "Every"
        caption = f"UN Supply Phase. {''.join(marked)}{every} UN unit is found to be in supply."
        claims = (Question("supply", {"unit": u.id}, {"supplied": not u.oos}) for u in after.named(units))
        return self.step(after, caption, tinted(after.board.place("inchon"), "source"), *claims)

    def _move(self, unit: Unit, joining: bool) -> Play:
        position, table = self.position, self.table
        near = [h for h in table.around(self.target) if h != unit.hex and table.column(h) <= table.column(self.target)]
        wanted = [self.post] if joining else near
        ends = [h for h in wanted if h in reach(position, unit) and has_room(position, h, [unit.id])]
        paths = [route(position, [unit], end) for end in ends]
        claim = self._choose([path for path in paths if len(path) <= 5], "move", "legal cost", unit.id)
        path = claim.arguments["path"]
        cost = figure(judge_move(position, unit, path).value.cost or 0)
        after = played_out(make_move(position, [unit], path))
        caption = f"{unit.id} moves {route_words((unit.hex, *path))}, and pays {cost} MP."
        return self.step(after, caption, way_line(unit.hex, path), claim)

    def _battle(self) -> Iterator[Play]:
        position, table = self.position, self.table
        near = ids(u for h in table.around(self.target) for u in troops(position, h, UN) if not u.is_gun)
        guns = (u.id for u in ground_units(position, UN) if u.is_gun)
        plain = Battle(near, (self.target,), air=table.pick((0, 2, 4)))
        support = tuple(gun for gun in guns if judge_attack(position, replace(plain, support=(gun,))).value)
        battle = replace(plain, support=support)
        if not judge_attack(position, battle).value:
            raise NoRoom
        found, marks = battle_odds(position, battle), battle_marks(position, battle)
        caption = f"{listed(near)} {agreeing(len(near), 'attack')} {self.target}"
        if support or battle.air:
            caption += f", with {fire_named(support, battle.air)}"
        caption += f": {found.attack} against {found.defence}, on the {found.column} column, "
        caption += f"with {signed(found.drm) if found.drm else 'no modifier'} to the roll."
        keys = "legal attack defence column drm"
        claim = self.claim("attack", keys, attackers=near, targets=battle.targets, support=support, air=battle.air)
        yield self.step(position, caption, marks, claim)

        results = {roll: read_table(position, found, roll)[0].value for roll in ONE_DIE}
        roll = table.pick(
            r for r, result in results.items() if result.defender.number and result.attacker in (Loss(), Loss(1))
        )
        story = f"The die shows {roll}"
        if found.drm:
            story += f", modified to {roll + found.drm}"
        yield from self._outcome(battle, roll, f"{story}, which on that column gives {results[roll]}.")

    def _outcome(self, battle: Battle, roll: int, story: str) -> Iterator[Play]:
        """Each side pays: the defender by retreating if it may, the attacker with a step. No one advances."""
        told, claims, lines = [story], list[Question](), list[Line]()

        def answer(stop: Stop) -> Pick:
            if not isinstance(stop, Choice):
                return rolled(roll) if isinstance(stop, Roll) else NEXT
            pick = self._answer(stop, battle)
            if pick.verb == "lose":
                last = stop.position.units[pick.units[0]].steps_left == 1
                told.append(f"{pick.units[0]} loses {'its last' if last else 'a'} step.")
            elif pick.verb == "retreat":
                claims.append(self.claim("retreat", "legal", unit=pick.units[0], path=pick.hexes))
                lines.append(Line((self.target, *pick.hexes), "move"))
                told.append(
                    f"{listed(pick.units)} {agreeing(len(pick.units), 'retreat')} {route_words(lines[0].hexes)}."
                )
            return pick

        after = played_out(fight(self.position, replace(battle, support=(), air=0)), answer)
        yield self.step(after, " ".join(told), Marks(lines=tuple(lines)), *claims)

    def _answer(self, choice: Choice, battle: Battle) -> Pick:
        if choice.offer("support"):
            return Pick("support", battle.support, number=battle.air) if choice.side == UN else Pick("support")
        options = list(choice.options())
        if choice.offer("retreat"):
            claim = self._choose([pick.hexes for pick in options], "retreat", "legal", options[0].units[0])
            return replace(options[0], hexes=claim.arguments["path"])
        liked = ("hold", "fall-back", "lose") if choice.side == NKPA else ("hold", "lose")
        return self.table.pick(sorted((p for p in options if p.verb in liked), key=lambda p: liked.index(p.verb))[:1])
