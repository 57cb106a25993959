"""My work: all that a person has made, to open, rename, download or delete. The browser holds it; this lists it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from urllib.parse import quote

from markupsafe import Markup

from tutor.files.home import from_here, home
from tutor.teaching.controllers.screen import Button, Control, Setting
from tutor.ui.html import NOTHING, details, element, joined, tag
from tutor.ui.markup import control
from tutor.ui.messages import ChangeWork, Listed
from tutor.ui.record import RecordPage

_SKELETON = Markup(
    '<div data-region="record"></div><p role="status" data-region="status"></p><div data-region="items"></div>'
)
_HEADINGS = {
    "game": "Games",
    "checklist": "Turn checklists",
    "sandbox": "Sandbox",
    "progress": "Progress",
    "components": "Your own components",
    "drills": "Class drills",
    "results": "Class results",
    "gradebook": "Gradebooks",
}
_CALLS = {
    "checklist": "checklist(",
    "game": "campaign(",
    "sandbox": "sandbox(",
    "drills": "class_drills(",
    "results": "class_results(",
    "gradebook": "gradebook(",
}
"""What a notebook calls to show each kind of work. The other kinds are put to use, and have no one page."""
_MOST_LETTERS = 120


class MyWork(RecordPage):
    def __init__(self) -> None:
        self._home, self._erasing = home(), ""
        self._notebooks: dict[str, str] | None = None
        super().__init__(_SKELETON)

    def _page_of(self, item: Listed) -> str:
        """The notebook in which it was made; if that is unknown or gone, one that shows its kind for its game."""
        if self._notebooks is None:
            folder, self._notebooks = self._home.folder, {}
            for path in sorted(folder.rglob("*.ipynb")):
                name = path.relative_to(folder).as_posix()
                if "/." not in f"/{name}":
                    self._notebooks[name] = path.read_text(encoding="utf-8", errors="replace")
        if item.page in self._notebooks:
            return item.page
        subject = "".join(item.slot.split()[1:2])
        showing = {name: text for name, text in self._notebooks.items() if _CALLS[item.kind] in text}
        for wanted in (subject, subject.partition("/")[0]):
            for name, text in showing.items():
                if wanted in text.partition(_CALLS[item.kind])[2].partition("\\n")[0]:
                    return name
        return ""

    def _link(self, item: Listed) -> Markup:
        page = self._page_of(item)
        if not page:
            return NOTHING
        address = quote(from_here(self._home.folder / page))
        if item.kind == "drills":
            address += f"?set={quote(item.slot.rpartition(' ')[2])}"
        spoken = f"Open {item.name}"
        return element("a", "Open", class_="tutor-primary", href=address, data_open=item.id, aria_label=spoken)

    def _change(self, change: ChangeWork, said: str) -> None:
        self.said, self._erasing = said, ""
        self.panel.tell(change)

    def _rename(self, item: Listed, text: str) -> None:
        if name := " ".join(text.split())[:_MOST_LETTERS]:
            self._change(ChangeWork("rename", item.id, name), f"Renamed to “{name}”.")
        else:
            self.said = "A name cannot be empty."

    def _ask_to_erase(self, item: Listed) -> None:
        self._erasing, self.said = item.id, f"Erase “{item.name}” for good? That cannot be undone."

    def _name_box(self, item: Listed) -> Setting:
        return Setting(f"name {item.id}", "Name", partial(self._rename, item), item.name, width="line")

    def _buttons(self, item: Listed) -> Iterator[Button]:
        def button(label: str, change: ChangeWork, said: str = "") -> Button:
            press = partial(self._change, change, said)
            return Button(f"{change.action} {item.id}", label, press, spoken=f"{label} {item.name}")

        name = f"“{item.name}”"
        if item.deleted:
            yield button("Bring back", ChangeWork("undelete", item.id), f"{name} is back.")
            if self._erasing == item.id:
                yield button("Yes, erase", ChangeWork("erase", item.id), f"{name} is erased.")
            else:
                ask = partial(self._ask_to_erase, item)
                yield Button(f"ask {item.id}", "Erase for good", ask, spoken=f"Erase for good {item.name}")
            return
        if item.course != self._home.id:
            yield button("Copy here", ChangeWork("copy here", item.id), f"{name} is now in this course too.")
        elif item.kind not in _CALLS and not item.current:
            yield button("Open", ChangeWork("open", item.id), f"{name} is now in use.")
        yield button("Download", ChangeWork("download", item.id))
        yield button("Delete", ChangeWork("delete", item.id), f"{name} is under Deleted, below, to bring back.")

    def controls(self) -> Iterable[Control]:
        yield from super().controls()
        for item in self.items or ():
            yield self._name_box(item)
            yield from self._buttons(item)

    def _item(self, item: Listed) -> Markup:
        here = item.course == self._home.id and not item.deleted
        facts = [item.summary, f"changed {item.changed}"]
        if item.created != item.changed:
            facts.append(f"begun {item.created}")
        if item.course != self._home.id:
            facts.insert(0, item.course_title)
        opener = NOTHING
        if here and item.kind in _CALLS:
            opener = self._link(item)
        elif here and item.current:
            opener = tag("b", "tutor-in-use", "✓ In use")
        about = element("div", control(self._name_box(item)), tag("p", "tutor-label", " · ".join(filter(None, facts))))
        actions = tag("div", "tutor-row", opener, *map(control, self._buttons(item)))
        return element("li", about, actions, data_item=item.id, data_kind=item.kind)

    def _list(self, items: Iterable[Listed]) -> Markup:
        return tag("ul", "tutor-work", *map(self._item, items))

    def _items(self) -> Markup:
        if self.items is None:
            return tag("p", "tutor-line", "Looking for your work…")
        kept = [item for item in self.items if not item.deleted]
        ours = [item for item in kept if item.course == self._home.id]
        parts = []
        for kind, heading in _HEADINGS.items():
            if listed := self._list(item for item in ours if item.kind == kind):
                parts.append(element("div", element("h3", heading), listed, data_item=kind))
        if not ours:
            parts.append(tag("p", "tutor-line", "Nothing yet. Solve an exercise or start a game, and it appears here."))
        if others := [item for item in kept if item.course != self._home.id]:
            listed = details(f"In other courses ({len(others)})", self._list(others))
            parts.append(element("div", listed, data_item="others"))
        if deleted := [item for item in self.items if item.deleted]:
            parts.append(element("div", element("h3", "Deleted"), self._list(deleted), data_item="deleted"))
        return joined(parts)

    def regions(self) -> Mapping[str, str]:
        return {"record": self.record("Kept in this browser only."), "status": self.said, "items": self._items()}
