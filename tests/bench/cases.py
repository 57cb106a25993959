"""The pages that are measured, and what is clicked on each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import cycle

from tests.browser import maps
from tests.browser.activities import Reader
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice
from tutor.files.reading import read_scenario
from tutor.files.saves import write_save
from tutor.games import advice_for
from tutor.teaching.opponent.choices import destinations, offers
from tutor.teaching.opponent.matches import seated, step

FULL_MAPS = {
    "inchon": "inchon/campaign",
    "yalu": "yalu/campaign",
    "korea95": "korea95/1",
    "macarthur": "macarthur/korea",
    "forgotten-war": "forgotten-war/5.1",
}
_QUESTIONS = (
    "how many guys can I pile in one hex",
    "do I have to stop next to the enemy",
    "what happens when my divison is cut off",
    "can planes help me defend",
    "can I retreat thru a zoc",
)
_PASTE_ON_CLICK = """(box, text) => box.addEventListener("pointerup", () => {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}, { once: true })"""


@dataclass(frozen=True)
class Case:
    name: str
    notebook: str
    """Its path under lessons/."""
    clicks: Callable
    """Given the page, gets ready and then yields one click after another, each of which must be answered."""
    usable: str = ".tutor [data-unit]"
    """The page counts as loaded once the first match can be clicked."""


def _button(page):
    while True:
        yield page.locator(".widget-button").click


def _aimed(point_on, box, target):
    """Pans to the target now, before the pause, as a player looks before clicking."""
    return partial(box.page.mouse.click, *point_on(box, target))


def _lesson(page):
    box = Reader(page, "try").box
    while True:
        yield _aimed(maps.point_on_unit, box, "1/5")
        yield _aimed(maps.point_on_hex, box, "0503")  # refused
        yield _aimed(maps.point_on_hex, box, "0403")
        yield box.locator("[data-key=back]").click


def _drills(page):
    control = Reader(page, "drill").control("next")
    while True:
        yield control.click


def _look_up(page):
    """Each click pastes a whole question, which is more to search and to draw than a keystroke."""
    box = page.locator("[data-key=find]")
    for question in cycle(_QUESTIONS):
        box.evaluate(_PASTE_ON_CLICK, question)
        yield box.click


@cache
def first_moves(scenario):
    """A save at the first movement choice after turn 1, and for a few counters the furthest place to go."""
    run = Playthrough(read_scenario(scenario).position, seed=1)
    game, first = run.position.game, run.position.turn
    players, advice = seated(run.position, ("practice", "practice"), 1), advice_for(game.name)
    while True:
        if isinstance(run.pending, Choice) and run.position.turn > first:
            board, units = run.position.board, run.position.units
            moves = []
            for offer in list(offers(run.pending, advice.verbs.move))[:1]:
                for unit in [id_ for id_ in offer.units if advice.worth(run.position, units[id_])][:12]:
                    if hexes := destinations(offer, unit):
                        moves.append((unit, max(hexes, key=partial(board.distance, units[unit].hex))))
            if len(moves) > 2:
                return write_save(run), moves
        step(run, players)


def _full_map(scenario, page):
    save, moves = first_moves(scenario)
    game = Reader(page, "play")
    game.control("open").set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": save.encode()})
    game.control("download").wait_for()
    if game.control("ready").count():
        game.press("ready")
    for unit, hex_ in cycle(moves):
        yield _aimed(maps.point_on_unit, game.box, unit)
        yield _aimed(maps.point_on_hex, game.box, hex_)
        if game.control("back").is_enabled():
            yield game.control("back").click


BASELINE = Case("One button", "one-button.ipynb", _button, ".widget-button")
BASELINE_CODE = """
import ipywidgets
label = ipywidgets.Label("0")
button = ipywidgets.Button(description="Click")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
ipywidgets.VBox([button, label])
"""

CASES = [
    Case("lesson", "inchon/05-zones-of-control.ipynb", _lesson),
    Case("look-up", "yalu/look-up.ipynb", _look_up, "[data-key=find]"),
    Case("drill", "inchon/review.ipynb", _drills),
    *(Case(game, f"{game}/play.ipynb", partial(_full_map, scenario)) for game, scenario in FULL_MAPS.items()),
]
