// Runs before the page is drawn: starts Python, and notes the clicks made on a first screen that is still plain HTML.

const config = JSON.parse(document.getElementById("tutor-config").textContent);
const siteRoot = new URL(config.root, location.href).href;
const assetsRoot = siteRoot + config.assets;

const early = { clicks: new Map(), touched: new Set(), released: Promise.resolve(), failure: null, messages: [] };

function startPython() {
  if (!config.cells.length || location.protocol === "file:" || document.documentElement.matches(".too-old")) return null;
  const worker = new Worker(assetsRoot + config.worker, { type: "module" });
  worker.onerror = (error) => (early.failure = error);
  worker.onmessage = (message) => early.messages.push(message);
  worker.postMessage({ ...config, cells: [], assets: assetsRoot, query: location.search.slice(1) });
  return worker;
}

const python = startPython();

const noteClick = (still, click) => early.clicks.set(still, [...(early.clicks.get(still) ?? []), click]);

addEventListener("click", ({ target, detail, clientX, clientY }) => {
  const still = target.closest(".still");
  if (!still || detail > 1) return;
  const [button, map] = [target.closest("button"), target.closest(".tutor-map > svg")];
  if (button) noteClick(still, { button: [...still.querySelectorAll("button")].indexOf(button) });
  if (map) noteClick(still, { point: new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse()) });
});

addEventListener("keydown", ({ target, key, repeat }) => {
  const still = target.matches?.("input") && target.closest(".still");
  if (still && key === "Enter" && !repeat) noteClick(still, { box: [...still.querySelectorAll("input")].indexOf(target) });
});

for (const kind of ["pointerdown", "keydown", "click"]) {
  addEventListener(kind, ({ target }) => early.touched.add(target.closest?.(".slot")), true);
}

// Nothing is replaced between a press and its click.
addEventListener("pointerdown", () => {
  early.released = new Promise((resolve) => {
    for (const kind of ["pointerup", "pointercancel", "contextmenu", "blur"]) addEventListener(kind, () => setTimeout(resolve), { once: true });
  });
}, true);

addEventListener("error", ({ target }) => {
  if (target.matches?.("script")) document.querySelector(".banner")?.removeAttribute("hidden");
}, true);
