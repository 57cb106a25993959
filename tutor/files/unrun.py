"""The saved output by which a notebook that has never been run says so. Running it takes the notice away."""

import json
from contextlib import suppress
from typing import Any

_WORDS = "To see this page's maps and exercises, run it: choose {} in the menu."
NOTICE: dict[str, Any] = {
    "output_type": "display_data",
    "metadata": {"tutor": "unrun"},
    "data": {
        "text/markdown": "> " + _WORDS.format("**Run > Run All Cells**"),
        "text/plain": _WORDS.format("Run > Run All Cells"),
    },
}


def with_notice(notebook: bytes) -> bytes:
    """Under the first code cell. A notebook that has outputs or no code, or cannot be read, is left as it is."""
    with suppress(ValueError, LookupError, TypeError):
        content = json.loads(notebook)
        code = [cell for cell in content["cells"] if cell["cell_type"] == "code"]
        if not any(cell["outputs"] for cell in code):
            code[0]["outputs"] = [NOTICE]
            return (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode()
    return notebook
