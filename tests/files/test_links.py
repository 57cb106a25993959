"""Scenarios as links."""

import base64
import zlib
from pathlib import Path

import pytest

from tutor.files.faults import BadInput
from tutor.files.links import MOST_INFLATED, read_link, write_link

TEXT = "game: inchon\ntitle: 인천 <b>\nunits: [{id: 1/5, side: UN, hex: 0302}]\n"


def packed(data):
    return "scenario=1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_in_format_1_opens_whole():
    scenario = read_link((Path(__file__).parents[1] / "formats/link-1.txt").read_text(encoding="utf-8"))
    assert (scenario.title, scenario.position.units["1/5"].hex) == ("인천 <b>", "0302")


@pytest.mark.parametrize(
    "mangle",
    [
        str,
        lambda link: f"<http://127.0.0.1/sandbox.ipynb#{link}>.",
        lambda link: f"{link[:30]}\r\n {link[30:]}",
        lambda link: link.replace("=", "%3D"),
    ],
)
def test_a_link_opens_as_mail_delivers_it(mangle):
    assert read_link(mangle(write_link(TEXT))).title == "인천 <b>"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("http://127.0.0.1/", "holds no scenario"),
        ("scenario=2.abc", "upgrade"),
        (packed(b"#" * (MOST_INFLATED + 1)), "limit of 500 kB"),
        (packed(b"\0\1\2\3\4\5\6"), "not plain text"),
    ],
    ids=["none", "later", "large", "binary"],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(BadInput, match=cause):
        read_link(link)


def test_a_link_cut_anywhere_is_refused():
    link = write_link(TEXT)
    for end in range(len("scenario=1."), len(link)):
        with pytest.raises(BadInput, match="cut short"):
            read_link(link[:end])
