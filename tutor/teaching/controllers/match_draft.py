"""A draft for a whole game, with more counters and more kinds of action than a lesson has."""

from collections.abc import Container

from tutor.engine.procedure import Offer
from tutor.teaching.controllers.chores import is_chore
from tutor.teaching.controllers.draft import Draft
from tutor.teaching.controllers.screen import Button, Control, Row, Setting

_MOST_TABS = 4
_TABS_BESIDE_MENU = 2


class MatchDraft(Draft):
    acted: Container[tuple[str, str]] = ()
    """Each verb and counter that has been played in this phase."""

    def _ready(self, offer: Offer) -> tuple[str, ...]:
        halos = self.choice.marks.halos
        fresh = (id_ for id_ in offer.units if halos.get(id_) != "spent" and (offer.verb, id_) not in self.acted)
        return tuple(id_ for id_ in fresh if id_ in self.position.units)

    def _tabs(self, modes: list[Offer]) -> tuple[Control, ...]:
        """The first few, and a menu of the rest."""
        if len(modes) <= _MOST_TABS:
            return super()._tabs(modes)
        rest = {offer.verb: offer for offer in modes[_TABS_BESIDE_MENU:]}
        choices = (("", f"{len(rest)} more…"), *((verb, offer.label) for verb, offer in rest.items()))
        chosen = self.pick.verb if self.pick.verb in rest else ""
        menu = Setting("mode", "or", lambda verb: self._switch(rest.get(verb, modes[0])), chosen, choices, "line")
        return (*super()._tabs(modes[:_TABS_BESIDE_MENU]), menu)

    def _pick_next(self) -> None:
        assert self.offer
        ready = self._ready(self.offer)
        last = max((ready.index(id_) for id_ in self.pick.units if id_ in ready), default=-1)
        self._pick_units((ready[(last + 1) % len(ready)],))

    def rows(self, guides: bool = True) -> list[Row]:
        rows, offer = super().rows(guides), self.offer
        if is_chore(self.choice):
            return rows
        if offer and offer.shape == "path" and offer.group in ("one", "stack") and (ready := self._ready(offer)):
            find = Button("next counter", "Find the next", self._pick_next, "quiet")
            rows.append(Row((find,), f"Yet to act: {len(ready)}, in green corners."))
        return rows
