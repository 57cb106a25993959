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
    "hq": _letters("HQ"),
    "guerrilla": _letters("GRL"),
    "militia": _letters("MIL"),
    "garrison": _letters("GAR"),
    "replacement": _letters("RPL"),
    "cavalry": '<path d="M-12 7.5L12 -7.5"/>',
    "armored-cavalry": _TRACK + '<path d="M-12 7.5L12 -7.5"/>',
    "motorized-infantry": _CROSS + '<path d="M0 -7.5V7.5"/>',
    "semi-motorized-infantry": _CROSS + _shot(5, 1.5),
    "airmobile-infantry": _CROSS + '<path d="M-4 -6.2L0 -3.2L4 -6.2"/>',
    "mountain-infantry": _CROSS + _solid("M-4.5 7.5L0 2.6L4.5 7.5Z"),
    "marine-mechanized": _CROSS + _TRACK + '<path d="M0 -6V5.6M-2.6 -4.2H2.6M-4 3.8Q0 7.4 4 3.8"/>',
    "rocket-artillery": _shot(3.4, 2.4) + '<path d="M-3.4 -3L0 -6L3.4 -3M-3.4 0L0 -3L3.4 0"/>',
    "helicopter": _solid("M0 0L-8.5 -4.4V4.4ZM0 0L8.5 -4.4V4.4Z"),
}
_ALSO = {"tank": "armor", "mechanized": "mechanized-infantry", "airborne": "airborne-infantry", "recon": "cavalry"}
_SHIP = _solid(
    "M-20 2H21L17 7.5H-18ZM-14 2V-.6H-9V2ZM-19 -1.6L-13 -.6V.5L-19 -.7ZM-7.5 2V-2H-5.5L-6 -6H-3L-2.5 -2H0V-5H1.6V-10"
    "H2.7V-5H5V-2H7.5V2ZM9 2V-.6H14V2ZM13 -.6L19 -1.6V-.7L13 .5Z"
)
SILHOUETTES = {
    "ship": _SHIP,
    "aircraft": _solid("M14 0L10 -1.6H4L-2 -9H-5L-2 -1.6H-9L-12 -5H-14L-12.6 0L-14 5H-12L-9 1.6H-2L-5 9H-2L4 1.6H10Z"),
    "truck": _solid(
        "M-14 -6H4V3H-14ZM5.4 -3.6H10L14 .4V4H5.4ZM-14 3H6V4H-14ZM-8 2.4a3 3 0 1 0 .1 0ZM9 2.4a3 3 0 1 0 .1 0Z"
    ),
    "supply": '<circle r="7.4" fill="none" stroke="currentColor" stroke-width="1.3"/>'
    + _solid("M-7.4 0a7.4 7.4 0 0 0 14.8 0Z"),
}


def symbol(name: str) -> str:
    """Drawn in `currentColor`. A name with no symbol shows its first letters."""
    if name in SILHOUETTES:
        return SILHOUETTES[name]
    art = SYMBOLS.get(_ALSO.get(name, name)) or _letters(shortened(name[:3].upper(), 3))
    frame = '<rect x="-12" y="-7.5" width="24" height="15"/>'
    return f'<g fill="none" stroke="currentColor" stroke-width="1.25" stroke-linejoin="round">{frame}{art}</g>'
