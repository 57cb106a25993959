// A presenter's clicker, and the keys that stand for one, while an activity fills the window.

const CLICKER = {
  PageDown: "clicker next", ArrowRight: "clicker next", ArrowDown: "clicker next",
  PageUp: "clicker back", ArrowLeft: "clicker back", ArrowUp: "clicker back",
  Escape: "projector",
};

function listenForClicker(view) {
  function pressed(event) {
    const key = CLICKER[event.key];
    const box = key && view.el.closest(".tutor-projected");
    if (!box?.clientWidth || event.ctrlKey || event.metaKey || event.altKey) return;
    // Boxes, the map's own cursor and a rule's card keep the keys that they use.
    const typing = event.target.matches?.("input, select, textarea");
    const taken = typing || box.querySelector(".cursor > *") || (event.key === "Escape" && document.querySelector(".tutor-card:not([hidden])"));
    if (taken && !event.key.startsWith("Page")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) view.input({ type: "Shortcut", key });
  }
  view.listen(window, "keydown", pressed, true);
}
