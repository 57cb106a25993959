"""Real mouse clicks on a hex map. `map_` is a locator for one `.tutor-map`, or for anything that holds just one."""

import json
import re

# A point on screen where a click lands on the target, nearest its middle first; null while there is none.
AIM = """(frame, {hex, unit}) => {
  const table = frame.tutorMap, piece = table.pieces.get(unit);
  if (unit === undefined ? !(hex in table.hexes) : !piece) throw new Error(`${hex ?? unit} is not on this map`);
  table.reveal([hex ?? piece.dataset.hex]);
  const centre = () => {
    const [x, y] = table.hexes[hex ?? piece.dataset.hex], sheet = table.sheet.getBoundingClientRect();
    const scale = sheet.width / table.box[2];
    return [sheet.left + (x - table.box[0]) * scale, sheet.top + (y - table.box[1]) * scale, scale, x, y];
  };
  if (!frame.contains(document.elementFromPoint(...centre().slice(0, 2)))) frame.scrollIntoView({block: "center"});
  for (const glide of frame.getAnimations({subtree: true})) glide.finish();
  const [left, top, scale, x, y] = centre(), offsets = [];
  for (let dx = -54; dx <= 54; dx += 2) for (let dy = -54; dy <= 54; dy += 2) offsets.push([dx, dy]);
  offsets.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const hits = (px, py) => {
    const found = document.elementFromPoint(px, py);
    if (!table.sheet.contains(found)) return false;
    if (piece || found.closest("[data-unit]")) return found.closest("[data-unit]") === piece;
    const tray = found.closest("[data-tray]");
    return (tray?.dataset.tray ?? table.hexAt(x + (px - left) / scale, y + (py - top) / scale)) === hex;
  };
  const points = offsets.map(([dx, dy]) => [Math.round(left + dx * scale), Math.round(top + dy * scale)]);
  const clear = ([px, py]) => [[0, 0], [1, 1], [-1, -1], [1, -1], [-1, 1]].every(([i, j]) => hits(px + i, py + j));
  return points.find(clear) ?? null;
}"""


def ready(map_):
    """Waits until the map is drawn, and returns its focusable frame."""
    map_.scroll_into_view_if_needed()
    frame = map_.locator(".leaflet-container[data-ready]")
    frame.wait_for()
    return frame


def counter(map_, unit):
    return map_.locator(f"[data-unit={json.dumps(unit, ensure_ascii=False)}]")


def words(*wanted):
    """Text that has all of these, in any order."""
    return re.compile("".join(f"(?=.*{re.escape(word)})" for word in wanted).replace("/", r"\/"))


def point_on_hex(map_, hex_):
    """On the hex itself, beside any counters in it."""
    point = ready(map_).evaluate(AIM, {"hex": hex_})
    assert point, f"no part of hex {hex_} can be clicked"
    return point


def click_hex(map_, hex_):
    map_.page.mouse.click(*point_on_hex(map_, hex_))


def click_unit(map_, unit):
    map_.page.mouse.click(*point_on_unit(map_, unit))


def point_on_unit(map_, unit):
    """On one counter and no other. A stack that hides it is fanned out first, as keyboard focus would do."""
    frame = ready(map_)
    counter(map_, unit).wait_for()
    point = frame.evaluate(AIM, {"unit": unit})
    if not point:
        frame.evaluate("(frame, unit) => frame.tutorMap.fan(frame.tutorMap.pieces.get(unit).dataset.hex)", unit)
        point = frame.evaluate(AIM, {"unit": unit})
    assert point, f"no part of counter {unit} can be clicked"
    return point
