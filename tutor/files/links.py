"""A scenario as the fragment of a link, which a browser keeps to itself: `scenario=1.` and its text, compressed."""

import base64
import re
import zlib
from urllib.parse import unquote

from tutor.files.faults import BadInput, Fault
from tutor.files.reading import parse_scenario
from tutor.files.scenario import Scenario

FORMAT = 1
MOST_INFLATED = 500_000
"""Bytes."""
MOST_SHARED = 4_000
"""Characters. Mail and chat programs cut links that are much longer."""

_NAME = "the link"


def write_link(text: str) -> str:
    """The fragment for a scenario file's text, without its #."""
    data = text.encode()
    if len(data) > MOST_INFLATED:
        raise BadInput([Fault("", f"this position is over the {MOST_INFLATED // 1000} kB that a link can hold")])
    return f"scenario={FORMAT}.{base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}"


def read_link(link: str) -> Scenario:
    """A whole link or its fragment, even if a mail program has broken it over lines. It can name no file."""
    found = re.search(r"scenario=([0-9]{1,6})\.([\w-]*)", "".join(unquote(link).split()), re.ASCII)
    if not found:
        raise _refused("it holds no scenario: a sandbox link has '#scenario=' in it")
    if int(found[1]) != FORMAT:
        raise _refused(f"it is in format {found[1]}, not the format {FORMAT} read here: upgrade the tutor")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(found[2] + "=="), MOST_INFLATED + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > MOST_INFLATED:
        raise _refused(f"it unpacks to more than the limit of {MOST_INFLATED // 1000} kB")
    if not inflater.eof:
        raise _refused("it is cut short or damaged: copy the whole of it again")
    try:
        text = data.decode()
    except UnicodeDecodeError:
        raise _refused("it is damaged: copy the whole of it again") from None
    return parse_scenario(text, _NAME)


def _refused(cause: str) -> BadInput:
    return BadInput([Fault(_NAME, cause)])
