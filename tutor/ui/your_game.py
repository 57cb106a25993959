"""The page on which an owner puts in a game's printed components. The browser keeps them; the server keeps nothing."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from markupsafe import Markup

from tutor import games
from tutor.engine.words import counted
from tutor.files.components import Components, forms_of, parse_components, template, write_components
from tutor.files.declared import readings_of
from tutor.files.faults import BadInput
from tutor.files.forms import ReadingForm
from tutor.files.map_form import MapForm
from tutor.teaching import owner
from tutor.teaching.controllers.components import ComponentsController
from tutor.teaching.controllers.controller import Download, Work
from tutor.teaching.controllers.screen import Button, Control, Row, Setting, Upload
from tutor.teaching.drills import blank_position, game_called
from tutor.teaching.sandbox.stock import first_game, game_choices
from tutor.ui import markup
from tutor.ui.forms import FormsPage
from tutor.ui.html import NOTHING, element, image, joined, tag
from tutor.ui.messages import Claim, FromPage, Greeting, Keep, NewComponents, claim_on

_SKELETON = Markup("""
<div data-region="tabs"></div><div data-region="body"></div>
<div role="status" class="tutor-said" data-region="status"></div><div data-region="files"></div>
""")
_TYPE = Markup(
    "Ours are in grey: type over as many as you like. <b>Enter</b> goes to the next cell, and an emptied cell goes "
    "back to ours. You can paste a block from a spreadsheet."
)
_MAP = Markup(
    "Download a template and fill in the {0}s that differ. Or, in the sandbox, start from this map under <b>File</b>, "
    "paint it, and upload the file that it gives you here."
)
_MOST_UNDONE_AFTER_RELOAD = 10


class YourGame(FormsPage):
    def __init__(self, game: str | None = None) -> None:
        self.controller = ComponentsController(
            games.game_named(game_called(game)) if game else first_game(), self._keep
        )
        self._chosen = bool(game)
        """Until a game is chosen, the page turns to one that the owner has already begun."""
        self._map: tuple[object, Markup] = (None, NOTHING)
        self._claims: dict[str, Claim] = {}
        super().__init__(_SKELETON, name=f"your game {game or ''}", followsComponents=True)

    def _keep(self, components: Components, another: bool) -> None:
        game, text = components.game, write_components(components)
        owner.adopt({**owner.adopted(), game.name: text})
        if another or game.name not in self._claims:
            self._claims[game.name] = claim_on(None)
        summary = counted(sum(map(components.count, components.sheets)), "value")
        work = Work("components", game.title, summary, Download(f"{game.name}-components.json", text))
        self.panel.tell(Keep(f"components {game.name}", None, work, self._claims[game.name]))

    def heard(self, message: FromPage) -> None:
        if not isinstance(message, Greeting | NewComponents):
            return
        self._claims = {game: claim_on(item) for game, item in message.components.items()}
        stored = {game: item.text for game, item in message.components.items()}
        if stored != owner.adopted() or isinstance(message, Greeting):
            owner.adopt(stored)
            shown, theirs = self.controller.components.game, [name for name in stored if name in games.names()]
            elsewhere = theirs and shown.name not in theirs and not self._chosen
            self.controller.open(games.game_named(theirs[0]) if elsewhere else shown, self.controller.sheet)

    def memento(self) -> Any:
        controller = self.controller
        versions = [*controller.past[-_MOST_UNDONE_AFTER_RELOAD:], controller.components]
        return {
            "game": controller.components.game.name,
            "sheet": controller.sheet,
            "versions": [write_components(components) for components in versions],
            "refused": [[*cell, *typed] for cell, typed in controller.refused.items()],
        }

    def resume(self, memento: Any) -> None:
        if memento is None:
            return
        controller, game, self._chosen = self.controller, games.game_named(memento["game"]), True
        controller.open(game, memento["sheet"])
        *past, last = memento["versions"]
        if last == write_components(controller.components):  # Or else Undo would take back another tab's work.
            controller.refused = {
                (sheet, row, column): (text, why) for sheet, row, column, text, why in memento["refused"]
            }
            with suppress(BadInput):
                controller.past = [parse_components(text, "", game) for text in past]

    def _choose(self, game: str) -> None:
        self._chosen = True
        self.controller.open(games.game_named(game))

    def _download(self, suffix: str) -> None:
        controller = self.controller
        if suffix == ".json":
            name, content = (
                controller.components.game.name,
                (controller.unread or write_components(controller.components)).encode(),
            )
            self.hand_over(f"{name}-components.json", content)
        else:
            self.hand_over(controller.sheet + suffix, template(controller.components, controller.sheet, suffix))

    def _tabs(self) -> list[Row]:
        controller, components = self.controller, self.controller.components
        tabs = (
            Button(
                f"sheet {name}",
                f"{form.title} ({components.count(name)})" if components.count(name) else form.title,
                partial(controller.turn_to, name),
                "tab",
                on=name == controller.sheet,
            )
            for name, form in forms_of(components.game).items()
        )
        return [Row((Setting("game", "Game", self._choose, components.game.name, game_choices()),)), Row(tuple(tabs))]

    def _ends(self) -> list[Row]:
        controller = self.controller
        if not controller.form.rolled:
            return []
        rows = controller.form.rows(controller.components.entries(controller.sheet))
        ends = (("first", f"First {controller.form.corner}", 0), ("last", "Last", -1))
        return [
            Row(
                tuple(
                    Setting(key, label, partial(controller.set_end, n), rows[n], width="short")
                    for key, label, n in ends
                )
            )
        ]

    def _files(self) -> list[Row]:
        controller = self.controller
        painted = ",.yaml,.yml" if isinstance(controller.form, MapForm) else ""
        sheet = (
            Button("xlsx", "Download xlsx", partial(self._download, ".xlsx")),
            Button("csv", "Download CSV", partial(self._download, ".csv")),
            Upload("upload", "Upload", controller.upload, f".csv,.tsv,.txt,.xlsx{painted}"),
            Button(
                "clear",
                "Back to ours",
                controller.clear,
                "quiet",
                enabled=controller.sheet in controller.components.sheets,
            ),
            Button("undo", "Undo", controller.undo, "quiet", enabled=bool(controller.past)),
        )
        anything = bool(controller.components.sheets or controller.unread)
        whole = (
            Button("json", "Download", partial(self._download, ".json"), enabled=anything),
            Upload("restore", "Open", controller.upload, ".json"),
        )
        return [Row(sheet, "This sheet"), Row(whole, "The whole game, for another browser")]

    def _switches(self) -> Iterator[tuple[str, Button, Button]]:
        for name, reading in readings_of(self.controller.components.game).items():
            on, enter = (
                name in self.controller.components.entries("readings"),
                partial(self.controller.enter, name, "use"),
            )
            yield (
                reading.rule,
                Button(f"ours {name}", reading.ours, partial(enter, ""), "option", on=not on),
                Button(f"other {name}", reading.overlay.title, partial(enter, "yes"), "option", on=on),
            )

    def controls(self) -> Iterable[Control]:
        controller = self.controller
        yield from (c for row in self._tabs() for c in row.controls)
        if not controller.sheet:
            return
        yield from (c for row in (*self._ends(), *self._files()) for c in row.controls)
        if isinstance(controller.form, ReadingForm):
            yield from (button for _, *buttons in self._switches() for button in buttons)
        elif not isinstance(controller.form, MapForm):
            for row in controller.form.rows(controller.components.entries(controller.sheet)):
                for column in controller.form.columns:
                    yield Setting(f"{controller.sheet} {row} {column}", "", partial(controller.enter, row, column))

    def _cell(self, row: str, column: str, value: str) -> Markup:
        controller = self.controller
        ours = controller.form.ours(row, column)
        if ours is None:
            return element("td")
        refused = controller.refused.get((controller.sheet, row, column))
        box = element(
            "input",
            type="text",
            data_setting=True,
            data_key=f"{controller.sheet} {row} {column}",
            aria_label=f"{row}, {column}",
            placeholder=ours or " ",
            value=refused[0] if refused else value,
            style=f"--letters:{max(len(ours), 4)}",
            size=4,
            autocomplete="off",
            autocapitalize="off",
            aria_invalid="true" if refused else None,
        )
        return element("td", box)

    def _grid(self) -> Markup:
        form, entries = self.controller.form, self.controller.components.entries(self.controller.sheet)
        head = element("tr", *(element("th", name, scope="col") for name in (form.corner, *form.columns)))
        body = []
        for row in form.rows(entries):
            cells = (self._cell(row, column, entries.get(row, {}).get(column, "")) for column in form.columns)
            remark = tag("td", "tutor-remark", form.about(row))
            body.append(element("tr", element("th", row, scope="row"), *cells, remark))
        table = tag("table", "tutor-grid", element("thead", head), element("tbody", *body))
        return element("p", _TYPE) + markup.rows(self._ends()) + tag("div", "tutor-scrolled", table)

    def _readings(self) -> Markup:
        game = self.controller.components.game.name
        lines = (
            tag("div", "tutor-reading", markup.rule_button(game, rule), *map(markup.control, buttons))
            for rule, *buttons in self._switches()
        )
        how = "Where the rulebook can be read two ways, choose how your table plays. Ours is on the left."
        return element("p", how) + joined(lines)

    def _picture(self, form: MapForm) -> Markup:
        from tutor.ui.drawing import picture

        entries = self.controller.components.entries(form.name)
        if self._map[0] != (form, entries):
            blank = blank_position(form.game.name).but(board=form.board(entries))
            self._map = ((form, entries), image(picture(form.game.prepare(blank)), "The map in use"))
        count = f" You have entered {counted(len(entries), form.corner)}." if entries else ""
        return element("p", _MAP.format(form.corner), count) + tag("div", "tutor-own-map", self._map[1])

    def regions(self) -> Mapping[str, str]:
        controller, tabs = self.controller, markup.rows(self._tabs())
        if not controller.sheet:
            return {"tabs": tabs, "body": element("p", "This game has nothing to put in."), "status": "", "files": ""}
        if isinstance(controller.form, MapForm):
            body = self._picture(controller.form)
        else:
            body = self._readings() if isinstance(controller.form, ReadingForm) else self._grid()
        status = joined(markup.feedback(said, controller.components.game.name) for said in controller.feedback())
        return {"tabs": tabs, "body": body, "status": status, "files": markup.rows(self._files())}
