// What the sandbox adds to a panel: links in and out, and the keys for undo.

function extension(view) {
  const LINKED = "#scenario=";

  function arrive() {
    const link = location.hash.startsWith(LINKED) ? location.hash : attempt(() => sessionStorage.getItem(HANDOVER));
    if (!link) return;
    attempt(() => sessionStorage.removeItem(HANDOVER));
    // Or a reload would open it again, beside the work done since.
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
    view.input({ type: "OpenLink", link });
  }

  function undo(event) {
    const letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const mine = !inLab() || view.holds(event.target);
    if (!["z", "y"].includes(letter) || !mine || event.target.matches?.("input, textarea")) return;
    event.preventDefault();
    view.input({ type: "Shortcut", key: letter === "y" || event.shiftKey ? "redo" : "undo" });
  }

  function drawn() {
    for (const box of view.el.querySelectorAll("[data-fragment]")) {
      const address = `${location.origin}${location.pathname}#${box.dataset.fragment}`;
      box.value = window.tutorPage?.shareable?.(address) ?? address;
    }
  }

  view.listen(window, "hashchange", arrive);
  view.listen(window, HANDOVER, arrive);
  view.listen(window, "keydown", undo);
  arrive();
  return { drawn };
}
