"""Builds the answer to a choice out of clicks on counters, hexes and buttons."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition, ids
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.sketches import haloed, tinted
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.teaching.controllers.controller import about_hex, about_unit, refusal, toggled
from tutor.teaching.controllers.mementos import restored_pick, stored_pick
from tutor.teaching.controllers.numbers import not_a_number, whole_number
from tutor.teaching.controllers.screen import Button, Control, Entryfield, Feedback, Row

_MOST_CHIPS = 30
_MOST_READY = 12


class Draft:
    """`position` is the choice's as its side may see it. `say` shows feedback; `submit` tries a finished pick.

    `verb` names the offer to start on, and `last` is the pick that was played before this choice.
    """

    def __init__(
        self,
        choice: Choice,
        position: AnyPosition,
        submit: Callable[[Pick], object],
        say: Callable[[Feedback], object],
        verb: str = "",
        last: Pick | None = None,
    ) -> None:
        self.choice, self.position, self._submit, self._say = choice, position, submit, say
        self._last = last
        self._modes = [offer for offer in choice.offers if not offer.is_button]
        self.offer: Offer | None = None
        self.pick = Pick("")
        self._before: tuple[str, ...] = ()
        """The counters that were picked until a click on a friend elsewhere, who may have been the destination."""
        self._by_hand = False
        """The reader picked these counters. Otherwise the offer came with them, as with those that moved last."""
        self._mistyped = ""
        """What the number box holds while that is no possible number. Nothing is sent until it is put right."""
        if self._modes:
            self._begin(max(self._modes, key=lambda offer: (offer.verb == verb, bool(offer.units))))

    def _begin(self, offer: Offer) -> None:
        self.offer, self.pick, self._before = offer, Pick(offer.verb, ids(self.position.named(offer.picked))), ()
        self._by_hand, self._mistyped = False, ""

    def memento(self) -> dict[str, Any]:
        return {
            "pick": stored_pick(self.pick),
            "before": list(self._before),
            "by hand": self._by_hand,
            "mistyped": self._mistyped,
        }

    def resume(self, memento: Mapping[str, Any]) -> None:
        pick, before = restored_pick(memento["pick"]), tuple(memento["before"])
        offer = next((offer for offer in self._modes if offer.verb == pick.verb), None)
        units_there = all(id_ in self.position.units for id_ in pick.units + before)
        if offer and units_there and all(hex_ in self.position.board for hex_ in pick.hexes):
            self.offer, self.pick, self._before = offer, pick, before
            self._by_hand, self._mistyped = bool(memento["by hand"]), str(memento["mistyped"])

    def _switch(self, offer: Offer) -> None:
        self._begin(offer)
        self._say(Feedback())

    def click_unit(self, id_: str) -> None:
        offer, unit = self.offer, self.position.units[id_]
        if offer is None:
            self._say(about_unit(self.position, id_))
            return
        enemy = bool(self.choice.side) and unit.side != self.choice.side
        aimed = offer.shape != "none" and enemy and (offer.shape != "path" or bool(self.pick.units))
        if aimed or offer.group in ("none", "fixed"):
            self.click_hex(unit.hex, at_enemy=aimed)
            return
        if id_ not in self.choice.position.units:  # face down, so known by a made-up name
            self._say(about_unit(self.position, id_))
            return
        picked = self.position.named(self.pick.units)
        joins = offer.group == "any" or (offer.group == "stack" and bool(picked) and picked[0].hex == unit.hex)
        if offer.group == "stack" and self.pick.units == offer.picked and id_ not in offer.picked:
            joins = False
        elsewhere = offer.shape == "path" and bool(picked) and picked[0].hex != unit.hex
        self._pick_units(toggled(self.pick.units, id_) if joins else (id_,), ids(picked) if elsewhere else ())

    def _pick_units(self, units: tuple[str, ...], instead_of: tuple[str, ...] = ()) -> None:
        assert self.offer
        aims = (self.offer.aim(id_) for id_ in units if id_ not in self.pick.units)
        bound = tuple(filter(None, aims))
        hexes = () if self.offer.shape == "path" else bound[:1] or self.pick.hexes
        self.pick = replace(self.pick, units=units, hexes=hexes)
        self._before, self._by_hand = instead_of, True
        lines = [line for id_ in units[-3:] for line in about_unit(self.position, id_).lines]
        if idle := [id_ for id_ in units if id_ not in self.offer.units]:
            lines.append(f"{listed(idle)} cannot take part just now. Try it, and you will be told why.")
        if instead_of:
            lines.insert(
                0, f"Now picked: {listed(units)}. If you meant {listed(instead_of)} to go there, press **Send**."
            )
        self._review(Feedback(lines=tuple(lines)))

    def _send(self, pick: Pick) -> None:
        if self._mistyped:
            self._review(Feedback())
        else:
            self._submit(self._aimed(pick))

    def _aimed(self, pick: Pick) -> Pick:
        """Where the map marks only one hex for these counters, it need not be clicked."""
        assert self.offer
        if pick.hexes or self.offer.shape not in ("hex", "hexes"):
            return pick
        marked = tuple({hex_ for hex_, _ in self.offer.guide(pick).tints})
        aimed = replace(pick, hexes=marked)
        return aimed if len(marked) == 1 and self.choice.check(aimed).value else pick

    def _review(self, otherwise: Feedback) -> None:
        """Says at once what is wrong with a pick that waits for its button."""
        assert self.offer
        if self._mistyped:
            otherwise = not_a_number(self._mistyped, self.offer.number_label, self.offer.most)
        elif self._waits and self.pick.units and (self.pick.hexes or self.offer.shape == "none"):
            ruling = self.choice.check(self.pick)
            if not ruling.value:
                otherwise = replace(refusal(ruling.reasons, "Not as it stands"), tone="warning")
        self._say(otherwise)

    @property
    def _waits(self) -> bool:
        """Is the pick sent by a button, rather than by its last click on the map?"""
        assert self.offer
        if self.offer.shape == "hex":
            return self.offer.group == "any" or self.offer.most > 0
        return self.offer.shape in ("none", "hexes")

    def click_hex(self, hex_: Hex, at_enemy: bool = False) -> None:
        """A click `at_enemy` aims at the hex, even if it also holds counters that could be picked."""
        offer, pick = self.offer, self.pick
        own = ids(unit for unit in self.position.at(hex_) if offer and unit.id in offer.units)
        if offer is None or (offer.shape == "none" and not own):
            self._say(about_hex(self.position, hex_))
        elif not at_enemy and (inside := tuple(id_ for id_ in own if offer.aim(id_) == hex_)):
            self.pick = replace(pick, hexes=(hex_,))
            self._pick_units(tuple(dict.fromkeys(pick.units + inside)))
        elif own and offer.group == "any" and not at_enemy:
            everyone = set(own) <= set(pick.units)
            self._pick_units(tuple(u for u in pick.units if u not in own) + (() if everyone else own))
        elif offer.group in ("one", "stack") and (not pick.units or offer.shape == "none"):
            if own:
                self._pick_units(own if offer.group == "stack" else own[-1:])
            else:
                self._say(about_hex(self.position, hex_))
        elif not at_enemy and (friends := self._friends_meant(offer, hex_)):
            self._pick_units(friends, instead_of=pick.units)
        elif offer.shape == "path":
            self._extend(offer, hex_)
        elif offer.shape == "hexside" and pick.hexes and hex_ in self.position.board.neighbours[pick.hexes[0]]:
            self.pick = replace(pick, hexes=())
            self._send(replace(pick, hexes=(*pick.hexes, hex_)))
        elif offer.shape == "hex" and not self._waits:
            self._send(replace(pick, hexes=(hex_,)))
        else:
            self.pick = replace(pick, hexes=toggled(pick.hexes, hex_) if offer.shape == "hexes" else (hex_,))
            self._review(replace(about_hex(self.position, hex_), marks=Marks()))

    def _friends_meant(self, offer: Offer, hex_: Hex) -> tuple[str, ...]:
        """The friends that a click on their hex picks, since the reader has not chosen anyone to send there."""
        picked = self.position.named(self.pick.units)
        if offer.shape != "path" or offer.group not in ("one", "stack") or self._by_hand or self.pick.hexes:
            return ()
        if not picked or picked[0].hex == hex_:
            return ()
        friends = ids(unit for unit in self.position.at(hex_) if unit.side == picked[0].side)
        meant = tuple(id_ for id_ in friends if id_ in offer.units)
        if not meant and self._last and self._last.verb == offer.verb:
            meant = friends
        return meant if offer.group == "stack" else meant[-1:]

    def _extend(self, offer: Offer, hex_: Hex) -> None:
        pick = self.pick
        start = self.position.units[pick.units[0]].hex if pick.units else hex_
        if hex_ == start and offer.group == "stack":
            self._pick_units(ids(u for u in self.position.at(hex_) if u.id in offer.units) or pick.units)
            return
        if hex_ == start or hex_ in pick.hexes:
            self.pick = replace(pick, hexes=pick.hexes[: pick.hexes.index(hex_)] if hex_ != start else ())
            self._say(Feedback())
            return
        last = pick.hexes[-1] if pick.hexes else start
        path = offer.route(pick, hex_) if offer.route else pick.hexes + self.position.board.line(last, hex_)
        if len(path) < offer.length:
            self.pick = replace(pick, hexes=path)
            self._say(Feedback(lines=(f"{len(path)} of {offer.length} hexes chosen.",)))
        else:
            self.pick, self._before = replace(pick, hexes=()), ()
            self._send(replace(pick, hexes=path))

    def _join(self, hex_: Hex) -> None:
        self.pick = replace(self.pick, units=self._before)
        self.click_hex(hex_)

    def _set_number(self, text: str) -> None:
        assert self.offer
        number = whole_number(text, self.offer.most)
        if number is None:
            self._mistyped = text.strip()
        else:
            self.pick, self._mistyped = replace(self.pick, number=number), ""
        self._review(Feedback())

    def _ready(self, offer: Offer) -> tuple[str, ...]:
        """The counters to mark as able to act."""
        return offer.units if not self.pick.units and len(offer.units) <= _MOST_READY else ()

    def _tabs(self, modes: list[Offer]) -> tuple[Control, ...]:
        return tuple(
            Button(f"mode {o.verb}", o.label, partial(self._switch, o), "tab", on=o is self.offer) for o in modes
        )

    def marks(self, guides: bool) -> Marks:
        offer, pick = self.offer, self.pick
        if offer is None:
            return self.choice.marks
        ready = haloed(self._ready(offer), "ready")
        guide = offer.guide(pick) if guides or offer.shape != "path" else Marks()
        chosen = tinted(pick.hexes if offer.shape in ("path", "hexside") else (), "picked")
        return ready | self.choice.marks | guide | chosen | haloed(pick.units, "picked")

    def sheet(self) -> Worksheet | None:
        if self._mistyped:
            return None
        return (self.offer.preview(self.pick) if self.offer else None) or self.choice.sheet

    def rows(self, guides: bool = True) -> list[Row]:
        offer, rows = self.offer, []
        actions: list[Control] = []
        if len(self._modes) > 1:
            rows.append(Row(self._tabs(self._modes)))
        if offer:
            if chips := self._chips(offer):
                rows.append(Row(chips))
            if offer.most:
                typed = self._mistyped or str(self.pick.number)
                rows.append(Row((Entryfield("number", offer.number_label, self._set_number, typed, offer.most),)))
            if self._waits:
                actions.append(Button(offer.verb, offer.label, lambda: self._send(self.pick), "primary"))
            if self._before and self.pick.units:
                there = self.position.units[self.pick.units[0]].hex
                actions.append(
                    Button("join", f"Send {listed(self._before)} to {there} instead", partial(self._join, there))
                )
        actions += [self._button(other, guides) for other in self.choice.offers if other.is_button]
        return [*rows, Row(tuple(actions))] if actions else rows

    def _button(self, offer: Offer, guides: bool) -> Button:
        """One that the rules forbid says so. It can still be pressed, to be told why."""
        pick = Pick(offer.verb, offer.picked)
        press = partial(self._submit, pick)
        if guides and not self.choice.check(pick).value:
            label = f"{offer.barred}: why?" if offer.barred else f"{offer.label} (not allowed: why?)"
            return Button(offer.verb, label, press, "quiet")
        return Button(offer.verb, offer.label, press, "primary" if len(self.choice.offers) == 1 else "plain")

    def _chips(self, offer: Offer) -> tuple[Button, ...]:
        """The counters as buttons, for those in a stack or far across the map."""
        picked = self.pick.units
        if offer.group == "stack" and picked:
            near = ids(u for u in self.position.at(self.position.units[picked[0]].hex) if u.id in offer.units)
            names = near if len(near) > 1 else ()
        elif offer.group in ("one", "any"):
            names = offer.units if len(offer.units) <= _MOST_CHIPS else picked
        else:
            return ()

        def press(id_: str) -> None:
            self._pick_units((id_,) if offer.group == "one" else toggled(picked, id_))

        labels = {u.id: self.position.game.legend.face(self.position, u).label for u in self.position.named(names)}
        chips = [Button(f"unit {u}", label, partial(press, u), "chip", on=u in picked) for u, label in labels.items()]
        if len(names) > 1 and offer.group != "one" and offer.shape != "hexes":
            everyone = set(names) <= set(picked)
            label = "None" if everyone else "All"
            chips.append(Button("all", label, partial(self._pick_units, () if everyone else names), "quiet"))
        return tuple(chips)
