"""The review of a game, at its end or at any point: the slips by rule, and how strength, victory and luck have gone."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Stop
from tutor.engine.words import counted, listed
from tutor.files.journal import Slip, Tally, Throw
from tutor.files.rule_index import rule_index
from tutor.games import briefing_for
from tutor.teaching.chronicle import broken_rules, tally
from tutor.teaching.controllers.controller import Controller, about_hex, about_unit, lit, refusal
from tutor.teaching.controllers.match import MatchController, has_secrets, standing_of
from tutor.teaching.controllers.mementos import restored_feedback, stored
from tutor.teaching.controllers.play import tried
from tutor.teaching.controllers.screen import Button, Curve, Feedback, Plot, Row, Screen

_MOST_NAMED = 3


def _signed(hundredths: int) -> str:
    return f"{hundredths / 100:+.2f}".replace("-", "−")


def _what(slip: Slip) -> str:
    units, hexes = slip.pick.units, slip.pick.hexes
    who = listed(units) if len(units) <= _MOST_NAMED else counted(len(units), "counter")
    return ", ".join(filter(None, (slip.action, who, hexes[-1] if hexes else "")))


class DebriefController(Controller):
    """While the game goes on and the sides have secrets, it tells only of the viewer's side."""

    def __init__(self, match: MatchController) -> None:
        super().__init__()
        self._match, self._journal = match, match.journal
        run = match.run
        self._game = game = run.position.game
        self._turns = briefing_for(game.name).turns(run.position)
        self._secret = bool(match.viewer) and run.pending is not None and has_secrets(run.position)
        self._sides = (match.viewer,) if self._secret else game.sides
        self._plots = self._plotted()
        self.open(None)

    def _number(self, turn: int) -> int:
        return min(turn, self._turns[-1]) - self._turns.start + 1

    def _seen(self, position: AnyPosition, side: str) -> AnyPosition:
        return self._game.view(position, side) if self._match.run.pending else position

    def open(self, number: int | None) -> None:
        """Shows the slip with this place in the journal; with None, the game as it stands."""
        slips = self._journal.slips
        known = number is not None and 0 <= number < len(slips) and slips[number].side in self._sides
        self.opened = number if known else None
        self._position, self._feedback = self._match.position, Feedback()
        if self.opened is None:
            return
        slip = slips[self.opened]
        headline = f"Turn {self._number(slip.turn)}: {_what(slip)}"
        then = slip.where.reopened() if slip.where else None
        if then is None:
            lost = ("That position is no longer kept, so the map shows the game as it stands.",)
            self._feedback = Feedback("wrong" if slip.kind == "refused" else "warning", headline, lost, slip.reasons)
            return
        self._position = self._seen(then.position, slip.side)
        self._feedback = self._told(slip, headline, then.pending)

    def _told(self, slip: Slip, headline: str, stop: Stop | None) -> Feedback:
        if slip.kind == "refused":
            return refusal(slip.reasons, headline, tried(self._position, slip.pick, stop))
        return Feedback("warning", headline, reasons=slip.reasons, marks=lit(slip.reasons))

    def memento(self) -> Any:
        return {"opened": self.opened, "feedback": stored(self._feedback)}

    def resume(self, memento: Any) -> None:
        self.open(memento["opened"])
        if "feedback" in memento:
            self._feedback = restored_feedback(memento["feedback"], self._position)

    def click_unit(self, unit: str) -> None:
        self._feedback = about_unit(self._position, unit)

    def click_hex(self, hex_: Hex) -> None:
        self._feedback = about_hex(self._position, hex_)

    def _by_rule(self) -> dict[str, list[int]]:
        """The most broken first. 5.3B goes under 5.3."""
        index, groups = rule_index(self._game.name), dict[str, list[int]]()
        for number, slip in enumerate(self._journal.slips):
            found = ((rule, index.get(rule)) for rule in broken_rules(slip) if slip.side in self._sides)
            for heading in dict.fromkeys(entry.heading if entry else rule for rule, entry in found):
                groups.setdefault(heading, []).append(number)
        return dict(sorted(groups.items(), key=lambda group: -len(group[1])))

    def _slip_button(self, group: int, number: int) -> Button:
        slip = self._journal.slips[number]
        label = f"Turn {self._number(slip.turn)}, {'refused' if slip.kind == 'refused' else 'warned'}: {_what(slip)}"
        is_open = number == self.opened
        return Button(f"slip {group} {number}", label, partial(self.open, None if is_open else number), "chip", is_open)

    def _plotted(self) -> tuple[Plot, ...]:
        run, game = self._match.run, self._game
        # A turn's first tally tells how the turn before it ended.
        tallies = {self._number(one.turn) - 1: one for one in self._journal.tallies}
        tallies[self._number(run.position.turn)] = tally(run)
        turns = tuple(tallies)
        strengths = (self._strength(side, list(tallies.values())) for side in self._sides)
        plots = [Plot("Strength, as the tutor rates it", turns, tuple(strengths))]
        if score := briefing_for(game.name).score(run.position):
            values = tuple(float(one.score or 0) for one in tallies.values())
            plots.append(Plot(score.title, turns, (Curve(score.title, values),)))
        luck = (curve for side in self._sides for curve in self._odds_and_luck(side, turns))
        return (*plots, Plot("Attacks so far: odds and luck", turns, tuple(luck)))

    def _colour(self, side: str) -> int:
        return self._game.sides_by_colour.index(side) + 1

    def _strength(self, side: str, tallies: Sequence[Tally]) -> Curve:
        place = self._game.sides.index(side)
        return Curve(side, tuple(float(one.strengths[place]) for one in tallies), self._colour(side))

    def _throws(self, side: str) -> list[Throw]:
        return [throw for throw in self._journal.throws if throw.side == side]

    def _odds_and_luck(self, side: str, turns: Sequence[int]) -> tuple[Curve, Curve]:
        so_far = [[throw for throw in self._throws(side) if self._number(throw.turn) <= turn] for turn in turns]
        odds = tuple(sum(throw.expected for throw in throws) / 100 for throws in so_far)
        luck = tuple(sum(throw.got - throw.expected for throw in throws) / 100 for throws in so_far)
        return Curve(f"{side} odds", odds, self._colour(side)), Curve(f"{side} luck", luck, self._colour(side), True)

    def _luck_in_words(self) -> tuple[str, ...]:
        lines = []
        for side in self._sides:
            if throws := self._throws(side):
                odds, got = sum(throw.expected for throw in throws), sum(throw.got for throw in throws)
                lines.append(
                    f"**{side}**, {counted(len(throws), 'attack')}: the odds chosen were worth {_signed(odds)}, "
                    f"and the dice made a difference of {_signed(got - odds)}."
                )
        if not lines:
            return ("No attack has been rolled for yet.",)
        return (*lines, "An attack counts from −1, a disaster, to +1, a rout.")

    def screen(self) -> Screen:
        groups = self._by_rule()
        rows = [
            Row(tuple(self._slip_button(group, number) for number in numbers), heading)
            for group, (heading, numbers) in enumerate(groups.items())
        ]
        prompt = "No illegal tries, and no warnings from the coach."
        footer: tuple[Button, ...] = ()
        if groups:
            prompt = f"You slipped on {counted(len(groups), 'rule')}. Open a try to see where it happened."
            page = f"{self._game.name}/review.ipynb"
            footer = (Button("practise", "Practise these rules", lambda: None, page=page),)
        feedback, position = self._feedback, self._position
        if feedback == Feedback():
            secret = ("The other side's figures are held back until the game is over.",) if self._secret else ()
            feedback = Feedback(headline="Odds and luck", lines=(*self._luck_in_words(), *secret))
        marks = feedback.marks
        named = (unit.hex for unit in position.named(marks.halos))
        ends = (hex_ for line in marks.lines for hex_ in line.hexes)
        return Screen(
            position=position,
            marks=marks,
            kind="Debrief",
            title=self._match.scenario.title,
            moment=self._match.moment(position),
            prompt=prompt,
            rows=tuple(rows),
            feedback=feedback,
            footer=footer,
            standing=standing_of(self._match.run.position, self._match.viewer),
            plots=self._plots,
            filling=True,
            sight=(*ends, *(hex_ for hex_, _ in marks.tints), *named),
        )
