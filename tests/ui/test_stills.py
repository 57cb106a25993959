"""What a saved notebook shows with no kernel."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

import tutor
from tutor.files.reading import read_scenario
from tutor.files.shipped import shipped_scenario
from tutor.ui.server.site import LINK_VARIABLE


def pictures(bundle):
    found = re.findall(r"base64,([^\"]+)", bundle["text/html"])
    return [ElementTree.fromstring(b64decode(data)) for data in found]


def test_a_demonstration_has_its_map_and_every_caption():
    bundle = tutor.watch("inchon/zones/ring")._repr_mimebundle_()
    assert len(pictures(bundle)) == 1
    assert bundle["text/html"].count("<li>") == len(read_scenario("inchon/zones/ring").script)
    assert bundle["text/plain"].startswith("Watch: ") and "halts beside the enemy" in bundle["text/plain"]
    assert "application/vnd.jupyter.widget-view+json" in bundle


@pytest.mark.parametrize(
    "make",
    [
        lambda: tutor.check("inchon/zones/check-*"),
        lambda: tutor.campaign("macarthur/bataan"),
        lambda: tutor.compare("compared/zones/ring-*"),
    ],
)
def test_a_still_has_whole_pictures_and_no_dead_controls(make):
    bundle = make()._repr_mimebundle_()
    assert pictures(bundle)
    assert not re.search("</?(svg|button|input)", bundle["text/html"])
    assert "children=" not in bundle["text/plain"]


def test_an_authors_words_stay_text():
    text = shipped_scenario("inchon/zones/ring").read_text(encoding="utf-8")
    html = tutor.watch(re.sub("(?m)^title: .*", "title: <script>x</script>", text))._repr_mimebundle_()["text/html"]
    assert "&lt;script&gt;" in html and "<script" not in html


def test_a_served_page_draws_no_still(monkeypatch):
    monkeypatch.setenv(LINK_VARIABLE, "/")
    assert "text/html" not in tutor.watch("inchon/zones/ring")._repr_mimebundle_()
