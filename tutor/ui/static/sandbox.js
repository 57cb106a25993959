// What the sandbox adds to a panel: forms that are not redrawn under the hand, and links in and out.

function forms({ model, el }) {
  const LINKED = "#scenario=";
  let held = false;
  let waiting = null;

  // Leaving a box sends it, and the answer can come between the press and the release of the next click.
  function release() {
    held = false;
    if (waiting) setTimeout(waiting);
    waiting = null;
  }

  // Replaces only the controls that differ, so that typing and open menus elsewhere go on.
  function merge(old, fresh) {
    const [were, are] = [[...old.childNodes], [...fresh.childNodes]];
    are.forEach((node, i) => {
      if (!were[i]) old.append(node);
      else if (were[i].isEqualNode(node)) return;
      else if (node.className === "tutor-row" && were[i].className === "tutor-row") merge(were[i], node);
      else were[i].replaceWith(node);
    });
    for (const node of were.slice(are.length)) node.remove();
  }

  function patch(region, html) {
    merge(region, Object.assign(document.createElement("template"), { innerHTML: html }).content);
    for (const box of region.querySelectorAll("[data-fragment]")) box.value = `${location.origin}${location.pathname}#${box.dataset.fragment}`;
  }

  // A value that was refused goes back to the one in force.
  function settle() {
    for (const box of el.querySelectorAll("[data-setting]:not(:focus)")) box.value = box.defaultValue;
    for (const option of el.querySelectorAll("option")) option.selected = option.defaultSelected;
  }

  async function copy({ target }) {
    if (!target.dataset.copy) return;
    const box = target.parentElement.querySelector("[data-fragment]");
    box.select();
    // Plain HTTP has no clipboard object.
    const copied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
    target.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  }

  function start(send) {
    function arrive() {
      const link = location.hash.startsWith(LINKED) ? location.hash : attempt(() => sessionStorage.getItem(HANDOVER));
      if (!link) return;
      attempt(() => sessionStorage.removeItem(HANDOVER));
      // Or a reload would open it again, over the work done since.
      if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
      send({ link });
    }
    function undo(event) {
      const letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      const mine = !inLab() || el.parentElement?.contains(event.target);
      if (!["z", "y"].includes(letter) || !mine || event.target.matches?.("input, textarea")) return;
      event.preventDefault();
      send({ key: letter === "y" || event.shiftKey ? "redo" : "undo" });
    }
    const listeners = Object.entries({ hashchange: arrive, [HANDOVER]: arrive, keydown: undo, pointerup: release, pointercancel: release, blur: release });
    for (const [name, listener] of listeners) window.addEventListener(name, listener);
    el.addEventListener("pointerdown", ({ target }) => (held = Boolean(target.closest("button"))));
    el.addEventListener("click", copy);
    model.on("change:answers", settle);
    arrive();
    return () => listeners.forEach(([name, listener]) => window.removeEventListener(name, listener));
  }

  // Each tab has its own work; a new tab starts from the latest.
  function both(name) {
    const [tab, lasting] = [place(name, false), place(name, true)];
    return { ...tab, read: () => tab.read() ?? lasting.read(), write: (memento) => (tab.write(memento), lasting.write(memento)) };
  }

  return { start, patch, place: both, busy: (draw) => held && (waiting = draw) };
}
