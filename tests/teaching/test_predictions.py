import re
from collections import Counter

import pytest

from tutor.files.shipped import shipped_scenarios
from tutor.games import NAMES

RIGHT_GUESS = re.compile(r"""text: ["']?(Yes|No)\b(?:,[^}\n]*)?["']?, right: true""")


@pytest.mark.parametrize("game", NAMES)
def test_neither_yes_nor_no_is_a_safe_guess_in_demonstrations(game):
    texts = (path.read_text("utf-8") for path in shipped_scenarios(game).values())
    right = Counter(word for text in texts if "predict:" in text for word in RIGHT_GUESS.findall(text))
    assert right.total() >= 10 and 0.4 <= right["No"] / right.total() <= 0.6, right
