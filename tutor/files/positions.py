"""The keys of a scenario file that set up the table."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Annotated, Any

from tutor.engine.board import Board
from tutor.engine.chart import Chart
from tutor.engine.game import Game
from tutor.engine.grid import Hex, Hexside
from tutor.engine.position import AnyPosition, Between, Position, Side
from tutor.engine.rules import Rules
from tutor.files.boards import kind_of_each_hex, read_board, without_hexsides
from tutor.files.charts import read_chart, shipped_charts
from tutor.files.declared import readings_of
from tutor.files.faults import BadInput, quoted
from tutor.files.house_rules import read_house_rules
from tutor.files.limits import MOST_ID_LENGTH, MOST_UNITS
from tutor.files.nodes import Node
from tutor.files.reader import BAD, Key, OneOf, ReadBy, Reader, Word, keys_of, many, with_hints
from tutor.files.scalars import folded
from tutor.files.text import read_file


def position_keys(game: Game) -> tuple[str, ...]:
    table = ("options", "readings", "house-rules", "map", "control", "markers", "units", "charts")
    return (*_clock(game), *table, *keys_of(game.state_type))


def read_position(reader: Reader, root: Node, given: Mapping[str, Node]) -> AnyPosition:
    """The position as given, less whatever is at fault. Sets the reader's board, unit ids and charts."""
    game = reader.game
    before = len(reader.faults)
    nodes = {key: given.get(key, root.holding("")) for key in position_keys(game)}
    reader.board = read_board(reader, nodes["map"])
    misspelt = "map" not in given and any(fault.likely == "map" for fault in reader.faults[:before])
    if misspelt:
        reader.board = None
    units, unit_nodes = _units(reader, nodes["units"])
    markers = _markers(reader, nodes["markers"])
    state = game.state_type(**reader.values(given, keys_of(game.state_type)))
    position: AnyPosition = Position(
        game=game,
        board=without_hexsides(reader.board or Board(game.grid, {}), markers),
        charts=_charts(reader, nodes["charts"]),
        rules=_rules(reader, nodes["options"], nodes["readings"], nodes["house-rules"]),
        units=units,
        control=kind_of_each_hex(reader, nodes["control"], "control", game.sides),
        markers={kind: where for kind, where in markers.items() if where},
        state=state,
        **(default_clock(game, state) | reader.values(given, _clock(game))),
    )
    reader.charts = position.charts
    for flaw in game.flaws(position) if reader.board else ():
        reader.refuse(unit_nodes.get(flaw.unit) or given.get(flaw.key.replace("_", "-"), root), flaw.text)
    return position


def default_clock(game: Game, state: Any = None) -> dict[str, Any]:
    turn = None if state is None else game.implied_turn(state)
    return {"turn": game.default_turn if turn is None else turn, "side": game.sides[0], "phase": game.phases[0].name}


def _clock(game: Game) -> dict[str, Key]:
    turns: Any = Annotated[int, Between(game.turns[0], game.turns[-1])]
    phases = OneOf("a phase", tuple(phase.name for phase in game.phases))
    return {"turn": Key("turn", turns), "side": Key("side", Side), "phase": Key("phase", phases)}


def _units(reader: Reader, node: Node) -> tuple[dict[str, Any], dict[str, Node]]:
    """The sound units, and where each unit is written."""
    items = reader.items(node)
    if len(items) > MOST_UNITS:
        raise BadInput([items[MOST_UNITS].fault(f"the file passes the limit of {MOST_UNITS:,} units")])
    nodes: dict[str, Node] = {}
    # Ids come first, since one unit's field may name another.
    for item in items:
        id_ = next((value.text for key, value in item.pairs or () if folded(key.text or "") == "id"), None) or ""
        if folded(id_) in reader.ids:
            first = nodes[reader.ids[folded(id_)]].line
            reader.refuse(item, f"the unit {quoted(id_)} is repeated: it is first given on line {first}")
        elif id_.strip():
            reader.ids[folded(id_)], nodes[id_.strip()] = id_.strip(), item
    keys = keys_of(reader.game.unit_type)
    # A unit's other text, such as its formation, is a word that the rules compare.
    keys = with_hints(keys, **{key.name: Word for key in keys.values() if key.hint is str} | {"id": ReadBy(_id)})
    units = {}
    for item in items:
        before = len(reader.faults)
        fields = reader.fields(item, keys, "a unit")
        if len(reader.faults) == before and "id" not in fields:
            fields["id"] = _spare_id(reader, fields["side"])
            reader.ids[folded(fields["id"])], nodes[fields["id"]] = fields["id"], item
        if len(reader.faults) == before and nodes.get(fields["id"]) is item:
            units[fields["id"]] = reader.game.unit_type(**fields)
    return units, nodes


def _spare_id(reader: Reader, side: str) -> str:
    """For a game whose `id` has a default, since its pieces bear no names: Blue 1, Blue 2 and so on."""
    ids = (f"{side} {number}" for number in count(1))
    return next(id_ for id_ in ids if folded(id_) not in reader.ids)


def _id(reader: Reader, node: Node) -> Any:
    text = reader.text(node, "a unit's id")
    if text is not BAD and not 0 < len(text.strip()) <= MOST_ID_LENGTH:
        return reader.refuse(node, f"a unit's id must be from 1 to {MOST_ID_LENGTH} characters long")
    return text if text is BAD else text.strip()


def _markers(reader: Reader, node: Node) -> dict[str, tuple[str, ...]]:
    legend = reader.game.legend
    hints = dict.fromkeys(legend.markers, Hex) | dict.fromkeys(legend.hexside_markers, Hexside)
    given = reader.entries(node, "'markers'", hints)
    return {kind: tuple(sorted(reader.value(where, many(hints[kind]), kind))) for kind, where in given.items()}


def _rules(reader: Reader, node: Node, readings: Node, house_rules: Node) -> Rules:
    options = reader.game.options
    names = reader.value(node, many(OneOf("an option of this game", tuple(options))))
    known = {} if readings.is_null else readings_of(reader.game)
    read = reader.value(readings, many(OneOf("another reading of this game's rules", tuple(known))))
    chosen = [options[name] for name in names] + [known[name].overlay for name in read]
    try:
        return Rules((*reader.game.overlays, *chosen, *read_house_rules(reader, house_rules)))
    except ValueError as error:
        reader.refuse(node, f"these options cannot be used together: {error}")
        return Rules(reader.game.overlays)


def _charts(reader: Reader, node: Node) -> dict[str, Chart]:
    charts = shipped_charts(reader.game)
    for name, given in reader.entries(node, "'charts'", charts).items():
        if (text := reader.text(given, "a file's name, or CSV as a block of text")) is BAD:
            continue
        try:
            if "\n" in text:
                charts[name] = _inline_chart(reader.game, name, given)
            elif path := given.source.beside(text):
                charts[name] = read_chart(reader.game, name, read_file(path), str(path))
            elif given.source.folder:
                reader.refuse(given, f"there is no chart file {quoted(text)} beside this one")
            else:
                reader.refuse(given, f"this scenario cannot name a file: put the CSV itself under '{name}: |'")
        except BadInput as error:
            reader.faults += error.faults
    return charts


def _inline_chart(game: Game, name: str, node: Node) -> Chart:
    try:
        return read_chart(game, name, node.text or "", node.source.name)
    except BadInput as error:
        raise BadInput(replace(fault, line=node.line + fault.line) for fault in error.faults) from None
