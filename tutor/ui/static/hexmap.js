// Draws on a Leaflet map. Python sends the artwork; this file places it and handles pointer and keys.
// Lengths are the drawing's units, which are pixels at zoom 0.

const LAYERS = ["tints", "markers", "names", "tokens", "lines", "notes"];
const STACKED = ["tints", "numbers", "markers", "labels", "names", "covered", "tokens", "lines", "notes", "fans", "cursor"];
const PIECES = ["counters", "changes", "halos", "tags"];
// ipyleaflet sends each of these to the kernel.
const CHATTER = "click dblclick mousedown mouseup mouseover mouseout mousemove contextmenu preclick movestart moveend zoomend";
// Pixels to the unit.
const SCALE = { leastFitted: 0.4, numbered: 0.55, easy: 0.62, mostFitted: 1.4, readable: 0.8, most: 2.4, step: 1.4 };
const BUTTONS_WIDTH = 32;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const plain = (hex) => hex.replace(/[^\w.]/g, "");

function add(parent, tag, className, attributes = {}) {
  const element =
    tag === "svg" ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) element.setAttribute(name, value);
  return parent.appendChild(element);
}

function paint(element, art) {
  if (element.art !== art) element.innerHTML = element.art = art;
}

function button(parent, className, label, d, action) {
  const element = add(parent, "button", className, { type: "button", title: label, "aria-label": label });
  element.innerHTML = `<svg viewBox="-8 -8 16 16" aria-hidden="true"><path d="${d}"/></svg>`;
  window.L.DomEvent.disableClickPropagation(element);
  element.addEventListener("click", action);
  return element;
}

/** Which part of the board is on screen. */
class Camera {
  constructor(map, controls, moved) {
    Object.assign(this, { map, moved });
    const zoom = add(controls, "div", "tutor-map-zoom");
    button(zoom, "", "Zoom in", "M-5 0H5M0 -5V5", () => this.look(this.centre, this.scale * SCALE.step));
    button(zoom, "", "Zoom out", "M-5 0H5", () => this.look(this.centre, this.scale / SCALE.step));
    button(zoom, "", "Fit the whole map", "M-5 -2V-5H-2M2 -5H5V-2M5 2V5H2M-2 5H-5V2", () => this.look(this.centre, 0));
    this.pans = Object.entries({ north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }).map(([name, way]) => {
      const pan = () => this.look(this.centre.map((at, i) => at + way[i] * this.span()[i] * 0.8), this.scale);
      return [button(map.getContainer(), `tutor-map-pan ${name}`, `Pan ${name}`, "M-4 2L0 -2L4 2", pan), way];
    });
    map.on("dragend zoomend", () => this.moving || this.look(this.centre, this.scale));
  }

  get scale() {
    return 2 ** this.map.getZoom();
  }

  get centre() {
    const { lat, lng } = this.map.getCenter();
    return [lng, -lat];
  }

  get fitted() {
    const { x, y } = this.map.getSize();
    return clamp(Math.min((x - BUTTONS_WIDTH) / this.box[2], y / this.box[3]), 0.02, SCALE.mostFitted);
  }

  /** Half the width and height of what is seen. */
  span(scale = this.scale) {
    const { x, y } = this.map.getSize();
    return [x / 2 / scale, y / 2 / scale];
  }

  look(centre, wanted) {
    if (!this.box) return;
    const scale = clamp(wanted, this.fitted, SCALE.most);
    const limits = this.span(scale).map((half, i) => {
      const length = this.box[i + 2] + (i ? 0 : BUTTONS_WIDTH / scale);
      const slack = Math.max(length / 2 - half, 0);
      return [this.box[i] + length / 2 - slack, this.box[i] + length / 2 + slack];
    });
    const at = centre.map((value, i) => clamp(value, ...limits[i]));
    this.moving = true;
    this.map.setView([-at[1], at[0]], Math.log2(scale), { animate: false });
    this.moving = false;
    this.whole = scale <= this.fitted * 1.001;
    // While it all fits, a finger on the map scrolls the page.
    this.map.dragging[this.whole ? "disable" : "enable"]();
    for (const [element, way] of this.pans) {
      element.hidden = !way.some((step, i) => step && Math.abs(limits[i][step > 0 ? 1 : 0] - at[i]) > 2);
    }
    this.moved();
  }

  /** A small board is fitted whole, a middling one to all that is in play, a large one to the thick of the `front`. */
  open(box, points, marked, front, filling) {
    this.box = box;
    if (this.fitted < SCALE.easy && points.length) {
      const [limits, size] = [bounds([...points, ...marked]), this.span(1)];
      const scale = Math.min(SCALE.readable, ...limits.map(([low, high], i) => size[i] / ((high - low) / 2 + 110)));
      if (scale >= SCALE.easy) return this.look(limits.map(([low, high]) => (low + high) / 2), scale);
    }
    const [across, down] = this.span(SCALE.readable * 1.2);
    const near = ([x, y]) => front.filter((p) => Math.abs(p[0] - x) < across && Math.abs(p[1] - y) < down);
    const crowd = front.map(near).reduce((most, next) => (next.length > most.length ? next : most), []);
    if (this.fitted >= (filling ? SCALE.easy : SCALE.leastFitted) || !crowd.length) return this.look(box.slice(0, 2), 0);
    this.look(bounds(crowd).map(([low, high]) => (low + high) / 2), SCALE.readable);
  }

  reveal(points, margin) {
    if (!points.length || !this.box || this.whole) return;
    const [span, centre] = [this.span(), this.centre];
    let limits = bounds(points);
    if (limits.some(([low, high], i) => high - low > 2 * (span[i] - margin))) limits = bounds(points.slice(0, 1));
    if (limits.every(([low, high], i) => Math.max(centre[i] - low, high - centre[i]) <= span[i] - margin)) return;
    this.look(limits.map(([low, high]) => (low + high) / 2), this.scale);
  }
}

function bounds(points) {
  return [0, 1].map((i) => [Math.min(...points.map((p) => p[i])), Math.max(...points.map((p) => p[i]))]);
}

/** The board, and all that lies on it. */
class Table {
  constructor(model, map, controls) {
    Object.assign(this, { model, map, kit: model.get("kit"), pieces: new Map(), stale: new Set() });
    map.off(CHATTER);
    this.camera = new Camera(map, controls, () => {
      this.number();
      this.overview?.follow();
    });
    const frame = (this.frame = map.getContainer());
    frame.tabIndex = 0;
    frame.setAttribute("role", "application");
    frame.dataset.lmSuppressShortcuts = "true";
    this.voice = add(frame, "div", "tutor-map-voice", { "aria-live": "polite" });

    const sheet = (this.sheet = document.createElement("div"));
    sheet.className = "tutor-map-sheet";
    sheet.style.fontFamily = this.kit.font;
    this.terrain = add(sheet, "img", "tutor-map-layer", { alt: "", draggable: "false" });
    this.layers = Object.fromEntries(
      STACKED.map((name) => [name, add(sheet, "svg", `tutor-map-layer ${name}`, { "aria-hidden": "true" })]),
    );
    this.overlay = window.L.svgOverlay(sheet, [[0, 0], [1, 1]]).addTo(map);

    map.on("click", (event) => this.click(event));
    frame.addEventListener("keydown", (event) => this.key(event));
    // Fanning on a mouse's focus would move the counter from under its click.
    frame.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && this.focused(target));
    frame.addEventListener("focusout", ({ relatedTarget }) => frame.contains(relatedTarget) || this.rest());
    this.watcher = new ResizeObserver(() => this.resized());
    this.watcher.observe(frame);
    frame.tutorMap = this; // for an exported page, and the browser tests

    // A click's answer is the map's message and then the panel's. Drawing waits for both, so that they share a frame.
    this.flush = () => this.stale.size && this.draw();
    window.addEventListener("tutor-answered", this.flush);
    this.listeners = ["board", "sight", ...LAYERS, ...PIECES].map((name) => {
      const listener = () => {
        if (!this.stale.size) this.waiting = setTimeout(this.flush, 40);
        this.stale.add(name);
      };
      model.on(`change:${name}`, listener);
      this.stale.add(name);
      return [`change:${name}`, listener];
    });
    this.draw();
  }

  close() {
    this.watcher.disconnect();
    clearTimeout(this.waiting);
    window.removeEventListener("tutor-answered", this.flush);
    for (const [event, listener] of this.listeners) this.model.off(event, listener);
    URL.revokeObjectURL(this.terrain.src);
  }

  draw() {
    const stale = this.stale;
    this.stale = new Set();
    clearTimeout(this.waiting);
    if (!this.model.get("board").box) return;
    if (stale.has("board")) this.drawBoard();
    if (stale.has("sight")) this.wanted = this.model.get("sight").hexes;
    // Panning measures the page, which is cheap only before anything on it has changed.
    if (this.opened && this.wanted) this.wanted = void this.reveal(this.wanted);
    for (const name of LAYERS) paint(this.layers[name], this.model.get(name));
    this.drawCounters();
    if (!this.opened) this.resized();
    else if (stale.has("counters") || stale.has("changes")) this.overview?.draw();
  }

  drawBoard() {
    const { box, picture, hexes, shape, pointy, towns, numbers, places } = this.model.get("board");
    const moves = towns ? "Town map. Arrow keys and initials move between towns" : "Hex map. Arrow keys move between hexes";
    this.frame.setAttribute("aria-label", `${moves}, Tab between counters; Enter picks.`);
    paint(this.layers.numbers, "");
    this.layers.labels.innerHTML = this.layers.covered.innerHTML = "";
    this.places = Object.entries(places).map(([hex, arts]) => ({ hex, arts }));
    Object.assign(this, { box, hexes, shape, pointy, towns, numbers, opened: false, cursor: null, fanned: null });
    URL.revokeObjectURL(this.terrain.src);
    this.terrain.src = URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" }));
    for (const layer of Object.values(this.layers)) layer.setAttribute("viewBox", box.join(" "));
    this.overlay.setBounds(window.L.latLngBounds([-box[1], box[0]], [-box[1] - box[3], box[0] + box[2]]));
    paint(this.layers.cursor, "");
    if (this.sheet.contains(document.activeElement)) this.frame.focus({ preventScroll: true });
    for (const piece of this.pieces.values()) piece.remove();
    this.pieces.clear();
  }

  /** A hidden map has no size, so its first view waits until it has one. */
  resized() {
    if (!this.box || !this.frame.clientWidth || !this.frame.clientHeight) return;
    const { camera } = this;
    const whole = camera.whole;
    this.noteFilling();
    this.map.invalidateSize({ animate: false });
    if (this.opened) camera.look(camera.centre, whole ? 0 : camera.scale);
    else {
      const marked = Object.values(this.model.get("spoken")).flat().map((hex) => this.hexes[hex]);
      camera.open(this.box, this.units.map(([, unit]) => this.hexes[unit.hex]), marked.filter(Boolean), this.front(), this.filling);
    }
    this.opened = true;
    this.reveal(this.wanted ?? []);
    this.wanted = null;
    this.overview?.draw();
    this.frame.dataset.ready = "true";
  }

  /** A game that has come to fill the window is scrolled to, and looked at afresh. */
  noteFilling() {
    const activity = this.frame.closest(".tutor-filling");
    const begins = activity && !this.filling;
    this.filling = Boolean(activity);
    if (!begins) return;
    this.opened = false;
    this.overview ??= new Overview(this, activity.querySelector(".tutor-overview"));
    if (activity.matches(":hover, :focus-within") || document.querySelectorAll(".tutor-activity").length === 1) activity.scrollIntoView({ block: "start" });
  }

  /** Where the counters are that have the enemy near, or all of them if there is no enemy. */
  front() {
    const placed = this.units.map(([, { hex, side }]) => ({ at: this.hexes[hex], side }));
    const gaps = placed.map(({ at: [x, y], side }) =>
      Math.min(...placed.filter((other) => other.side !== side).map(({ at }) => Math.hypot(at[0] - x, at[1] - y))),
    );
    const reach = Math.min(...gaps) + 4 * this.kit.side;
    return placed.filter((_, i) => gaps[i] <= reach).map(({ at }) => at);
  }

  /** A large board's picture has no hex numbers: those in view are drawn here, when they are big enough to read. */
  number() {
    if (!this.numbers) return;
    const [{ centre, scale }, span, { style, rise }] = [this.camera, this.camera.span(), this.numbers];
    const seen = ([, at]) => span.every((half, i) => Math.abs(at[i] - centre[i]) < half + 2 * this.kit.side);
    const hexes = scale < SCALE.numbered ? [] : Object.entries(this.hexes).filter(seen);
    paint(this.layers.numbers, `<g ${style}>${hexes.map(([hex, [x, y]]) => `<text x="${x}" y="${y - rise}">${plain(hex)}</text>`).join("")}</g>`);
  }

  reveal(hexes) {
    this.camera.reveal(hexes.map((hex) => this.hexes[hex]).filter(Boolean), this.kit.side);
  }

  drawCounters() {
    const [counters, changes, halos, tags] = PIECES.map((name) => new Map(Object.entries(this.model.get(name))));
    // Sorted for the Tab key: down each column, and down each stack.
    this.units = [...new Map([...counters, ...changes])]
      .filter(([, unit]) => unit)
      .sort(([, a], [, b]) => {
        const [here, there] = [this.hexes[a.hex], this.hexes[b.hex]];
        return here[0] - there[0] || here[1] - there[1] || a.depth - b.depth;
      });
    const units = new Map(this.units);
    for (const [id, piece] of this.pieces) {
      if (units.has(id)) continue;
      if (piece === document.activeElement) this.frame.focus({ preventScroll: true });
      piece.remove();
      this.pieces.delete(id);
    }
    const stacks = new Map();
    for (const [id, unit] of units) stacks.set(unit.hex, [...(stacks.get(unit.hex) ?? []), id]);
    for (const place of this.places) this.drawPlace(place, stacks.has(place.hex));
    const open = [...stacks].filter(
      ([hex, ids]) => !this.towns && ids.length > 1 && (hex === this.fanned || ids.some((id) => halos.get(id) === "picked")),
    );
    const fans = new Set(open.map(([hex]) => hex));
    for (const [id, unit] of units) this.drawCounter(id, unit, halos.get(id), tags.get(id), fans.has(unit.hex));
    paint(this.layers.fans, open.map(([hex, ids]) => this.tray(hex, ids.map((id) => units.get(id).fanned))).join(""));
    for (const tag of this.layers.notes.querySelectorAll("[data-tags]")) {
      tag.style.display = fans.has(tag.dataset.tags) ? "none" : "";
    }
  }

  /** A place's name lies on the ground, or over any counter there. */
  drawPlace(place, covered) {
    if (place.covered === covered) return;
    place.covered = covered;
    place.group ??= document.createElementNS("http://www.w3.org/2000/svg", "g");
    this.layers[covered ? "covered" : "labels"].append(place.group);
    place.group.innerHTML = place.arts[Number(covered)];
  }

  drawCounter(id, unit, halo, tag, fanned) {
    const size = this.kit.counter;
    if (!this.pieces.has(id)) {
      const piece = add(this.sheet, "div", "tutor-counter", { role: "button", tabindex: 0, "data-unit": id });
      add(piece, "svg", "", { viewBox: `${-size / 2} ${-size / 2} ${size} ${size}`, "aria-hidden": "true" });
      this.pieces.set(id, piece);
    }
    const piece = this.pieces.get(id);
    const state = [unit, halo, tag?.[0], fanned];
    if (piece.state?.every((part, i) => part === state[i])) return;
    piece.state = state;
    paint(piece.firstChild, unit.art + (this.kit.halos[halo] ?? "") + unit.badges + (fanned && tag ? tag[1] : ""));
    piece.setAttribute("aria-label", [unit.words, this.kit.words[halo], tag?.[0]].filter(Boolean).join("; "));
    piece.setAttribute("aria-pressed", halo === "picked");
    // Only a move glides: the frames of a fanning stack would hold up the answer to the click that fanned it.
    if (piece.dataset.hex !== unit.hex || piece.dataset.fanned !== String(fanned)) {
      piece.style.transitionDuration = piece.dataset.hex === unit.hex ? "0s" : "";
    }
    Object.assign(piece.dataset, { hex: unit.hex, halo: halo ?? "", fanned });
    const [dx, dy, scale] = fanned ? unit.fanned : unit.closed;
    const [[x, y], [left, top, width, height], side] = [this.hexes[unit.hex], this.box, size * scale];
    Object.assign(piece.style, {
      left: `${((x + dx - side / 2 - left) / width) * 100}%`,
      top: `${((y + dy - side / 2 - top) / height) * 100}%`,
      width: `${(side / width) * 100}%`,
      height: `${(side / height) * 100}%`,
      zIndex: (fanned ? 400 : 100) - Math.min(unit.depth, 80),
    });
  }

  /** What a fanned stack lies on. It covers the hex, so it bears the hex's number and takes its clicks. */
  tray(hex, spots) {
    const half = (this.kit.counter * spots[0][2]) / 2 + 3;
    const tab = new Set(spots.map(([, y]) => y)).size === 2 ? 0 : spots[0][1] - half - 3;
    const mats = spots.map(([x, y]) => `<rect x="${x - half}" y="${y - half}" width="${2 * half}" height="${2 * half}" rx="5"/>`);
    const [number, width] = [plain(hex), 8 + 6 * hex.length];
    const shape = `${mats.join("")}<rect x="${-width / 2}" y="${tab - 8}" width="${width}" height="16" rx="4"/>`;
    return `<g data-tray="${number}" transform="translate(${this.hexes[hex].slice(0, 2)})">
      <g class="rim">${shape}</g>${shape}<text y="${tab + 3.7}">${number}</text></g>`;
  }

  hexAt(x, y) {
    const hex = this.nearest([x, y]);
    const [dx, dy] = [Math.abs(x - this.hexes[hex][0]), Math.abs(y - this.hexes[hex][1])];
    if (this.towns) {
      const named = ([, [left, top, , width]]) => Math.abs(x - left) <= width / 2 && Math.abs(y - top + this.towns.rise) <= 12;
      return Object.entries(this.hexes).find(named)?.[0] ?? (Math.hypot(dx, dy) <= this.towns.radius + 16 ? hex : undefined);
    }
    const [along, across] = this.pointy ? [dy, dx] : [dx, dy];
    return Math.max(across, (along * Math.sqrt(3) + across) / 2) <= (this.kit.side * Math.sqrt(3)) / 2 + 0.2 ? hex : undefined;
  }

  /** Where an arrow key leads: along the row or column, or to the nearest town that way. */
  step(here, [across, down]) {
    const [x, y, , column, row] = this.hexes[here];
    const hexes = Object.entries(this.hexes);
    if (!this.towns) return hexes.find(([, at]) => at[3] === column + across && at[4] === row + down)?.[0] ?? here;
    const ways = hexes.map(([town, at]) => {
      const [ahead, aside] = [(at[0] - x) * across + (at[1] - y) * down, Math.abs((at[0] - x) * down - (at[1] - y) * across)];
      return [town, ahead > aside / 3 ? ahead + 2 * aside : Infinity];
    });
    return ways.reduce((best, way) => (way[1] < best[1] ? way : best), [here, Infinity])[0];
  }

  /** The next town whose name starts with this letter. */
  initial(here, letter) {
    const towns = Object.keys(this.hexes).filter((town) => town.toLowerCase().startsWith(letter.toLowerCase()));
    return towns[(towns.indexOf(here) + 1) % towns.length] ?? here;
  }

  fan(hex) {
    if (this.fanned === hex || !this.box) return;
    this.fanned = hex;
    this.drawCounters();
  }

  /** The panel beside the map sends it on, with the screen that it was made on. */
  pick(kind, name) {
    this.frame.dispatchEvent(new CustomEvent("tutor-pick", { bubbles: true, detail: { kind, name } }));
  }

  click({ latlng, originalEvent: { target } }) {
    if (!this.box) return;
    const { unit, hex: under } = target.closest("[data-unit]")?.dataset ?? {};
    const hex = under ?? target.closest("[data-tray]")?.dataset.tray ?? this.hexAt(latlng.lng, -latlng.lat);
    if (unit !== undefined) this.pick("unit", unit);
    else if (hex) this.pick("hex", hex);
    this.rest(unit === undefined ? null : hex);
    this.cursor = hex ?? this.cursor;
  }

  /** A click that was made on a still picture of this map. */
  pickAt([x, y]) {
    const covers = ([, { hex, closed: [dx, dy, scale] }]) =>
      Math.max(Math.abs(x - this.hexes[hex][0] - dx), Math.abs(y - this.hexes[hex][1] - dy)) <= (this.kit.counter * scale) / 2;
    const [unit] = this.units.find(covers) ?? [];
    const hex = this.hexAt(x, y);
    if (unit !== undefined) this.pick("unit", unit);
    else if (hex) this.pick("hex", hex);
  }

  /** Puts the hex cursor away, and closes every stack but that one. */
  rest(fanned = null) {
    paint(this.layers.cursor, "");
    this.voice.textContent = "";
    this.fan(fanned);
  }

  focused(target) {
    if (!this.box) return;
    if (target === this.frame) return this.point(this.cursor ?? this.nearest(this.camera.centre));
    const { hex } = target.dataset;
    this.rest(hex ?? null);
    if (hex) this.reveal([(this.cursor = hex)]);
  }

  nearest([x, y]) {
    let [best, least] = [null, Infinity];
    for (const hex in this.hexes) {
      const away = (this.hexes[hex][0] - x) ** 2 + (this.hexes[hex][1] - y) ** 2;
      if (away < least) [best, least] = [hex, away];
    }
    return best;
  }

  key(event) {
    const { unit } = event.target.dataset;
    if (!this.box || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("button")) return;
    const here = event.target.dataset.hex ?? this.cursor ?? this.nearest(this.camera.centre);
    if (event.key in ARROWS || (this.towns && /^[^\s/]$/.test(event.key))) {
      this.cursor = event.key in ARROWS ? this.step(here, ARROWS[event.key]) : this.initial(here, event.key);
      this.frame.focus({ preventScroll: true });
      this.point(this.cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      if (unit !== undefined) this.pick("unit", unit);
      else if (this.layers.cursor.art) this.pick("hex", here);
      else this.point(here);
    } else if (event.key === "Escape") this.rest();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  point(hex) {
    this.cursor = hex;
    this.fan(null);
    const [x, y, words] = this.hexes[hex];
    paint(this.layers.cursor, `<path transform="translate(${x} ${y})" d="${this.shape}"/>`.repeat(2));
    const marks = Object.entries(this.model.get("spoken")).filter(([, hexes]) => hexes.includes(hex));
    const names = this.units.filter(([, unit]) => unit.hex === hex).map(([, unit]) => unit.name);
    this.voice.textContent = [`${hex}: ${words}`, ...marks.map(([mark]) => mark), ...names].join("; ");
    this.reveal([hex]);
  }
}

function drawOnIpyleaflet(model, el) {
  let table, closed;
  // The element gets a size once it is inside a visible map, and only then can that map's view be found.
  const watcher = new ResizeObserver(async () => {
    const mapModel = await model.widget_manager.get_model(model.get("map_id"));
    const view = (await Promise.all(Object.values(mapModel.views))).find((view) => view.el.contains(el));
    if (!view?.obj || table || closed) return;
    watcher.disconnect();
    table = new Table(model, view.obj, el);
  });
  el.classList.add("tutor-map-controls");
  watcher.observe(el);
  return () => {
    closed = true;
    watcher.disconnect();
    table?.close();
  };
}

function drawOnOwnMap(model, el) {
  const { L } = window;
  const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const options = Object.fromEntries(Object.entries(model.get("leaflet")).map(([name, value]) => [camelCase(name), value]));
  const frame = add(el, "div", "", { style: "position: relative" });
  const map = L.map(frame, { ...options, crs: L.CRS.Simple, center: [0, 0], trackResize: false });
  const corner = Object.assign(L.control({ position: "topright" }), { onAdd: () => L.DomUtil.create("div", "tutor-map-controls") });
  const table = new Table(model, map, corner.addTo(map).getContainer());
  return () => {
    table.close();
    map.remove();
  };
}

export default {
  render: ({ model, el }) => (model.get("map_id") ? drawOnIpyleaflet(model, el) : drawOnOwnMap(model, el)),
};
