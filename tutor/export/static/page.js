// An exported page. Each cell goes from plain HTML, to live views of its state at export, to views that Python answers.

const SAY = {
  file: "The exercises need a web server. Put this folder on any web host, or run `python -m http.server` in it.",
  unloaded: "The tutor could not start. Check your connection and reload; if that does not help, try a newer browser.",
  broken: "This page has stopped working. Reload it: your work is kept.",
};

const host = new Host(python, Object.fromEntries(Object.entries(config.sources).map(([digest, name]) => [digest, assetsRoot + name])));
const linked = location.hash;
let answered = null; // settles the cell that is being run
let running = false; // all cells have been run

function showBanner(text) {
  const banner = document.querySelector(".banner");
  banner.querySelector("span").textContent = text;
  banner.hidden = false;
  document.querySelector(".starting").hidden = true;
}

function hear({ data }) {
  const message = JSON.parse(data.text);
  Object.assign(host.texts, message.sources);
  if (message.type === "ran") answered(message);
  else if (message.type === "failed") showBanner(running ? SAY.broken : SAY.unloaded);
  else host.hear(message, data.buffers);
}

/** Carries over to the live views all that the reader did to the plain HTML. */
function carryOver(still, live, focused) {
  const twins = (selector) => {
    const others = live.querySelectorAll(selector);
    return [...still.querySelectorAll(selector)].map((old, n) => [old, others[n]]).filter(([, twin]) => twin);
  };
  for (const [old, twin] of twins("details")) twin.open = old.open;
  for (const [old, twin] of twins("a, button, input, select, summary, textarea")) if (old === focused) twin.focus({ preventScroll: true });
  for (const [old, twin] of twins("input, select, textarea")) {
    if (old.readOnly || old.value === twin.value) continue;
    twin[old.files ? "files" : "value"] = old.files ?? old.value;
    for (const kind of old === focused && old.type === "text" ? ["input"] : ["input", "change"]) twin.dispatchEvent(new Event(kind, { bubbles: true }));
  }
  for (const { button, point, box } of early.clicks.get(still) ?? []) {
    if (point) live.querySelector(".leaflet-container").tutorMap.pickAt([point.x, point.y]);
    else if (box >= 0) live.querySelectorAll("input")[box]?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    else live.querySelectorAll("button")[button]?.click();
  }
}

/** A cell's widgets as they were at export. */
async function modelsIn(slot) {
  const models = JSON.parse(slot.querySelector("script.state")?.textContent ?? "{}");
  const parts = Object.values(models).flatMap(({ state, apart }) =>
    Object.entries(apart).map(async ([key, name]) => (state[key] = await (await fetch(assetsRoot + name)).json())),
  );
  await Promise.all(parts);
  return models;
}

class Cell {
  constructor(cell) {
    Object.assign(this, cell, { slot: document.getElementById(`slot-${cell.index}`), held: [], models: [] });
    this.exported = modelsIn(this.slot);
  }

  async liven() {
    this.models = host.add(await this.exported, this.held);
    for (const still of this.slot.querySelectorAll(".still")) {
      const live = await host.draw(still.parentElement.dataset.widget);
      await early.released;
      const focused = document.activeElement;
      still.replaceWith(live);
      carryOver(still, live, focused);
    }
  }

  ask(seed) {
    host.post({ type: "run", index: this.index, source: this.source, digest: this.digest, seed });
    return new Promise((resolve) => (answered = resolve));
  }

  /** Has the reader begun on the exported screen? Being in view counts only once, or every visit would open alike. */
  isBegun() {
    if (early.touched.has(this.slot)) return true;
    const { top, bottom } = this.slot.getBoundingClientRect();
    const key = `wargame-rules-tutor/seen ${location.pathname} ${this.index}`;
    try {
      if (top > innerHeight || bottom < 0 || localStorage.getItem(key)) return false;
      localStorage.setItem(key, "yes");
      return true;
    } catch {
      return false;
    }
  }

  // A drill is dealt afresh, unless the reader has begun on the one that came with the page.
  async run() {
    let result = await this.ask(null);
    if (result.models && this.isBegun()) result = await this.ask(this.seed);
    if (this.still) return;
    if (result.error) return showBanner(`This part of the page could not be made. ${result.error}`);
    if (result.models) return this.replace(result);
    for (const model of this.models) model.held = null;
    for (const { model, message, buffers } of this.held) host.send(model, message, buffers);
  }

  // What was held back answered another screen, so it is dropped. A link that the old views took is put back.
  async replace({ models, outputs }) {
    this.slot.dataset.replaced = true;
    const tookLink = this.held.some(({ message }) => message.content?.link === linked);
    if (tookLink) history.replaceState(history.state, "", linked);
    for (const model of this.models) model.closing?.abort();
    host.add(models);
    const views = await Promise.all(outputs.filter(({ widget }) => widget).map(({ widget }) => host.draw(widget)));
    this.slot.querySelectorAll("[data-widget]").forEach((place, n) => place.replaceChildren(...views.slice(n, n + 1)));
  }
}

async function start() {
  if (document.documentElement.matches(".too-old")) return;
  showOutline(document.querySelector("main"));
  if (!python && config.cells.length) return showBanner(SAY.file);
  const scroll = keepScrollPosition(document.querySelector("main"));
  if (python) {
    python.onmessage = hear;
    python.onerror = () => showBanner(SAY.unloaded);
    if (early.failure) return showBanner(SAY.unloaded);
    document.querySelector(".starting").hidden = false;
    early.messages.forEach(hear);
  }
  const cells = config.cells.map((cell) => new Cell(cell));
  let livened = Promise.resolve();
  for (const cell of cells) cell.livened = livened = livened.then(() => cell.liven());
  // One at a time, so that a click on the first activity does not wait for the last.
  for (const cell of cells) {
    await cell.livened;
    await cell.run();
  }
  running = true;
  document.querySelector(".starting").hidden = true;
  setTimeout(scroll.letGo, 2000);
  if (!config.forLms) navigator.serviceWorker?.register(siteRoot + config.offlineWorker).catch(() => {});
}

window.tutorPage = {
  isDrawn: () => running && !document.querySelector(".tutor-map:not(:has([data-ready]))"),
  leave: () => python?.terminate(),
};

start().catch((error) => {
  showBanner(SAY.unloaded);
  throw error;
});
