"""All that a page and its kernel say to each other. On the wire each is its fields, and its class's name as `type`."""

from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any, Literal, get_args, get_origin, get_type_hints

from tutor.teaching.controllers.controller import Download, Work
from tutor.teaching.progress import Attempt

# From the page. `screen` numbers the screen that the reader was looking at.


@dataclass(frozen=True)
class Press:
    """A button, an answer that was typed, or a file."""

    key: str
    screen: int
    text: str = ""
    content: bytes = b""


@dataclass(frozen=True)
class Enter:
    """A new value in a form."""

    key: str
    screen: int
    text: str


@dataclass(frozen=True)
class MapClick:
    kind: Literal["unit", "hex"]
    name: str
    screen: int


@dataclass(frozen=True)
class Shortcut:
    """A key that stands for a button, such as a clicker's. It means the same on any screen."""

    key: str


@dataclass(frozen=True)
class OpenLink:
    link: str


@dataclass(frozen=True)
class Stored:
    """An item of My work, or with no `id` just where an activity had got to."""

    id: str = ""
    revision: str = ""
    text: str = ""
    memento: Any = None


@dataclass(frozen=True)
class Greeting:
    """What the browser has kept. It comes first, and again when another tab has changed this activity's work."""

    progress: str = ""
    components: dict[str, Stored] = field(default_factory=dict)
    place: Stored = Stored()
    again: bool = False


@dataclass(frozen=True)
class NewProgress:
    progress: str


@dataclass(frozen=True)
class NewComponents:
    components: dict[str, Stored]


@dataclass(frozen=True)
class Listed:
    """An item of My work, less its contents. Its dates are in the reader's own words."""

    id: str
    course: str
    course_title: str
    kind: str
    slot: str
    name: str
    summary: str
    page: str
    created: str
    changed: str
    current: bool
    deleted: bool


@dataclass(frozen=True)
class Listing:
    items: list[Listed]
    at_risk: bool
    """The browser may erase its storage, and something has changed since the last backup."""


@dataclass(frozen=True)
class Restored:
    """How the restoring of a backup went."""

    text: str


@dataclass(frozen=True)
class Drawer:
    name: str
    open: bool


@dataclass(frozen=True)
class Seen:
    """The activity has scrolled into view."""


@dataclass(frozen=True)
class AskRule:
    game: str
    rule: str


@dataclass(frozen=True)
class AskFigures:
    """What do the figures in the notebook's prose come to, with these components?"""

    figures: list[str]
    components: dict[str, Stored]


@dataclass(frozen=True)
class TryRule:
    game: str
    rule: str


@dataclass(frozen=True)
class AskLookUp:
    """The reader wants look-up over this page."""


@dataclass(frozen=True)
class Consulted:
    """The reader has opened a rule or look-up from an activity itself, and not from the prose around it."""


@dataclass(frozen=True)
class Lingered:
    """The reader has stopped typing in look-up."""


@dataclass(frozen=True)
class AskSandbox:
    """The reader wants this position in the sandbox."""


@dataclass(frozen=True)
class Address:
    address: str


Input = Press | Enter | MapClick | Shortcut | OpenLink
"""What the reader does."""
FromPage = (
    Input
    | Greeting
    | NewProgress
    | Consulted
    | NewComponents
    | Listing
    | Restored
    | Drawer
    | Seen
    | AskRule
    | AskFigures
    | TryRule
    | AskLookUp
    | Lingered
    | AskSandbox
    | Address
)

# To the page.


@dataclass(frozen=True)
class Alert:
    text: str
    failure: bool = False
    """The fault is the tutor's."""


@dataclass(frozen=True)
class Card:
    html: str


@dataclass(frozen=True)
class Figures:
    """The owner's own, those that must be marked as ours, and what the mark means."""

    yours: dict[str, str]
    ours: list[str]
    note: str


@dataclass(frozen=True)
class OpenTrial:
    widget: str
    """Its model's id."""
    title: str


@dataclass(frozen=True)
class OpenSandbox:
    fragment: str


@dataclass(frozen=True)
class Attachment:
    """A download whose bytes go beside the message."""

    name: str


@dataclass(frozen=True)
class Claim:
    """A kernel's right to write an item: good while nobody else has written it since revision `base`."""

    id: str
    base: str
    writer: str


def claim_on(stored: Stored | None) -> Claim:
    """On the item that the browser sent, or else on a new one."""
    if stored and stored.id:
        return Claim(stored.id, stored.revision, token_hex(8))
    return Claim(token_hex(8), "", token_hex(8))


@dataclass(frozen=True)
class Keep:
    """Where an activity has got to. With `work` it is an item of My work; without, it lasts as long as the tab."""

    slot: str
    memento: Any
    work: Work | None
    claim: Claim


@dataclass(frozen=True)
class AddProgress:
    record: dict[str, Any]


@dataclass(frozen=True)
class ChangeWork:
    action: Literal["back up", "new learner", "open", "rename", "download", "delete", "undelete", "erase", "copy here"]
    id: str = ""
    name: str = ""


ToPage = (
    Alert | Card | Figures | OpenTrial | OpenSandbox | Attachment | Keep | AddProgress | ChangeWork | Attempt | Download
)

_FROM_PAGE = {kind.__name__: kind for kind in get_args(FromPage)}


def read_message(sent: dict[str, Any], content: bytes = b"") -> FromPage:
    """Raises ValueError for anything that our pages do not send."""
    fields = dict(sent)
    kind = _FROM_PAGE.get(str(fields.pop("type", "")))
    if kind is None:
        raise ValueError("the page sent a message of no known type")
    if content:
        fields["content"] = content
    message: FromPage = _typed(fields, kind)
    return message


_FIELDS = {kind: get_type_hints(kind) for kind in (*_FROM_PAGE.values(), Stored, Listed)}


def _typed(value: Any, kind: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any or type(value) is kind or (origin is Literal and value in arguments):
        return value
    if origin is list and isinstance(value, list):
        return [_typed(item, arguments[0]) for item in value]
    if origin is dict and isinstance(value, dict):
        return {key: _typed(item, arguments[1]) for key, item in value.items()}
    if kind in _FIELDS and isinstance(value, dict) and value.keys() <= _FIELDS[kind].keys():
        try:
            return kind(**{name: _typed(item, _FIELDS[kind][name]) for name, item in value.items()})
        except TypeError:
            pass  # A field is missing.
    raise ValueError(f"the page sent {str(value)[:60]} where {getattr(kind, '__name__', kind)} belongs")
