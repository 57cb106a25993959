"""A browser has no libyaml, and must read a file as a computer that has it does."""

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tutor.files.yaml_loaders import PureBaseLoader

WORDS = st.from_regex(r"[a-c][a-c?\t :#'.]{0,6}", fullmatch=True)
GAP = st.sampled_from([" ", "\t", " \t"])
LINES = st.one_of(
    st.builds("a:{}{}{}".format, GAP, WORDS, GAP),
    st.builds("b: [{},{}{}]{}# c".format, WORDS, GAP, WORDS, GAP),
    st.builds("c:\n  - {{say:{}{}}}".format, GAP, WORDS),
    st.builds('d: "{}"{}'.format, WORDS, GAP),
    st.builds("e: |\n  {}".format, WORDS),
)


def read(text, loader):
    try:
        return yaml.load(text, loader)
    except yaml.YAMLError:
        return None


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no libyaml to compare with")
@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(LINES, min_size=1, max_size=3).map("\n".join))
@example("options: [{text: Can it?, right: yes}]")
@example("title:\tA tab\t# and a comment")
def test_it_reads_what_libyaml_reads(text):
    if (expected := read(text, yaml.CBaseLoader)) is not None:
        assert read(text, PureBaseLoader) == expected


def test_a_tab_does_not_indent():
    assert read("a:\n\tb: c", PureBaseLoader) is None
