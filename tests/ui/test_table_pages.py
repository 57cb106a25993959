import pytest

from tutor.files.components import Components, write_components
from tutor.games import game_named
from tutor.teaching import owner
from tutor.ui.messages import Enter, Greeting, Press, Stored
from tutor.ui.table.calculator import CalculatorPage
from tutor.ui.table.checklist import ChecklistPage


@pytest.fixture(autouse=True)
def nobodys_components():
    yield
    owner.adopt({})


def send(page, *inputs):
    """Each is a button's key, or a box's key and its text."""
    for each in inputs:
        screen = page.panel.screens.number
        page.panel.receive(Press(each, screen) if isinstance(each, str) else Enter(each[0], screen, each[1]))
    assert not page.panel.failures
    return page.regions()


def test_the_calculator_reads_the_owners_table():
    mine = Components(game_named("inchon"), {}).with_cell("combat", "4", "3:1", "E/7")
    page = CalculatorPage("inchon")
    numbers = {"attack 0 cf": "9", "attack 0 pr": "3", "defence 0 cf": "3", "defence 0 pr": "3"}
    assert "E/7" not in send(page, *numbers.items(), "die 0 4")["result"]
    page.panel.receive(Greeting(components={"inchon": Stored("id", "1", write_components(mine))}))
    assert "The defender pays 7 points" in page.regions()["result"]


def test_what_is_typed_stays_text_and_bad_dice_are_marked():
    page = CalculatorPage("macarthur")
    assert "<b>" not in send(page, ("attack 0 large", "<b>"))["form"]
    assert "aria-invalid" in send(page, ("attack 0 large", "2"), ("defence 0 large", "1"), ("faces", "78"))["dice"]
    assert "The defender loses" in send(page, ("faces", "5, 6"), ("faces", "1"))["result"]


def test_a_new_game_leaves_the_last_checklist_as_it_was():
    page = ChecklistPage("korea95")
    send(page, ("turn", "4"), "next")
    first = page.panel.kept
    send(page, "new")
    assert (first["memento"]["turn"], page.panel.kept["memento"]["turn"]) == (4, 1)
    assert first["claim"]["id"] != page.panel.kept["claim"]["id"]
