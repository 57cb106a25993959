"""The battle calculator's page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from tutor.engine.calculator import Field, Number, OneOf, Throw, Tick, Verdict, Worked
from tutor.engine.house_rules import HouseRule, named_with
from tutor.engine.position import AnyPosition
from tutor.engine.words import counted, listed
from tutor.engine.worksheet import Worksheet
from tutor.files.faults import BadInput
from tutor.teaching import owner
from tutor.teaching.calculating import (
    Calculation,
    Group,
    can_be_thrown,
    reasons_without_map,
    sheet_without_map,
    without_map,
)
from tutor.teaching.controllers.screen import Button, Control, Entryfield, Feedback
from tutor.teaching.drills import blank_position, game_called
from tutor.teaching.house_drills import in_force
from tutor.ui import sheets
from tutor.ui.html import NOTHING, element, joined, tag
from tutor.ui.markup import caveat, control, feedback, lesson_link, prose
from tutor.ui.messages import Alert, FromPage, Greeting, NewComponents
from tutor.ui.page import Page
from tutor.ui.table import TablePanel, declared_for_the_table

_SKELETON = Markup(
    '<div class="tutor-calculator"><div data-region="opening"></div><div class="tutor-forces" data-region="form"></div>'
    '<div class="tutor-running" data-region="totals"></div><div data-region="chances"></div>'
    '<div data-region="dice"></div><div role="status" data-region="result"></div><div data-region="outcome"></div></div>'
)
_MOST_LETTERS = 40


class CalculatorPage(Page):
    panel_type = TablePanel

    def __init__(self, game: str, house: Sequence[HouseRule] = ()) -> None:
        self._game, self._house = game_called(game), house
        self._now = Calculation(declared_for_the_table(self._game, "CALCULATOR"), self._table())
        self._faces, self._cleared = "", None
        super().__init__(
            _SKELETON, self._game, name=named_with(f"calculator {self._game}", house), followsComponents=True
        )

    def _table(self) -> AnyPosition:
        blank = blank_position(self._game)
        components = owner.components_of(blank.game)
        table = components.on(blank) if components else blank
        return table.under(*self._house) if self._house else table

    def heard(self, message: FromPage) -> None:
        if isinstance(message, Greeting | NewComponents):
            owner.adopt({name: item.text for name, item in message.components.items()})
            try:
                self._now.table = self._table()
            except BadInput as error:
                self._now.table = blank_position(self._game).under(*self._house)
                self.panel.tell(Alert(f"{error}. Ours are in use instead."))
            self._now.return_to(self._now.place())

    def memento(self) -> Any:
        return self._now.place()

    def resume(self, memento: Any) -> None:
        self._now.return_to(memento or {"texts": {}, "further": {}, "rolls": []})

    def _enter(self, key: str, text: str) -> None:
        self._faces, self._cleared = "", None
        self._now.enter(key, text)

    def _field_controls(self, group: Group, field: Field) -> list[Control]:
        key = group.key(field.key)
        enter = partial(self._enter, key)
        if isinstance(field, Number):
            return [Entryfield(key, field.label, enter, self._now.texts.get(key, ""), submit="")]
        value = self._now.value(group, field)
        if isinstance(field, Tick):
            return [Button(key, field.label, partial(enter, "" if value else "yes"), "chip", on=value)]
        return [
            Button(f"{key} {name}".strip(), label, partial(enter, name), "option", on=name == value)
            for name, label in field.choices.items()
        ]

    def _group_buttons(self, group: Group) -> Iterator[Button]:
        if group.number:
            yield Button(group.key("remove"), "Remove this group", partial(self._now.remove_group, group), "quiet")
        elif self._now.can_add(group.section):
            yield Button(group.key("add"), "Add a group", partial(self._now.add_group, group.section))

    def _type_faces(self, throw: Throw, text: str) -> None:
        self._faces = text[:_MOST_LETTERS]
        digits = _digits(self._faces)
        if len(digits) == throw.dice and can_be_thrown(throw, int(digits)):
            self._faces = ""
            self._now.take(int(digits))

    def _dice_controls(self, throw: Throw) -> list[Control]:
        turn = len(self._now.rolls)
        if throw.every_face:
            label = f"{throw.label}: type {counted(throw.dice, 'number')} from 1 to 6"
            return [Entryfield("faces", label, partial(self._type_faces, throw), self._faces, submit="")]
        totals = range(throw.dice, 6 * throw.dice + 1)
        return [Button(f"die {turn} {total}", str(total), partial(self._now.take, total), "die") for total in totals]

    def _clear(self) -> None:
        self._cleared = self._now.place()
        self._now.clear()

    def _undo_clearing(self) -> None:
        self._now.return_to(self._cleared)
        self._cleared = None

    def _actions(self) -> Iterator[Button]:
        stage = self._now.stage
        if isinstance(stage, Throw):
            yield Button("roll", "Roll", self._now.roll, "primary")
        if self._cleared:
            yield Button("undo", "Bring back the last battle", self._undo_clearing, "quiet")
        elif self._now.texts:
            yield Button("clear", "Next battle", self._clear, "primary" if isinstance(stage, Verdict) else "quiet")
        if self._now.rolls:
            yield Button("unroll", "Other dice", self._now.rolls.clear, "quiet")

    def controls(self) -> Iterable[Control]:
        for group in (self._now.opening, *self._now.groups):
            for field in group.fields:
                yield from self._field_controls(group, field)
            yield from self._group_buttons(group)
        if isinstance(stage := self._now.stage, Throw):
            yield from self._dice_controls(stage)
        yield from self._actions()

    def _fields(self, group: Group, fields: Iterable[Field]) -> Markup:
        """Numbers first, then ticks, then choices."""
        numbers, ticks, choices = [], [], []
        for field in fields:
            controls = self._field_controls(group, field)
            if isinstance(field, OneOf):
                options = (tag("span", "tutor-label", field.label), *map(control, controls))
                name = field.label or "Kind of battle"
                choices.append(element("div", *options, class_="tutor-one-of", role="group", aria_label=name))
            elif isinstance(box := controls[0], Entryfield):
                numbers.append(_number_box(box, invalid=box.key in self._now.unreadable))
            else:
                ticks.append(control(controls[0]))
        return tag("div", "tutor-numbers", *numbers) + tag("div", "tutor-ticks", *ticks) + joined(choices)

    def _group(self, group: Group) -> Markup:
        usual = self._fields(group, (field for field in group.fields if not field.rare))
        rare = [field for field in group.fields if field.rare]
        more, buttons = self._fields(group, rare), joined(map(control, self._group_buttons(group)))
        if not group.number:
            more, buttons = more + tag("p", "tutor-label", prose(group.section.note, self._game)) + buttons, NOTHING
        if more:
            in_use = sum(bool(self._now.texts.get(group.key(field.key))) for field in rare)
            more = element("details", element("summary", f"More: {in_use} in use" if in_use else "More"), more)
        return element("fieldset", element("legend", group.title), usual, more, buttons, data_item=group.key("group"))

    def _dice(self, stage: Throw | Verdict | None) -> Markup:
        entry = NOTHING
        if isinstance(stage, Throw):
            controls = self._dice_controls(stage)
            if isinstance(box := controls[0], Entryfield):
                entry = tag("div", "tutor-numbers", _number_box(box, invalid=len(_digits(box.value)) >= stage.dice))
            else:
                faces = element(
                    "div", *map(control, controls), class_="tutor-row", role="group", aria_label=stage.label
                )
                entry = tag("p", "tutor-label", f"{stage.label}: tap what you rolled, or roll here.") + faces
        return entry if isinstance(stage, Verdict) else entry + self._action_row()

    def _action_row(self) -> Markup:
        return tag("div", "tutor-row tutor-actions", *map(control, self._actions()))

    def _result(self, worked: Worked | None, stage: Throw | Verdict | None) -> Markup:
        if self._now.unreadable:
            return feedback(Feedback("warning", "Check the numbers", tuple(self._now.unreadable.values())), self._game)
        if worked is None:
            return tag("p", "tutor-label", f"Still to enter: {listed(self._now.missing)}.")
        if not isinstance(stage, Verdict):
            reasons = reasons_without_map(worked.reasons, worked.hex_names)
            barred = any(reason.fault for reason in reasons)
            said = Feedback("warning", "This cannot be fought", (), reasons) if barred else Feedback(reasons=reasons)
            return feedback(said, self._game)
        said = Feedback("info", stage.headline, (), reasons_without_map(stage.reasons, worked.hex_names))
        steps = (element("li", prose(without_map(step, worked.hex_names), self._game)) for step in stage.steps)
        return tag("div", "tutor-verdict", feedback(said, self._game), element("ol", *steps)) + self._action_row()

    def regions(self) -> Mapping[str, str]:
        now = self._now
        worked, stage, sheet, working = now.worked, now.stage, None, NOTHING
        if worked and worked.sheet:
            final = stage.sheet if isinstance(stage, Verdict) else None
            sheet = sheet_without_map(final or worked.sheet, worked.hex_names)
            working = tag("div", "tutor-workings", sheets.sums(sheet, self._game)) + _chart(sheet, worked.position)
        return {
            "opening": tag("p", "tutor-label", in_force(self._house)) + self._fields(now.opening, now.opening.fields),
            "form": joined(map(self._group, now.groups)),
            "totals": sheets.totals(sheet),
            "chances": _chances(worked.sheet if worked else None),
            "dice": self._dice(stage),
            "result": self._result(worked, stage),
            "outcome": working,
        }


def _digits(text: str) -> str:
    return "".join(letter for letter in text if letter in "0123456789")


def _number_box(box: Entryfield, invalid: bool) -> Markup:
    """A telephone's keypad has a + key, which a phone's other number pads lack."""
    field = element(
        "input",
        type="text",
        inputmode="tel",
        autocomplete="off",
        data_key=box.key,
        data_live=True,
        value=box.value,
        aria_invalid="true" if invalid else None,
    )
    return element("label", element("span", box.label), field)


def _chances(sheet: Worksheet | None) -> Markup:
    if not (sheet and sheet.chances):
        return NOTHING
    exact = all(chance.denominator <= 36 for chance in sheet.chances.values())
    rows = []
    for name, chance in sheet.chances.items():
        share = f"{chance.numerator} in {chance.denominator}" if exact else f"{float(chance):.1%}"
        bar = element("span", element("i", style=f"width:{float(chance):.0%}"))
        rows += [element("b", name), bar, element("span", share)]
    title = tag("p", "tutor-label", sheet.chances_title, caveat(sheet.caveat))
    if sheet.caveat == "stand-in":
        title += tag(
            "p",
            "tutor-label",
            "This is our table. Put in yours under ",
            lesson_link("your-game.ipynb", "Your game"),
            ".",
        )
    return title + tag("div", "tutor-odds", *rows)


def _chart(sheet: Worksheet, position: AnyPosition) -> Markup:
    if not sheet.chart:
        return NOTHING
    return sheets.chart_table(position, position.charts[sheet.chart], sheet.column, sheet.rows, sheet.line)
