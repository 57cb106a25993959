"""An owner's components for one game: as a browser keeps them, and as a folder of spreadsheets."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from tutor import games
from tutor.engine.board import Board
from tutor.engine.chart import Chart
from tutor.engine.components import Reading
from tutor.engine.game import Game
from tutor.engine.position import AnyPosition
from tutor.files.boards import shipped_maps
from tutor.files.declared import counter_values, readings_of
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.forms import ChartForm, CounterForm, Entries, Form, ReadingForm, checked
from tutor.files.map_form import MapForm
from tutor.files.scalars import word
from tutor.files.sheets import as_csv
from tutor.files.text import decode, read_bytes

KIND = "wargame-rules-tutor components"
FORMAT = 1
_SPREADSHEETS, _PAINTED = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls"), (".yaml", ".yml")
_UNREAD = (".ods", ".numbers", ".xlsb", ".gsheet")


@cache
def forms_of(game: Game) -> Mapping[str, Form]:
    forms: list[Form] = [ChartForm(game, spec) for spec in game.charts.values()]
    if counter_values(game).names:
        forms.append(CounterForm(game))
    forms += [MapForm(game, name) for name in shipped_maps(game)]
    if readings_of(game):
        forms.append(ReadingForm(game))
    return {form.name: form for form in forms}


@dataclass(frozen=True)
class Components:
    game: Game
    sheets: Mapping[str, Entries] = field(default_factory=dict)
    """By their forms' names; only those with something in them."""

    def entries(self, sheet: str) -> Entries:
        return self.sheets.get(sheet, {})

    def count(self, sheet: str) -> int:
        return sum(map(len, self.entries(sheet).values()))

    def with_sheet(self, sheet: str, entries: Entries) -> "Components":
        form = forms_of(self.game)[sheet]
        blank = not any(entries.values()) and (not form.rolled or form.rows(entries) == form.rows({}))
        others = {name: found for name, found in self.sheets.items() if name != sheet}
        return replace(self, sheets=others if blank else {**others, sheet: entries})

    def with_cell(self, sheet: str, row: str, column: str, text: str) -> "Components":
        """Raises ValueError with the cause. A blank goes back to ours."""
        form, entries = forms_of(self.game)[sheet], self.entries(sheet)
        rows = {name: dict(entries.get(name, {})) for name in form.rows(entries)}
        if row not in rows or column not in form.columns:
            raise ValueError("there is no such cell")
        rows[row].pop(column, None)
        if text.strip() and (value := form.spelled(row, column, text)):
            rows[row][column] = value
        return self.with_sheet(sheet, {name: cells for name, cells in rows.items() if cells or form.rolled})

    def with_file(self, sheet: str, name: str, data: bytes) -> "Components":
        """A spreadsheet takes the sheet's place. A map painted in the sandbox is laid over it."""
        form = forms_of(self.game)[sheet]
        if isinstance(form, MapForm) and name.lower().endswith(_PAINTED):
            return self.with_sheet(sheet, form.painted(data, name, self.entries(sheet)))
        return self.with_sheet(sheet, form.read(data, name))

    def warnings(self) -> list[str]:
        return [text for name, entries in self.sheets.items() for text in forms_of(self.game)[name].warnings(entries)]

    @cached_property
    def charts(self) -> Mapping[str, Chart]:
        forms = (forms_of(self.game)[name] for name in self.sheets)
        return {form.name: form.chart(self.sheets[form.name]) for form in forms if isinstance(form, ChartForm)}

    @cached_property
    def boards(self) -> Mapping[str, Board]:
        """By the names of the shipped maps that they replace."""
        forms = (forms_of(self.game)[name] for name in self.sheets)
        return {form.map: form.board(self.sheets[form.name]) for form in forms if isinstance(form, MapForm)}

    @property
    def readings(self) -> list[Reading]:
        return [reading for name, reading in readings_of(self.game).items() if name in self.entries("readings")]

    def on(self, blank: AnyPosition) -> AnyPosition:
        """An empty table with the owner's charts and readings."""
        return blank.but(charts={**blank.charts, **self.charts}).under(*(reading.overlay for reading in self.readings))


def write_components(components: Components) -> str:
    kept = {"kind": KIND, "format": FORMAT, "game": components.game.name, "sheets": components.sheets}
    return json.dumps(kept, ensure_ascii=False) + "\n"


def parse_components(data: str | bytes, name: str, game: Game | None = None) -> Components:
    def refuse(cause: str) -> BadInput:
        return BadInput([Fault(name, cause)])

    text = decode(data, name)
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict) or found.get("kind") != KIND or type(found.get("format")) is not int:
        raise refuse("it is damaged or cut short" if KIND in text[:200] else "this is not a file of components")
    if found["format"] > FORMAT:
        raise refuse(f"it is in format {found['format']}, later than the format {FORMAT} read here: upgrade the tutor")
    game_name = str(found.get("game"))
    if game_name not in games.names_to_match(game_name) or not isinstance(found.get("sheets"), dict):
        raise refuse("it is damaged, or is for a game that this tutor lacks")
    components = Components(games.game_named(game_name))
    if game not in (None, components.game):
        raise refuse(f"these components are for {components.game.title}")
    for sheet, entries in found["sheets"].items():
        if sheet not in forms_of(components.game):
            raise refuse(f"{components.game.title} has no sheet called {quoted(sheet)}")
        components = components.with_sheet(sheet, checked(forms_of(components.game)[sheet], entries, name))
    return components


def template(components: Components, sheet: str, suffix: str) -> bytes:
    """A .csv or .xlsx file to fill in, with what has been entered so far."""
    rows = forms_of(components.game)[sheet].written(components.entries(sheet))
    if suffix == ".xlsx":
        from tutor.files.workbooks import as_xlsx  # openpyxl is slow to import

        return as_xlsx(rows, sheet)
    text = as_csv(rows)
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark to read UTF-8


def read_folder(game: Game, folder: Path) -> Components:
    """Any file downloaded from the page, then the spreadsheets, then any painted map. Blank templates add nothing."""
    components, forms, faults = Components(game), forms_of(game), list[Fault]()
    filled: dict[str, Path] = {}  # the first file that gave each sheet, or the whole game
    order = (".json", *_SPREADSHEETS, *_PAINTED, *_UNREAD)
    paths = [p for p in sorted(folder.glob("*")) if p.suffix.lower() in order and not p.name.startswith((".", "~"))]
    for path in sorted(paths, key=lambda path: order.index(path.suffix.lower())):
        sheet, suffix = word(path.stem), path.suffix.lower()
        try:
            if suffix == ".json":
                read = parse_components(read_bytes(path), str(path), game)
                _refuse_rival(filled.setdefault("", path), path, read == components)
                components = read
            elif suffix in _UNREAD:
                if sheet in forms and not components.entries(sheet):
                    faults.append(Fault(str(path), f"a {suffix} file cannot be read: save it as xlsx or CSV"))
            elif sheet in forms:
                read = components.with_file(sheet, str(path), read_bytes(path))
                if read.entries(sheet):
                    _refuse_rival(filled.setdefault(sheet, path), path, suffix in _PAINTED or read == components)
                    components = read
            elif suffix != ".txt":  # which may be the owner's notes
                cause = f"{game.title} has no sheet of this name; its sheets are {', '.join(forms)}"
                faults.append(Fault(str(path), cause, likely=likely_word(sheet, forms)))
        except BadInput as error:
            faults += error.faults
    if faults:
        raise BadInput(faults)
    return components


def _refuse_rival(first: Path, path: Path, agree: bool) -> None:
    if first != path and not agree:
        raise BadInput([Fault(str(path), f"{first.name} is filled in too, differently: delete one of them")])
