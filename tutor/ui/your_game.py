"""The page on which an owner puts in a game's printed components. The browser keeps them; the server keeps nothing."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from html import escape
from typing import Any

from tutor import games
from tutor.engine.words import counted
from tutor.files.components import Components, forms_of, template, write_components
from tutor.files.declared import readings_of
from tutor.files.forms import ReadingForm
from tutor.files.map_form import MapForm
from tutor.teaching import owner
from tutor.teaching.controllers.components import ComponentsController
from tutor.teaching.controllers.screen import Button, Control, Row, Setting, Upload
from tutor.teaching.drills import blank_position, game_called
from tutor.teaching.sandbox.stock import first_game, game_choices
from tutor.ui import markup
from tutor.ui.forms import FormsPage, image
from tutor.ui.owned import stored_components

_SKELETON = """
<div data-region="tabs"></div><div data-region="body"></div>
<div role="status" class="tutor-said" data-region="status"></div><div data-region="files"></div>
"""
_TYPE = (
    "Ours are in grey: type over as many as you like. <b>Enter</b> goes to the next cell, and an emptied cell goes "
    "back to ours. You can paste a block from a spreadsheet."
)
_MAP = (
    "Download a template and fill in the {0}s that differ. Or, in the sandbox, start from this map under <b>File</b>, "
    "paint it, and upload the file that it gives you here."
)


class YourGame(FormsPage):
    def __init__(self, game: str | None = None) -> None:
        self.controller = ComponentsController(
            games.game_named(game_called(game)) if game else first_game(), self._keep
        )
        self._chosen = bool(game)
        """Until a game is chosen, the page turns to one that the owner has already begun."""
        self._map: tuple[object, str] = (None, "")
        super().__init__(_SKELETON)

    def _keep(self, components: Components) -> None:
        game, text = components.game.name, write_components(components)
        owner.adopt({**owner.adopted(), game: text})
        self.panel.send({"components": {"game": game, "text": text}})

    def heard(self, event: dict[str, Any]) -> None:
        if "components" in event and (stored := stored_components(event)) != owner.adopted():
            owner.adopt(stored)
            shown, theirs = self.controller.components.game, [name for name in stored if name in games.names()]
            elsewhere = theirs and shown.name not in theirs and not self._chosen
            self.controller.open(games.game_named(theirs[0]) if elsewhere else shown, self.controller.sheet)
        elif "unkept" in event:
            self.controller.refuse(
                "Its storage is off or full. Download your work.", "This browser is not keeping them"
            )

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
                form.title + f" ({components.count(name)})" * bool(components.count(name)),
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
        painted = ",.yaml,.yml" * isinstance(controller.form, MapForm)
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

    def _grid(self) -> str:
        controller, form = self.controller, self.controller.form
        entries = controller.components.entries(controller.sheet)

        def cell(row: str, column: str) -> str:
            if (ours := form.ours(row, column)) is None:
                return "<td></td>"
            refused = controller.refused.get((controller.sheet, row, column))
            value = refused[0] if refused else entries.get(row, {}).get(column, "")
            return (
                f'<td><input type="text" data-setting data-key="{escape(f"{controller.sheet} {row} {column}")}" '
                f'aria-label="{escape(f"{row}, {column}")}" placeholder="{escape(ours or " ")}" value="{escape(value)}" '
                f'style="--letters:{max(len(ours), 4)}" size="4" autocomplete="off" autocapitalize="off"'
                f"{' aria-invalid=true' * bool(refused)}></td>"
            )

        head = "".join(f'<th scope="col">{escape(name)}</th>' for name in (form.corner, *form.columns))
        body = "".join(
            f'<tr><th scope="row">{escape(row)}</th>{"".join(cell(row, column) for column in form.columns)}'
            f"{markup.tag('td', 'tutor-remark', escape(form.about(row)))}</tr>"
            for row in form.rows(entries)
        )
        table = f'<table class="tutor-grid"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
        return f'<p>{_TYPE}</p>{markup.rows(self._ends())}<div class="tutor-scrolled">{table}</div>'

    def _readings(self) -> str:
        game = self.controller.components.game.name
        lines = (
            markup.tag("div", "tutor-reading", markup.rule_button(game, rule) + "".join(map(markup.control, buttons)))
            for rule, *buttons in self._switches()
        )
        return f"<p>Where the rulebook can be read two ways, choose how your table plays. Ours is on the left.</p>{''.join(lines)}"

    def _picture(self, form: MapForm) -> str:
        from tutor.ui.drawing import picture

        entries = self.controller.components.entries(form.name)
        if self._map[0] != (form, entries):
            blank = blank_position(form.game.name).but(board=form.board(entries))
            self._map = ((form, entries), image(picture(form.game.prepare(blank)), "The map in use"))
        count = f" You have entered {counted(len(entries), form.corner)}." * bool(entries)
        return f'<p>{_MAP.format(form.corner)}{count}</p><div class="tutor-own-map">{self._map[1]}</div>'

    def regions(self) -> Mapping[str, str]:
        controller, tabs = self.controller, markup.rows(self._tabs())
        if not controller.sheet:
            return {"tabs": tabs, "body": "<p>This game has nothing to put in.</p>", "status": "", "files": ""}
        if isinstance(controller.form, MapForm):
            body = self._picture(controller.form)
        else:
            body = self._readings() if isinstance(controller.form, ReadingForm) else self._grid()
        status = "".join(markup.feedback(said, controller.components.game.name) for said in controller.feedback())
        return {"tabs": tabs, "body": body, "status": status, "files": markup.rows(self._files())}
