"""`tutor new-game` writes a game that gets every shared part once it is installed. A broken one harms no other."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib import invalidate_caches

import pytest

import tutor
from tests.ui.reader import Reader
from tutor import games
from tutor.authoring.new_game import write_game
from tutor.cli import main
from tutor.files.course import courses
from tutor.files.faults import BadInput
from tutor.files.rule_index import glossary, rule_index
from tutor.files.shipped import LESSONS, shipped_scenarios
from tutor.games.installed import GROUP, find_plugins
from tutor.teaching.drills import blank_position
from tutor.teaching.sandbox.stock import game_choices
from tutor.ui.server.whole_course import copy_course, course_folder


def forget_games():
    for cached in (find_plugins, courses, rule_index, glossary, games.coursework_for, blank_position):
        cached.cache_clear()
    for name in [name for name in sys.modules if name.startswith("tutor_ford")]:
        del sys.modules[name]
    invalidate_caches()


def declare(folder, entry):
    """As pip would."""
    metadata = folder / "tutor_ford-0.1.0.dist-info"
    metadata.mkdir(exist_ok=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: tutor-ford\nVersion: 0.1.0\n")
    (metadata / "entry_points.txt").write_text(f"[{GROUP}]\n{entry}\n")
    forget_games()


@pytest.fixture
def ford(tmp_path, monkeypatch):
    """The new game's package, installed for this test alone."""
    write_game(tmp_path / "ford")
    monkeypatch.syspath_prepend(tmp_path / "ford")
    declare(tmp_path / "ford", "ford = tutor_ford")
    yield tmp_path / "ford" / "tutor_ford"
    forget_games()


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["tutor", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = "".join(capsys.readouterr())
        assert ended.value.code == status, printed
        return printed

    return run


def test_it_gets_a_map_and_a_stepper(ford):
    assert "Blue Baker in 0103" in tutor.load("ford/campaign")._repr_svg_()
    play = tutor.play("ford/campaign")
    assert "Baker spends 3 of 2" in Reader(play).unit("Baker").hex("0302").html  # 0203 is rough
    assert "Baker spends 2 of 2" in Reader(play).hex("0203").html
    assert 'data-rule="ford 1.1"' in Reader(play).html
    Reader(play).press("back")
    assert play.controller.position.units["Baker"].hex == "0103"


def test_it_gets_the_sandbox(ford):
    assert ("ford", "Ford") in game_choices()
    assert "ford/campaign" in shipped_scenarios()
    sandbox = tutor.sandbox("ford")
    Reader(sandbox).press("tab counters", "add 0").hex("0202")
    assert [(unit.side, unit.hex) for unit in sandbox.controller.screen().position.units.values()] == [("Blue", "0202")]


def test_it_gets_drills_with_a_diagnosis(ford):
    drills = tutor.drill("ford", seed=1)
    hexes = len(drills.controller.session.drill.question.arguments["path"])
    assert "You paid 1 for rough ground" in Reader(drills).enter("answer", str(hexes)).html


def test_it_gets_whole_games_that_are_saved(ford):
    campaign = tutor.campaign("ford/campaign")
    Reader(campaign).press("start", "done")
    assert json.loads(campaign.panel.kept["work"]["file"]["text"])["game"] == "ford"


def test_it_is_on_the_front_page_with_its_lessons(ford, tmp_path, monkeypatch):
    monkeypatch.chdir(course_folder())
    assert 'href="ford/01-movement.ipynb"' in Reader(tutor.contents()).html
    assert courses()["ford"].lessons[0].exercise_names[0] == "ford/movement/check-1-cost"
    assert "Count the cost" in Reader(tutor.check("ford/movement/check-*")).html
    copy_course(tmp_path / "lab")
    assert {"ford", "inchon"} <= {path.parent.name for path in (tmp_path / "lab").glob("*/index.ipynb")}


def test_it_is_in_every_command(ford, command, tmp_path):
    assert "cost: 3" in command("ask", "ford/movement/check-1-cost")
    assert "Misread as rough-is-easy" in command("drill", "ford", "--seed", 1)
    assert "Red wins" in command("play", "ford/campaign", "--players", "passive,passive")
    command("play", "ford/campaign", "--players", "practice,passive", "--options", "3.1", "--save", tmp_path / "s.json")
    assert "Blue wins" in command("replay", tmp_path / "s.json")
    assert "Movement allowance" in command("rules", "ford", "--find", "MA")
    command("charts", "ford", tmp_path / "mine")
    (tmp_path / "mine/ford/counters.csv").write_text("id,ma\nAble,3\n")
    assert "Able: ma = 3" in command("charts", "ford", tmp_path / "mine", "--check")
    command("new", tmp_path / "mine.ipynb", "ford/movement/check-*")
    assert "'ford/movement/check-3-go'" in (tmp_path / "mine.ipynb").read_text()


def test_its_rules_lead_to_its_code(ford, command):
    (rule,) = json.loads(command("rules", "ford", "1.2", "--where", "--json"))
    assert [function["name"] for function in rule["functions"]] == ["judge_move"]
    assert [case.rpartition("/")[2] for case in rule["cases"]] == ["forced-march.yaml"]
    assert (rule["scenarios"], rule["lessons"]) == (["ford/movement/check-2-blocked"], ["ford/01-movement.ipynb"])


def test_an_entry_point_may_name_the_declaration(ford):
    declare(ford.parent, "ford = tutor_ford.declaration:GAME")
    assert tutor.load("ford/campaign").ask("move", unit="Baker", path=["0203"])["cost"] == 2


def test_a_game_can_still_be_registered_by_hand(ford, monkeypatch):
    game = replace(games.game_named("ford"), name="by-hand", folder=ford / "scenarios/ford")
    monkeypatch.setattr(games, "_REGISTERED", {})
    games.register(game, "tutor_ford")
    assert "by-hand" in games.names()
    assert "1.1" in rule_index("by-hand")
    assert "Blue Scouts" in tutor.load("game: by-hand\nunits: [{id: Scouts, side: Blue, hex: 0101}]")._repr_svg_()
    assert games.coursework_for("by-hand").topics


def test_a_game_without_lessons_is_listed_all_the_same(ford):
    (ford / "scenarios/ford/course.yaml").unlink()
    shutil.rmtree(ford / "lessons")
    assert "no lessons yet" in Reader(tutor.contents()).html
    assert course_folder() == LESSONS


ASK, DRILL, RULES = ("ask", "ford/campaign"), ("drill", "ford"), ("rules", "ford")


@pytest.mark.parametrize(
    ("file", "text", "arguments", "cause"),
    [
        (
            "rules/turns.py",
            "\nimport not_installed",
            ASK,
            "No module named 'not_installed' (FOLDER/rules/turns.py, line 2)",
        ),
        ("__init__.py", "def", DRILL, "SyntaxError"),
        ("declaration.py", "GAME = 3", ("charts", "ford"), "no declaration.py that sets GAME"),
        ("coursework.py", "1 / 0", DRILL, "ZeroDivisionError"),
        ("scenarios/ford/rules.yaml", "rules: [{rule: 1}]", RULES, "rules.yaml cannot be read"),
        ("scenarios/ford/glossary.yaml", "terms: [", (*RULES, "--find", "x"), "glossary.yaml cannot be read"),
    ],
)
def test_a_broken_game_is_named_and_harms_no_other(ford, command, file, text, arguments, cause):
    (ford / file).write_text(text)
    printed = command(*arguments, status=2).replace(str(ford), "FOLDER").replace("\\", "/")
    assert "The game 'ford' cannot be loaded" in printed and "tutor-ford" in printed
    assert cause in printed
    assert "Inchon" in Reader(tutor.contents()).html
    assert "Inchon" in Reader(tutor.sandbox()).html
    command("drill", "inchon")


@pytest.mark.parametrize(
    "text", ["title: [", "title: Ford", "{title: 1, about: a, difficulty: x, first_page: a, parts: []}"]
)
def test_a_damaged_list_of_lessons_is_explained_on_the_front_page(ford, text):
    (ford / "scenarios/ford/course.yaml").write_text(text)
    page = Reader(tutor.contents()).html
    assert "course.yaml cannot be read" in page and "Inchon" in page


@pytest.mark.parametrize(
    ("entry", "cause"), [("ford = gone", "No module named"), ("fjord = tutor_ford", "is called 'ford'")]
)
def test_a_wrong_entry_point_is_explained_on_the_front_page(ford, entry, cause):
    declare(ford.parent, entry)
    assert cause in courses()[entry.split()[0]].about
    assert "cannot be loaded" in Reader(tutor.contents()).html


def test_a_shipped_game_keeps_its_name(ford):
    declare(ford.parent, "inchon = tutor_ford")
    with pytest.warns(UserWarning, match="tutor-ford is left out"):
        assert games.names().count("inchon") == 1
    assert games.game_named("inchon").sides == ("UN", "NKPA")


def test_a_shipped_game_starts_without_a_search_for_others():
    code = (
        "import tutor; tutor.check('inchon/zones/check-*'); tutor.drill('inchon'); tutor.load('yalu-classic/campaign')\n"
        "assert tutor.games.installed.find_plugins.cache_info().misses == 0"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_any_plain_name_will_do(tmp_path, command):
    assert "'1944-bulge'" in command("new-game", tmp_path / "1944 Bulge")
    written = [path for path in (tmp_path / "1944 Bulge").rglob("*") if path.is_file()]
    assert not [path for path in written if "starter" in f"{path.parts[-3:]} {path.read_text('utf-8')}".lower()]
    assert '1944-bulge = "tutor_1944_bulge"' in (tmp_path / "1944 Bulge/pyproject.toml").read_text()


@pytest.mark.parametrize(
    ("folder", "cause"), [("inchon", "taken"), ("class", "taken"), ("인천", "--name"), ("mine", "empty")]
)
def test_a_refusal_writes_nothing(tmp_path, folder, cause):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/README.md").write_text("Mine")
    with pytest.raises(BadInput, match=cause):
        write_game(tmp_path / folder)
    assert [path.name for path in sorted(tmp_path.rglob("*"))] == ["mine", "README.md"]
