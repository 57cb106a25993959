"""From a rule to the functions, cases and lessons that bear on it. All of it is worked out from the files."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from importlib.util import find_spec
from pathlib import Path

from tutor import games
from tutor.authoring.citations import Citation, citations_in
from tutor.engine.game import Game
from tutor.engine.procedure import NEXT, Pick
from tutor.engine.question import Question
from tutor.files.faults import BadInput
from tutor.files.reading import read_scenario
from tutor.files.rule_index import Rule, RuleIndex, rule_index
from tutor.files.scenario import Scenario
from tutor.files.shipped import LESSONS, installed_folders, shipped_scenarios
from tutor.teaching.controllers.play import start

_LAYERS = ("rules", "model", "variants", "play", "questions", "display", "opponent", "teaching")


@dataclass
class Places:
    functions: list[Citation] = field(default_factory=list)
    """The first citation in each; rulings come first."""
    cases: list[Path] = field(default_factory=list)
    """Files of the game's tests. Only a checkout has them."""
    scenarios: list[str] = field(default_factory=list)
    """Shipped ones, by name."""
    lessons: list[str] = field(default_factory=list)
    """The one that teaches it comes first."""


def places_of(game_name: str, rules: Sequence[Rule]) -> dict[Rule, Places]:
    game, index = games.game_named(game_name), rule_index(game_name)
    places: dict[Rule, Places] = defaultdict(Places)
    for rule, citation in _functions(game, index):
        places[rule].functions.append(citation)
    for path in _case_files(game):
        for rule in _rules_in(path, game, index):
            places[rule].cases.append(path)
    shown = {name: _rules_in(path, game, index) for name, path in _scenario_files(game).items()}
    for name, cited in shown.items():
        for rule in cited:
            places[rule].scenarios.append(name)
    for rule in rules:
        places[rule].lessons.append(rule.lesson)
    for lesson, cited in _lessons(game, index, shown):
        for rule in cited:
            if lesson != rule.lesson:
                places[rule].lessons.append(lesson)
    return {rule: places[rule] for rule in rules}


def _functions(game: Game, index: RuleIndex) -> Iterator[tuple[Rule, Citation]]:
    """An edition runs its base game's code too, and may number those rules otherwise."""
    packages = filter(None, (games.package_of(name) for name in (game.name, game.base) if name))
    found = [citation for package in packages for citation in citations_in(package)]
    base_index = rule_index(game.base) if game.base else index
    seen = set()
    for citation in sorted(found, key=lambda citation: (_layer(citation.file), citation.file, citation.line)):
        for rule in _meant(citation.rule, game, index, base_index):
            if (rule, citation.file, citation.function) not in seen:
                seen.add((rule, citation.file, citation.function))
                yield rule, citation


def _meant(cited: str, game: Game, index: RuleIndex, base_index: RuleIndex) -> set[Rule]:
    numbers = [cited]
    if "*" in cited:
        numbers = [rule.rule for rule in base_index if fnmatchcase(rule.rule, cited)]
    known = [number for number in numbers if number in base_index or number in index]
    return _indexed((game.cited_as(number, side) for number in known for side in game.sides), index)


def _indexed(citations: Iterable[str], index: RuleIndex) -> set[Rule]:
    return {index[citation] for citation in citations if citation in index}


def _layer(file: Path) -> int:
    folders = (part for part in reversed(file.parts) if part in _LAYERS)
    return _LAYERS.index(next(folders, "questions"))


def _case_files(game: Game) -> list[Path]:
    """tests/cases/GAME, in the project that holds the game's package."""
    package = games.package_of(game.name)
    spec = find_spec(package) if package else None
    parents = list(Path(spec.origin).parents)[:4] if spec and spec.origin else []
    return [path for folder in parents for path in sorted((folder / "tests/cases" / game.name).rglob("*.yaml"))]


def _scenario_files(game: Game) -> dict[str, Path]:
    """Its own, and those in folders that are no one game's, such as the comparisons."""
    others = set(games.names()) - {game.name}
    return {name: path for name, path in shipped_scenarios().items() if name.partition("/")[0] not in others}


def _rules_in(path: Path, game: Game, index: RuleIndex) -> set[Rule]:
    """A set-up may be named for its rule, as 5.1.yaml. Reading a large one that shows nothing would be slow."""
    named = [path.stem] if re.fullmatch(r"\d+(\.\d+)+", path.stem) else []
    if not re.search(rb"^(questions|script|exercise):", path.read_bytes(), re.MULTILINE):
        return _indexed(named, index)
    try:
        scenario = read_scenario(path)
    except BadInput:  # The game's tests report it.
        return set()
    return _indexed([*named, *_cited_by(scenario)], index) if scenario.position.game is game else set()


def _cited_by(scenario: Scenario) -> Iterator[str]:
    """Its options, the rules that it says it practises, and the reasons that its questions and play give."""
    position, exercise = scenario.position, scenario.exercise
    yield from (name for name, option in position.game.options.items() if option in position.rules.overlays)
    steps: list[tuple[Sequence[Pick], Question | None]] = [((), question) for question in scenario.questions]
    steps += [(beat.play, beat.question) for beat in scenario.script]
    yield from _played(scenario, steps)
    if exercise:
        yield from exercise.rules
        yield from _played(scenario, [(exercise.solution, None)])


def _played(scenario: Scenario, steps: Iterable[tuple[Sequence[Pick], Question | None]]) -> Iterator[str]:
    run = None
    for picks, question in steps:
        for pick in picks:
            run = run or start(scenario, 0)
            run.read_on()
            if run.pending and pick != NEXT:
                yield from (reason.rule for reason in run.answer(pick).reasons)
        if question:
            yield from (reason.rule for reason in question.answer(run.position if run else scenario.position).reasons)
    if run:
        yield from (reason.rule for entry in run.log for reason in entry.reasons)


def _lessons(game: Game, index: RuleIndex, shown: dict[str, set[Rule]]) -> Iterator[tuple[str, set[Rule]]]:
    """Each of the game's notebooks, with the rules that its prose links to and that its scenarios cite."""
    folder = installed_folders("lessons").get(game.name, LESSONS / game.name)
    for path in sorted(folder.glob("*.ipynb")):
        cited = set()
        for cell in json.loads(path.read_bytes())["cells"]:
            text = "".join(cell["source"])
            if cell["cell_type"] == "markdown":
                cited |= _indexed(re.findall(r"§((?:[A-Z]{2,4} )?[\w.-]*\w)", text), index)
            else:
                for pattern in re.findall(r"""["']([^"'\s]+/[^"'\s]+)["']""", text):
                    cited.update(*(rules for name, rules in shown.items() if fnmatchcase(name, pattern)))
        yield path.relative_to(folder.parent).as_posix(), cited
