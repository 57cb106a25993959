"""The GitHub workflow that publishes a teacher's course."""

import json
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit

WORKFLOW = ".github/workflows/pages.yml"


def workflow() -> bytes:
    template = Path(__file__).with_name("workflow.yml").read_text(encoding="utf-8")
    return template.replace('"SOURCE"', json.dumps(_source())).encode()


def _source() -> str:
    """What pip installed this tutor from, if another computer can too. No login goes with it."""
    with suppress(PackageNotFoundError, ValueError, LookupError):
        origin = json.loads(distribution("wargame-rules-tutor").read_text("direct_url.json") or "")
        parts = urlsplit(origin["url"])
        if parts.scheme == "https" and not parts.query:
            address = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
            return f"git+{address}@{origin['vcs_info']['commit_id']}" if "vcs_info" in origin else address
    return ""
