"""What lets an export be installed, and work with no network."""

import json
from urllib.parse import quote

from tutor.export.assets import ours
from tutor.export.files import ASSETS, Files, address_of_page
from tutor.export.pages import MANIFEST, OFFLINE_PAGE, OFFLINE_WORKER, Pages
from tutor.files.course import courses


def add_offline(pages: Pages) -> None:
    """Call it last: it lists every file, and stamps the pages with the version."""
    files, shared = pages.files, pages.shared
    files[MANIFEST] = json.dumps(_manifest(pages)).encode()
    script = files.asset("offline.js", ours("offline.js"))
    saves = _saves(pages)
    by_game = {save["name"]: [path for path in files if path.startswith(f"{save['name']}/")] for save in saves}
    if pages.course.own:
        by_game = {saves[0]["name"]: [path for path in files if not path.startswith(ASSETS)]}
    by_game = {game: _with_states(paths, pages) for game, paths in by_game.items()}
    optional = {path for paths in by_game.values() for path in paths}
    common = _with_states([path for path in files if path not in optional], pages)
    for save in saves:
        save["size"] = _size(files, by_game[save["name"]])
    pages.add(
        OFFLINE_PAGE, "offline.html", "Use it offline", {}, script=script, games=saves, common_size=_size(files, common)
    )
    listing = {
        "version": files.stamp(),
        "assets": ASSETS,
        "shell": [OFFLINE_PAGE, *(ASSETS + name for name in (script, shared["style"], shared["icon"]))],
        "common": [quote(path) for path in (OFFLINE_PAGE, *common)],
        "games": {game: list(map(quote, paths)) for game, paths in by_game.items()},
    }
    files[OFFLINE_WORKER] = f"const EXPORT = {json.dumps(listing)};\n{ours('offline-worker.js')}".encode()


def _with_states(paths: list[str], pages: Pages) -> list[str]:
    states = (state for path in paths for state in pages.states.get(path, ()))
    return list(dict.fromkeys((*paths, *states)))


def _saves(pages: Pages) -> list[dict[str, str]]:
    """What can be saved: each game's pages, or a teacher's whole course."""
    course = pages.course
    if course.own:
        return [{"name": "course", "title": course.title, "first_page": "index.html"}]
    return [
        {"name": game, "title": listed.title, "first_page": quote(address_of_page(listed.first_page))}
        for game, listed in courses().items()
        if game in course.taught and listed.first_page in course.notebooks
    ]


def _size(files: Files, paths: list[str]) -> str:
    return f"{max(sum(len(files[path]) for path in paths) / 1e6, 0.1):.1f} MB"


def _manifest(pages: Pages) -> dict[str, object]:
    icon = {"src": f"../{ASSETS}{pages.shared['touch_icon']}", "sizes": "512x512", "type": "image/png"}
    return {
        "name": pages.course.title,
        "start_url": "../index.html",
        "scope": "../",
        "display": "standalone",
        "background_color": "#faf6ec",
        "theme_color": "#faf6ec",
        "icons": [icon | {"purpose": purpose} for purpose in ("any", "maskable")],
    }
