// Stands between one kernel's widget and the store, however many views show it: greets, keeps, and follows other tabs.

const UNKEPT = "This browser is not keeping your work: its storage is off, full or from a later version. Download what you want to keep.";
const FOLLOWED = "This went on in another tab, so it has been brought up to date.";
const COPIED = "Another tab had gone further with this. Both are in My work: this one as a copy.";

// Each tab remembers which item each activity has open, or where a lesson had got to. A learner belongs to one course.
const placeKey = (learnerId, slot) => `${PREFIX}tab ${learnerId} ${slot}`;
const tabPlace = (learnerId, slot) => attempt(() => JSON.parse(sessionStorage.getItem(placeKey(learnerId, slot))));
const setTabPlace = (learnerId, slot, place) => attempt(() => sessionStorage.setItem(placeKey(learnerId, slot), JSON.stringify(place)));

async function asStored(shelf, { id, revision }) {
  const { file, memento } = await shelf.contents(id);
  return { id, revision, text: file.text, memento };
}

async function componentsInUse(shelf) {
  const found = {};
  for (const item of shelf.ofCourse()) {
    if (item.kind !== "components" || item !== shelf.current(item.slot)) continue;
    found[item.slot.slice("components ".length)] = await asStored(shelf, item);
  }
  return found;
}

class Keeper {
  constructor(model) {
    this.model = model;
    this.setup = model.get("setup");
    this.store = storeFor(this.setup);
    this.page = newId();
    this.views = new Set();
    this.known = { learner: "" }; // what the kernel has been told, or has written itself
    this.awaited = 0; // inputs that the kernel has yet to answer
    this.writes = 0;
    this.writing = 0;
    this.answers = model.get("screen").answers ?? 0; // In JupyterLab a widget can arrive before its first screen.
    this.held = []; // messages wait for the greeting
    this.heard = (source) => this.follow(source);
    this.looked = () => this.follow(null);
    this.store.listeners.add(this.heard);
    document.addEventListener("visibilitychange", this.looked);
    model.on("change:screen", () => this.count());
    model.on("change:kept", () => this.hear(model.get("kept")));
    model.on("msg:custom", (message, buffers) => this.hear(message, buffers));
    this.start();
  }

  close() {
    this.store.listeners.delete(this.heard);
    document.removeEventListener("visibilitychange", this.looked);
  }

  async start() {
    const found = await this.store.read((shelf) => this.look(shelf)).catch(() => ({ learner: "", place: this.lessonPlace("") }));
    const { held } = this;
    this.held = null;
    this.greet(found, false);
    for (const [message, buffers] of held) this.send(message, buffers);
  }

  send(message, buffers) {
    if (this.held) this.held.push([message, buffers]);
    else attempt(() => this.model.send({ ...message, page: this.page }, undefined, buffers));
  }

  /** Something that the reader did. */
  input(message, buffers) {
    this.awaited += 1;
    this.send(message, buffers);
    this.tellViews("settle");
  }

  count() {
    const { answers } = this.model.get("screen");
    this.awaited = Math.max(0, this.awaited - (answers - this.answers));
    this.answers = answers;
    this.tellViews("draw");
  }

  tellViews(method, ...values) {
    for (const view of this.views) view[method]?.(...values);
  }

  lessonPlace(learnerId) {
    const memento = this.setup.name ? tabPlace(learnerId, this.setup.name)?.memento : null;
    return memento === undefined || memento === null ? null : { memento };
  }

  /** The item that this activity should show: its tab's own, or in a new tab the one last used. */
  itemToShow(shelf, learnerId) {
    const place = tabPlace(learnerId, this.setup.name);
    if (!this.setup.lasting || (place && !place.id)) return undefined;
    const own = shelf.items.get(place?.id);
    return own && !own.deleted ? own : shelf.current(this.setup.name);
  }

  async look(shelf) {
    const progress = shelf.current(PROGRESS);
    const learnerId = progress?.id ?? "";
    const item = this.itemToShow(shelf, learnerId);
    return {
      learner: learnerId,
      progress: progress && !progress.empty ? (await shelf.contents(progress.id)).file.text : "",
      components: await componentsInUse(shelf),
      place: item ? await asStored(shelf, item) : this.lessonPlace(learnerId),
    };
  }

  greet({ learner, progress = "", components = {}, place }, again) {
    this.known = { learner, progress, components: JSON.stringify(components), id: place?.id, revision: place?.revision };
    if (place?.id) setTabPlace(learner, this.setup.name, { id: place.id });
    if (again || place || progress || Object.keys(components).length) {
      this.input({ type: "Greeting", progress, components, place: place ?? {}, again });
    }
    this.tellViews("settle");
  }

  /** Catches up with a change to the store. A hidden tab waits until it is looked at. */
  async follow(source) {
    if (this.held || document.hidden) return;
    this.tellViews("storeChanged");
    if (source === this && !this.setup.followsProgress) return;
    const { writes } = this;
    const found = await this.store.read((shelf) => this.look(shelf)).catch(() => null);
    if (!found || writes !== this.writes) return; // A write of ours is under way, and will meet any newer work itself.
    const { known } = this;
    if (found.learner !== known.learner) return this.greet(found, true);
    const { id, revision } = found.place ?? {};
    const opened = id !== known.id && id === tabPlace(known.learner, this.setup.name)?.id;
    if (id && !this.writing && (opened || (id === known.id && revision !== known.revision))) {
      if (!opened) this.tellViews("notify", FOLLOWED);
      return this.greet(found, true);
    }
    if (found.progress !== known.progress && (source === null || this.setup.followsProgress)) {
      known.progress = found.progress;
      this.send({ type: "NewProgress", progress: found.progress });
    }
    const components = JSON.stringify(found.components);
    if (this.setup.followsComponents && components !== known.components && !this.writing) {
      known.components = components;
      this.send({ type: "NewComponents", components: found.components });
    }
  }

  hear(message, buffers) {
    if (message.page !== this.page) return;
    if (message.type === "Keep") this.keep(message);
    else if (message.type === "Attempt") this.write("progress", datedNow(this.setup.progress, message));
    else if (message.type === "AddProgress") this.write("progress", message.record);
    else if (message.type === "Download") download(message.name, message.text);
    else if (message.type === "Attachment") download(message.name, ...buffers);
    else (this.active ?? [...this.views][0])?.hear(message);
  }

  async write(name, value) {
    this.writes += 1;
    this.writing += 1;
    try {
      return await this.store.write(this, name, value);
    } catch {
      this.tellViews("warn", UNKEPT);
      return null;
    } finally {
      this.writing -= 1;
      this.tellViews("settle");
    }
  }

  async keep({ slot, memento, work, claim }) {
    const { learner } = this.known;
    if (!work) return setTabPlace(learner, slot, { memento });
    const ours = slot === this.setup.name;
    if (ours && !this.known.id?.startsWith(claim.id)) setTabPlace(learner, slot, { id: claim.id });
    const notebook = attempt(() => decodeURIComponent(location.pathname.split("/").pop()), "").replace(/\.html$/, ".ipynb");
    const item = await this.write("keep", { slot, memento, work, claim, page: [...this.setup.folder, notebook].join("/") });
    if (!item) return;
    if (item.id !== claim.id && item.id !== this.known.id) this.tellViews("notify", COPIED);
    if (!ours || learner !== this.known.learner) return;
    setTabPlace(learner, slot, { id: item.id });
    Object.assign(this.known, { id: item.id, revision: item.revision });
  }
}
