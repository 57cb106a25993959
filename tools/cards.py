"""Draws each game's card for the front page from its own map: `python -m tools.cards`."""

import re
from base64 import b64decode

from playwright.sync_api import Page

from tests.browser.harness import chromium
from tutor.files.course import CARD
from tutor.files.reading import read_scenario
from tutor.files.shipped import SCENARIOS
from tutor.ui.drawing import picture
from tutor.ui.drawing.towns import sheet_for

WIDTH, HEIGHT = 560, 280
VIEWS = {
    "macarthur": ("macarthur/korea", "Taegu", 900),
    "inchon": ("inchon/campaign", "3006", 560),
    "yalu": ("yalu/campaign", "0913", 560),
    "korea95": ("korea95/1", "5217", 560),
    "forgotten-war": ("forgotten-war/5.2", "B29.11", 640),
}
"""A set-up, the place in the middle of the card, and how wide a piece of the drawing it shows."""

_PAINT = """async ([drawings, width, height]) => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const [pen, strip] = [canvas.getContext("2d"), width / drawings.length];
  for (const [i, drawing] of drawings.entries()) {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
    await image.decode();
    pen.drawImage(image, (width - strip) / 2, 0, strip, height, i * strip, 0, strip, height);
    pen.fillStyle = "#fffdf7";
    if (i) pen.fillRect(i * strip - 2, 0, 4, height);
  }
  return canvas.toDataURL("image/webp", 0.6).split(",")[1];
}"""


def view(scenario: str, middle: str, width: float) -> str:
    position = read_scenario(scenario).position
    centre, height = sheet_for(position.board).centres[middle], width * HEIGHT / WIDTH
    box = f"{centre.real - width / 2} {centre.imag - height / 2} {width} {height}"
    drawing = re.sub(r'viewBox="[^"]*"', f'viewBox="{box}"', picture(position), count=1)
    return re.sub(r'width="[^"]*" height="[^"]*" style="[^"]*"', f'width="{WIDTH}" height="{HEIGHT}"', drawing, count=1)


def write_card(page: Page, subject: str, drawings: list[str]) -> None:
    """Several drawings share the card in strips."""
    (SCENARIOS / subject / CARD).write_bytes(b64decode(page.evaluate(_PAINT, [drawings, WIDTH, HEIGHT])))


def main() -> None:
    drawings = {game: view(*where) for game, where in VIEWS.items()}
    with chromium() as browser:
        page = browser.new_page()
        for game, drawing in drawings.items():
            write_card(page, game, [drawing])
        write_card(page, "compared", list(drawings.values()))


if __name__ == "__main__":
    main()
