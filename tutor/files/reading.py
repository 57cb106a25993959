"""Reads scenarios, and single picks, questions and typed answers. Whatever is refused raises BadInput."""

import os
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any, cast

from tutor import games
from tutor.engine.game import Game
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Plain, Question
from tutor.files.exercises import TEACHING_KEYS, read_teaching
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.folders import shared_scenario
from tutor.files.limits import MOST_LIKES
from tutor.files.nodes import Node, parse_yaml
from tutor.files.positions import position_keys, read_position
from tutor.files.questions import expected_from, pick_from, question_from
from tutor.files.reader import BAD, Keys, Reader
from tutor.files.scalars import whole_number, word
from tutor.files.scenario import FORMAT, Scenario
from tutor.files.shipped import shipped_scenario, shipped_scenarios
from tutor.files.text import Source, decode, read_file
from tutor.files.typed_numbers import bare_number
from tutor.files.variations import exercise_of, variation_texts, varied
from tutor.games.installed import BrokenGame


def read_scenario(path_or_name: str | os.PathLike[str]) -> Scenario:
    """A file, or a shipped scenario by its name, such as inchon/zones/slip."""
    name = os.fspath(path_or_name)
    path = Path(name)
    if not os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises on an overlong name)
        path = shipped_scenario(name) or path
        if not shipped_scenario(name) and (shared := shared_scenario(name)):
            return _parsed(read_file(shared[1]), Source(str(shared[1]), shared[1].parent), shared[0])
    if not name or not os.path.exists(path):  # noqa: PTH110
        neighbours = [str(path.with_name(other.name)) for other in _scenarios_in(path.parent)] if path.name else []
        likely = likely_word(name, [*neighbours, *shipped_scenarios()], closely=True)
        raise BadInput([Fault(name, "there is no such file or shipped scenario", likely=likely)])
    return parse_scenario(read_file(path), str(path), path.parent)


def read_exercise(name: str) -> Scenario:
    """A shipped exercise or a variation of one, by its name."""
    path = shipped_scenario(exercise_of(name))
    if path is None or name not in variation_texts(name.partition("/")[0]):
        return read_scenario(name)
    original = _with_likes(parse_yaml(read_file(path), Source(str(path), path.parent)))
    # It goes by the name of a file beside its exercise's, which is what tells its results from that one's.
    source = Source(str(path.with_stem(name.rpartition("/")[2])), path.parent)
    return _read([varied(name, original), *original[1:]], source)


def parse_scenario(data: str | bytes, name: str = "", folder: str | os.PathLike[str] | None = None) -> Scenario:
    """A scenario from its text. With no `folder`, as for an upload or a link, it can name only what is shipped."""
    return _parsed(data, Source(name, None if folder is None else Path(folder)))


def _parsed(data: str | bytes, source: Source, edition: Game | None = None) -> Scenario:
    return _read(_with_likes(parse_yaml(data, source)), source, edition)


def _read(files: list[Node], source: Source, edition: Game | None = None) -> Scenario:
    try:
        game, root = edition or _game(files), files[0]
    except BrokenGame as error:
        raise BadInput([Fault(source.name, str(error))]) from None
    reader = Reader(game)
    keys = ("format", "game", "like", *TEACHING_KEYS, *position_keys(game))
    given = reader.entries(root, "a scenario", keys)
    for other in files[1:]:
        theirs = reader.entries(other, "a scenario", keys)
        given = {key: theirs[key] for key in position_keys(game) if key in theirs} | given
    position = read_position(reader, root, given)
    teaching = read_teaching(reader, given)
    reader.finish()
    return Scenario(position=game.prepare(position), source=source.name, **teaching)


def parse_pick(text: str, position: AnyPosition) -> Pick:
    """One pick, such as `{do: move, units: [1/5], hexes: [0301]}`."""
    return cast(Pick, _one(parse_yaml(text, Source()), position, pick_from))


def parse_question(text: str, position: AnyPosition) -> Question:
    return cast(Question, _one(parse_yaml(text, Source()), position, question_from))


def parse_value(text: str, position: AnyPosition, ask: str, key: str) -> Plain:
    """What a learner typed for one key of a question's answer, in the form that the answer has it."""
    typed = decode(text, "").strip()
    if not typed:
        raise BadInput([Fault("", "nothing was typed")])
    kind = position.game.questions[ask]
    if kind.keys[key] in (int, Fraction) and typed != "null":
        typed = bare_number(typed.strip("'\""), whole=kind.keys[key] is int)
    node = parse_yaml(typed, Source()) if typed[0] in "[{'\"" else Node(Source(), 0, typed)
    return cast(Plain, _one(node, position, lambda reader, node: expected_from(reader, node, kind, key)))


def _one(node: Node, position: AnyPosition, read: Callable[[Reader, Node], Any]) -> Any:
    reader = Reader.on(position)
    value = read(reader, node)
    reader.finish()
    return value


def _scenarios_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob("*.y*ml"))
    except (OSError, ValueError):
        return []


def _given(root: Node, key: str) -> Node | None:
    return next((value for name, value in root.pairs or () if word(name.text or "") == key), None)


def _with_likes(root: Node) -> list[Node]:
    """The file, the file that it is `like`, and so on."""
    files, seen = [root], set[Path]()
    while True:
        _check_format(files[-1])
        like = _given(files[-1], "like")
        if like is None:
            return files
        name = like.text or ""
        path = like.source.beside(name) or like.source.beside(f"{name}.yaml") or shipped_scenario(name)
        if path is None and (shared := shared_scenario(name)):
            path = shared[1]
        if path is None:
            nearby = [other.stem for other in _scenarios_in(like.source.folder)] if like.source.folder else []
            what = "a shipped scenario or a file beside this one" if like.source.folder else "a shipped scenario"
            likely = likely_word(name, [*nearby, *shipped_scenarios()])
            raise BadInput([like.fault(f"like: {quoted(name)} is not {what}", likely)])
        if path.resolve() in seen:
            raise BadInput([like.fault(f"like: {quoted(name)} leads back to this file, in a loop")])
        if len(files) > MOST_LIKES:
            raise BadInput([like.fault(f"like: the chain passes the limit of {MOST_LIKES} files")])
        seen.add(path.resolve())
        files.append(parse_yaml(read_file(path), Source(str(path), path.parent)))


def _check_format(root: Node) -> None:
    """A later format is refused alone, since its other keys may mean anything."""
    if root.pairs is None:
        raise BadInput([root.fault("this is not a scenario, which is 'key: value' lines such as 'game: inchon'")])
    if node := _given(root, "format"):
        try:
            number = whole_number(node.text or "")
        except ValueError:
            number = 0
        if number > FORMAT:
            cause = f"this file is in format {number}, later than the format {FORMAT} read here: upgrade the tutor"
            raise BadInput([node.fault(cause)])
        if number < 1:
            raise BadInput([node.fault(f"{quoted(node.text or '')} is not a format: write 'format: {FORMAT}'")])


def _game(files: list[Node]) -> Game:
    keys = Keys()
    nodes = filter(None, (_given(root, "game") for root in files))
    named = [(node, keys.one_of(node, "a game", games.names_to_match(word(node.text or "")))) for node in nodes]
    if not named:
        for key, _ in files[0].pairs or ():
            if likely_word(key.text or "", ["game"]):
                keys.refuse(key, f"{quoted(key.text or '')} is not a key of a scenario", "game")
        if not keys.faults:
            keys.refuse(files[0], f"a scenario needs the key 'game': {', '.join(games.names())}")
    for node, name in named:
        if BAD not in (name, named[0][1]) and name not in (named[0][1], games.game_named(named[0][1]).base):
            keys.refuse(node, f"this file is for {name}, so a scenario for {named[0][1]} cannot be like it")
    keys.finish()
    return games.game_named(named[0][1])
