// Brings the reader back to the same place after a reload. The browser cannot: it scrolls before the activities have
// their heights. So the place is a block of the page and a distance into it, and is held while the page grows.

// What a page knows across a reload. Unlike storage, it belongs to this one visit, and no setting turns it off.
const visitMemory = {
  read: (name) => history.state?.[name],
  write: (name, value) => history.replaceState({ ...history.state, [name]: value }, ""),
};

function keepScrollPosition(main) {
  history.scrollRestoration = "manual";
  const place = visitMemory.read("place");
  const block = place && main.children[place.block];
  let holding = Boolean(block);
  let pause;

  function save() {
    if (holding) return;
    const blocks = [...main.children];
    const first = blocks.find((child) => child.offsetHeight && child.getBoundingClientRect().bottom > 0);
    visitMemory.write("place", first && scrollY ? { block: blocks.indexOf(first), top: first.getBoundingClientRect().top } : null);
  }

  const hold = () => scrollBy(0, block.getBoundingClientRect().top - place.top);
  const growth = new ResizeObserver(hold);
  function letGo() {
    holding = false;
    growth.disconnect();
  }

  if (holding) growth.observe(main);
  for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, letGo, { passive: true, capture: true });
  addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(save, 300); // Safari allows only so many changes to the history.
  });
  addEventListener("beforeunload", save);
  return { letGo };
}
