"""A short turn for the learner to umpire: a card, two moves, a battle and its retreat, under a misreading or none."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Play
from tutor.engine.drafting import NoRoom, route_words
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.sketches import way_line
from tutor.engine.words import card, counted, dice
from tutor.games.macarthur.model.counters import BLUE, Force
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison
from tutor.games.macarthur.model.words import casualty_count, die_count
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.questions.battles import Dice
from tutor.games.macarthur.questions.general import March, way_marks
from tutor.games.macarthur.rules import movement, retreating
from tutor.games.macarthur.rules.battles import ROLES, Battle, battle_for, count_dice
from tutor.games.macarthur.rules.casualties import first_to_go, inflicted, units_lost
from tutor.games.macarthur.rules.deck import face_up
from tutor.games.macarthur.teaching.drills.casualties import throw
from tutor.games.macarthur.teaching.drills.country import Country
from tutor.games.macarthur.teaching.drills.movement import dealt
from tutor.games.macarthur.teaching.drills.retreating import beset
from tutor.kit.umpire import UmpiredTurn

UMPIRED = (
    *("own-card-only", "every-road-costs-one", "dashes-for-dots", "stack-pays-once", "large-pays-double"),
    *("attack-road-is-free", "die-for-every-unit", "odd-small-rounds-up", "one-road-fights", "pairs-by-road"),
    *("sixes-always-hit", "each-matching-die-hits", "triple-is-a-double", "large-shrugs-off-one"),
    *("large-units-go-first", "bloodier-side-retreats", "retreat-past-attackers", "only-attackers-block"),
)


class Turn(UmpiredTurn[Pos]):
    def set_out(self, brief: Brief) -> Pos:
        country = Country(brief)
        self.country, self.town = country, country.crossroads(4)
        country.put(country.foe, self.town, country.force(2, 4, 0.5))
        self.marches: list[tuple[tuple[str, ...], tuple[str, ...]]] = []
        for length in (1, 2):
            taken = [town for _, path in self.marches for town in path]
            away = country.walk(self.town, length, [*taken, *(unit.hex for unit in country.units.values())])
            stack = country.put(country.side, away[-1], country.force(2, 4 - length))
            self.marches.append((stack, (*away[-2::-1], self.town)))
        beset(country, self.town)
        return country.position("movement", 2, **dealt(country, 2, 2 - (country.side == BLUE)))

    def play(self) -> Iterator[Play]:
        country, points = self.country, self.claim("points", "points")
        own, other = (card(face_up(self.position, side)) for side in (country.side, country.foe))
        caption = f"{country.side} turns {own}, with {country.foe}'s {other} face up, and takes {points.expect['points']} points."
        yield self.step(self.position, caption, Marks(), points)
        for who, path in self.marches:
            stack = self.position.named(who)
            claim = self.claim("move", "legal cost", unit=who[0], path=path, with_=who[1:])
            way, cost = (stack[0].hex, *path), counted(sum(movement.price(self.position, stack, path)), "point")
            caption = f"{country.side} sends {Force.of(stack)} along {route_words(way)} to attack, and pays {cost}."
            marks = way_marks(March(who, way))
            yield self.step(movement.moved(self.position, stack, path), caption, marks, claim)
        self.position = self.position.but(phase="battles")
        yield from self._battle(battle_for(self.position, self.town))

    def _battle(self, battle: Battle) -> Iterator[Play]:
        sides, marks = (self.country.side, self.country.foe), attack_marks(self.position, self.town)
        forces = [Force.of(battle.units(role)) for role in ROLES]
        counts = [count_dice(self.position, battle, role).value for role in ROLES]
        attack = {"attackers": ids(battle.attackers), "targets": (self.town,)}
        caption = " ".join(f"{s} takes {die_count(n)} for {f}." for s, n, f in zip(sides, counts, forces, strict=True))
        counting = self.claim("attack", "attack defence", **attack)
        yield self.step(self.position, caption, marks, counting)

        ours, theirs = (throw(self.country, count) for count in counts)
        suffered = inflicted(self.position, theirs), inflicted(self.position, ours)
        claims, words, after = [self.claim("throw", "casualties", dice=t) for t in (ours, theirs)], [], self.position
        for n, role in enumerate(ROLES):
            lost = units_lost(self.position, forces[n], suffered[n])
            if lost == forces[n] or (lost.large and lost.small):  # nobody to retreat, or a case where tables differ
                raise NoRoom
            claims.append(self.claim("losses", "large small", hex=self.town, casualties=suffered[n], attackers=not n))
            removal = f" and removes {lost}" if suffered[n] else ""
            words.append(f"{sides[n]} suffers {casualty_count(suffered[n])}{removal}.")
            after = after.without(first_to_go(battle.units(role), lost))
        outcome = self.claim("attack", "retreats", **attack, dice=Dice(ours, theirs))
        if (loser := outcome.expect["retreats"]) not in ROLES:
            raise NoRoom
        if not self.is_false(counting):
            claims.append(outcome)
        thrown = f"{sides[0]} throws {dice(ours)} and {sides[1]} throws {dice(theirs)}."
        yield self.step(after, f"{thrown} {' '.join(words)} {sides[loser == 'defender']} must retreat.", marks, *claims)
        if loser == "defender":
            yield self._retreat()

    def _retreat(self) -> Play:
        position, stack = self.position, garrison(self.position, self.town)
        to = self.telling(lambda position: retreating.clear_roads(position, stack[0]))
        claim = self.claim("retreat", "legal", unit=stack[0].id, path=(to,), with_=ids(stack[1:]))
        winners = ids(battle_for(position, self.town).attackers)
        after = position.updating(ids(stack), hex=to).updating(winners, hex=self.town, attacking=None)
        caption = f"{self.country.foe} retreats to {to}, and {self.country.side} enters {self.town}."
        return self.step(after, caption, attack_marks(position) | way_line(self.town, [to]), claim)
