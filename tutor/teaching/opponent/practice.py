"""The practice opponent."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from tutor.engine.advice import Advice, Decision
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.words import listed
from tutor.teaching.opponent.choices import as_seen, destinations, first_legal, least_effort, move_to, offers
from tutor.teaching.opponent.fighting import best_attack, best_support
from tutor.teaching.opponent.plan import Plan

MOST_OPTIONS = 60
WORTH_A_MOVE = 0.5


class Practice:
    """Makes a plan for each phase, then moves each counter once, front first, to the best hex that it can reach."""

    def __init__(self, advice: Advice) -> None:
        self.advice = advice
        self._moment: object = None
        self._plan: Plan | None = None
        self._settled: dict[str, Hex] = {}

    def decide(self, choice: Choice) -> Decision:
        choice, advice = as_seen(choice), self.advice
        ways: tuple[Callable[[Choice], Decision | None], ...] = (
            advice.special,
            self._usual,
            lambda choice: best_support(choice, advice),
            self._shift,
            self._lose,
            self._tactic,
            self._move,
            self._attack,
            advice.last,
            self._end,
        )
        for way in ways:
            if (decision := way(choice)) and choice.check(decision.pick).value:
                return decision
        return least_effort(choice, advice)

    def _planned(self, choice: Choice) -> Plan:
        position = choice.position
        moment = (position.turn, position.side, position.phase, choice.side, self.advice.ground(position))
        if self._plan is None or moment != self._moment:
            self._moment, self._plan, self._settled = moment, Plan(position, choice.side, self.advice), {}
        return self._plan

    def _usual(self, choice: Choice) -> Decision | None:
        legal = ((offer, pick) for offer in offers(choice, self.advice.verbs.usual) for pick in offer.options())
        return next((Decision(pick, f"{offer.label}: the usual way will do.") for offer, pick in legal), None)

    def _end(self, choice: Choice) -> Decision | None:
        pick = first_legal(choice, self.advice.verbs.end)
        return Decision(pick, "Nothing more is worth doing now.") if pick else None

    def _attack(self, choice: Choice) -> Decision | None:
        if not any(offers(choice, self.advice.verbs.attack)):
            return None
        attack = best_attack(choice, self._planned(choice))
        first = self.advice.prepare(choice, attack.pick) if attack else None
        return first if first and choice.check(first.pick).value else attack

    def _options(self, choice: Choice, verbs: tuple[str, ...]) -> list[Pick]:
        return [pick for offer in offers(choice, verbs) for pick in islice(offer.options(), MOST_OPTIONS) if pick.units]

    def _lose(self, choice: Choice) -> Decision | None:
        def cost(pick: Pick) -> float:
            return sum(self.advice.worth(choice.position, unit) for unit in choice.position.named(pick.units))

        pick = min(self._options(choice, self.advice.verbs.lose), key=cost, default=None)
        return Decision(pick, f"{listed(pick.units)} can best be spared.") if pick else None

    def _shift(self, choice: Choice) -> Decision | None:
        """The best retreat or advance; none if it may be declined and would gain nothing."""
        position, advice = choice.position, self.advice
        if not (picks := [pick for pick in self._options(choice, advice.verbs.shift) if pick.hexes]):
            return None
        plan = self._planned(choice)
        plan.trace_again(position)

        def gain(pick: Pick) -> float:
            to, after, total = pick.hexes[-1], position, 0.0
            for unit in position.named(pick.units):
                total += plan.score(position, unit, to) - plan.score(position, unit, unit.hex)
                if not advice.has_room(after, to, unit):
                    total -= 100
                after = after.updating([unit.id], hex=to)
            return total

        pick = max(picks, key=gain)
        if gain(pick) <= 0 and first_legal(choice, advice.verbs.end):
            return None
        return Decision(pick, f"{pick.hexes[-1]} is the best place open to {listed(pick.units)}.")

    def _tactic(self, choice: Choice) -> Decision | None:
        if not any(offers(choice, self.advice.verbs.move)):
            return None
        ideas = self.advice.tactics(choice, self._planned(choice))
        return next((idea for idea in ideas if choice.check(idea.pick).value), None)

    def _move(self, choice: Choice) -> Decision | None:
        for offer in offers(choice, self.advice.verbs.move):
            plan, position = self._planned(choice), choice.position

            def order(unit: Any, plan: Plan = plan, offer: Offer = offer) -> tuple[bool, bool, bool, int]:
                task, gun = plan.task(unit.id), self.advice.gun_range(choice.position, unit) > 1
                later = unit.id not in offer.picked  # a move that is under way comes first
                return later, not plan.squats(unit.id, unit.hex), gun, task.distance(unit.hex) if task else 0

            waiting = (unit for unit in position.named(offer.units) if self._settled.get(unit.id) != unit.hex)
            for unit in sorted((unit for unit in waiting if self.advice.worth(position, unit)), key=order):
                decision = self._best_move(choice, offer, plan, unit)
                self._settled[unit.id] = decision.pick.hexes[-1] if decision else unit.hex
                if decision:
                    return decision
        return None

    def _best_move(self, choice: Choice, offer: Offer, plan: Plan, unit: Any) -> Decision | None:
        position, has_room = choice.position, self.advice.has_room
        crowded = not has_room(position, unit.hex, unit)
        staying = float("-inf") if crowded else plan.score(position, unit, unit.hex) + WORTH_A_MOVE
        scores = {h: plan.score(position, unit, h) for h in destinations(offer, unit.id)}
        for hex_ in sorted((h for h in scores if scores[h] > staying), key=lambda h: (-scores[h], h)):
            if has_room(position, hex_, unit) and choice.check(pick := move_to(offer, unit.id, hex_)).value:
                return Decision(pick, plan.why(position, unit, hex_))
        return None
