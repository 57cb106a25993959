"""A short turn for the learner to umpire: a card, two moves, a battle and its retreat, under a misreading or none."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tutor.engine.coursework import Brief, Play
from tutor.engine.drafting import NoRoom, route_words
from tutor.engine.look import Line, Marks
from tutor.engine.position import ids
from tutor.engine.question import Question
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

UMPIRED = (
    *("own-card-only", "every-road-costs-one", "dashes-for-dots", "stack-pays-once", "large-pays-double"),
    *("attack-road-is-free", "die-for-every-unit", "odd-small-rounds-up", "one-road-fights", "pairs-by-road"),
    *("sixes-always-hit", "each-matching-die-hits", "triple-is-a-double", "large-shrugs-off-one"),
    *("large-units-go-first", "bloodier-side-retreats", "retreat-past-attackers", "only-attackers-block"),
)


def play_turn(brief: Brief) -> list[Play]:
    with suppress(NoRoom):
        return list(_Turn(Country(brief)).play())
    return []


class _Turn:
    def __init__(self, country: Country) -> None:
        self.country, self.town = country, country.crossroads(4)
        country.put(country.foe, self.town, country.force(2, 4, 0.5))
        self.marches: list[tuple[tuple[str, ...], tuple[str, ...]]] = []
        for length in (1, 2):
            taken = [town for _, path in self.marches for town in path]
            away = country.walk(self.town, length, [*taken, *(unit.hex for unit in country.units.values())])
            stack = country.put(country.side, away[-1], country.force(2, 4 - length))
            self.marches.append((stack, (*away[-2::-1], self.town)))
        beset(country, self.town)
        self.ruled = country.position("movement", 2, **dealt(country, 2, 2 - (country.side == BLUE)))
        self.position = self.ruled.under(*(misreading.overlay for misreading in country.brief.aim))

    def _claim(self, ask: str, keys: str, **arguments: Any) -> Question:
        """What these players take the answer to be."""
        answer = Question(ask, arguments).answer(self.position)
        return Question(ask, arguments, {key: answer[key] for key in keys.split()})

    def _step(self, after: Pos, caption: str, marks: Marks, *claims: Question) -> Play:
        before, self.position = self.position, after
        return Play(before, after, caption, marks, claims)

    def play(self) -> Iterator[Play]:
        country, points = self.country, self._claim("points", "points")
        own, other = (card(face_up(self.position, side)) for side in (country.side, country.foe))
        caption = f"{country.side} turns {own}, with {country.foe}'s {other} face up, and takes {points.expect['points']} points."
        yield self._step(self.position, caption, Marks(), points)
        for who, path in self.marches:
            stack = self.position.named(who)
            claim = self._claim("move", "legal cost", unit=who[0], path=path, with_=who[1:])
            if not claim.expect["legal"]:
                raise NoRoom
            way, cost = (stack[0].hex, *path), counted(sum(movement.price(self.position, stack, path)), "point")
            caption = f"{country.side} sends {Force.of(stack)} along {route_words(way)} to attack, and pays {cost}."
            marks = way_marks(March(who, way))
            yield self._step(movement.moved(self.position, stack, path), caption, marks, claim)
        self.position = self.position.but(phase="battles")
        yield from self._battle(battle_for(self.position, self.town))

    def _battle(self, battle: Battle) -> Iterator[Play]:
        sides, marks = (self.country.side, self.country.foe), attack_marks(self.position, self.town)
        forces = [Force.of(battle.units(role)) for role in ROLES]
        counts = [count_dice(self.position, battle, role).value for role in ROLES]
        attack = {"attackers": ids(battle.attackers), "targets": (self.town,)}
        caption = " ".join(f"{s} takes {die_count(n)} for {f}." for s, n, f in zip(sides, counts, forces, strict=True))
        counting = self._claim("attack", "attack defence", **attack)
        yield self._step(self.position, caption, marks, counting)

        ours, theirs = (throw(self.country, count) for count in counts)
        suffered = inflicted(self.position, theirs), inflicted(self.position, ours)
        claims, words, after = [self._claim("throw", "casualties", dice=t) for t in (ours, theirs)], [], self.position
        for n, role in enumerate(ROLES):
            lost = units_lost(self.position, forces[n], suffered[n])
            if lost == forces[n] or (lost.large and lost.small):  # nobody to retreat, or a case where tables differ
                raise NoRoom
            claims.append(self._claim("losses", "large small", hex=self.town, casualties=suffered[n], attackers=not n))
            words.append(
                f"{sides[n]} suffers {casualty_count(suffered[n])}{f' and removes {lost}' * bool(suffered[n])}."
            )
            after = after.without(first_to_go(battle.units(role), lost))
        outcome = self._claim("attack", "retreats", **attack, dice=Dice(ours, theirs))
        if (loser := outcome.expect["retreats"]) not in ROLES:
            raise NoRoom
        if not counting.unmet(counting.answer(self.position.but(rules=self.ruled.rules))):
            claims.append(outcome)
        thrown = f"{sides[0]} throws {dice(ours)} and {sides[1]} throws {dice(theirs)}."
        yield self._step(
            after, f"{thrown} {' '.join(words)} {sides[loser == 'defender']} must retreat.", marks, *claims
        )
        if loser == "defender":
            yield self._retreat()

    def _retreat(self) -> Play:
        position, stack = self.position, garrison(self.position, self.town)
        roads, lawful = (retreating.clear_roads(p, stack[0]) for p in (position, position.but(rules=self.ruled.rules)))
        to = self.country.pick([town for town in roads if town not in lawful] or roads)
        claim = self._claim("retreat", "legal", unit=stack[0].id, path=(to,), with_=ids(stack[1:]))
        winners = ids(battle_for(position, self.town).attackers)
        after = position.updating(ids(stack), hex=to).updating(winners, hex=self.town, attacking=None)
        caption = f"{self.country.foe} retreats to {to}, and {self.country.side} enters {self.town}."
        return self._step(after, caption, attack_marks(position) | Marks(lines=(Line((self.town, to), "move"),)), claim)
