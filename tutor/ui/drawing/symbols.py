"""NATO unit symbols, for a frame 24 wide and 15 high round the origin."""

from tutor.ui.drawing.svg import shortened, text

_CROSS = '<path d="M-12 -7.5L12 7.5M-12 7.5L12 -7.5"/>'
_TRACK = '<rect x="-8.5" y="-4.2" width="17" height="8.4" rx="4.2"/>'


def _solid(d: str) -> str:
    return f'<path d="{d}" fill="currentColor" stroke="none"/>'


def _shot(y: float, radius: float) -> str:
    return f'<circle cy="{y}" r="{radius}" fill="currentColor" stroke="none"/>'


def _letters(letters: str) -> str:
    return f'<g stroke="none">{text(letters, 3.3j, 9.3, "currentColor", 20)}</g>'


SYMBOLS = {
    "infantry": _CROSS,
    "armor": _TRACK,
    "mechanized-infantry": _CROSS + _TRACK,
    "artillery": _shot(0, 3.2),
    "self-propelled-artillery": _TRACK + _shot(0, 2.3),
    "coastal-artillery": _shot(-2, 2.8) + '<path d="M-9 4q1.5 -2.6 3 0t3 0t3 0t3 0t3 0t3 0"/>',
    "airborne-infantry": _CROSS + '<path d="M-5 6.3q2.5 -4.4 5 0q2.5 -4.4 5 0"/>',
    "marine": _CROSS + '<path d="M0 -6V5.6M-2.6 -4.2H2.6M-4 3.8Q0 7.4 4 3.8"/>',
    "commando": _CROSS + _solid("M-12 -7.5L0 0L-12 7.5ZM12 -7.5L0 0L12 7.5Z"),
    "security": _letters("SEC"),
    "engineer": '<path d="M-7 3.5V-3H7V3.5M0 -3V3.5"/>',
    "railroad": '<path d="M-10 -2H10M-10 2H10M-6.6 -4.5V4.5M-2.2 -4.5V4.5M2.2 -4.5V4.5M6.6 -4.5V4.5"/>',
    "air-force": _solid("M0 0C-12 -10 -12 10 0 0C12 -10 12 10 0 0Z"),
    "machine-gun": _letters("MG"),
    "mortar": '<circle cy="3.4" r="2"/><path d="M0 1.4V-5.4M-3 -2.4L0 -5.4L3 -2.4"/>',
    "anti-aircraft": '<path d="M-12 7.5Q0 -9 12 7.5"/>',
    "anti-tank": '<path d="M-12 7.5L0 -7.5L12 7.5"/>',
}
_SHIP = _solid(
    "M-20 2H21L17 7.5H-18ZM-14 2V-.6H-9V2ZM-19 -1.6L-13 -.6V.5L-19 -.7ZM-7.5 2V-2H-5.5L-6 -6H-3L-2.5 -2H0V-5H1.6V-10"
    "H2.7V-5H5V-2H7.5V2ZM9 2V-.6H14V2ZM13 -.6L19 -1.6V-.7L13 .5Z"
)


def symbol(name: str) -> str:
    """Drawn in `currentColor`. A name with no symbol shows its first letters."""
    if name == "ship":
        return _SHIP
    art = SYMBOLS.get(name) or _letters(shortened(name[:3].upper(), 3))
    frame = '<rect x="-12" y="-7.5" width="24" height="15"/>'
    return f'<g fill="none" stroke="currentColor" stroke-width="1.25" stroke-linejoin="round">{frame}{art}</g>'
