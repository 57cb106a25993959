// The one store for all that a person makes: named, dated items in IndexedDB. docs/learners/my-work.md has the format.

const PREFIX = "wargame-rules-tutor/";
const UNFINISHED = `${PREFIX}unfinished `;
const STORE_FORMAT = 1;

// Storage can be switched off or full. The lesson goes on without it.
function attempt(work, otherwise = null) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

const requested = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The store as one transaction sees it. An item's contents are apart from it, so that a list reads no saved game. */
class Shelf {
  constructor(transaction, items, { course, progress }) {
    Object.assign(this, { transaction, course, shape: progress, items: new Map(items.map((item) => [item.id, item])) });
  }

  contents(id) {
    return requested(this.transaction.objectStore("contents").get(id));
  }

  note(key) {
    return requested(this.transaction.objectStore("notes").get(key));
  }

  setNote(key, value) {
    this.transaction.objectStore("notes").put(value, key);
  }

  put(item, contents) {
    this.items.set(item.id, item);
    this.transaction.objectStore("items").put(item);
    if (contents) this.transaction.objectStore("contents").put(contents, item.id);
    this.changed = true;
    return item;
  }

  erase(id) {
    this.items.delete(id);
    for (const name of ["items", "contents"]) this.transaction.objectStore(name).delete(id);
    this.changed = true;
  }

  /** Later than any item's last use, even if the clock has gone back. */
  nextUse() {
    return Math.max(Date.now(), ...[...this.items.values()].map((item) => item.used + 1));
  }

  add(fields, contents) {
    const now = Date.now();
    const dates = { created: now, changed: now, used: this.nextUse(), deleted: 0 };
    const blank = { id: newId(), course: this.course.id, courseTitle: this.course.title, summary: "", page: "", revision: newId() };
    return this.put({ ...blank, ...dates, ...fields }, contents);
  }

  ofCourse(course = this.course.id) {
    return [...this.items.values()].filter((item) => item.course === course && !item.deleted);
  }

  /** A slot is one activity's, or one game's components, or progress. Its item is the one last used. */
  current(slot, course) {
    const used = this.ofCourse(course).filter((item) => item.slot === slot && item.used);
    return used.sort((a, b) => b.used - a.used)[0];
  }

  /** Writes under a kernel's claim. If someone else has written since, both are kept: this goes into a copy. */
  keep({ slot, memento, work, claim, page }) {
    const copyId = `${claim.id} ${claim.writer}`;
    const old = this.items.get(copyId) ?? this.items.get(claim.id);
    const contents = { file: work.file, memento };
    const fields = { slot, page, kind: work.kind, summary: work.summary, writer: claim.writer, revision: newId() };
    if (!old) return this.add({ ...fields, id: claim.id, name: work.name }, contents);
    if (old.writer !== claim.writer && old.revision !== claim.base) {
      return this.add({ ...fields, id: copyId, name: `${old.name} (from another tab)`, named: true, used: 0 }, contents);
    }
    const name = old.named ? old.name : work.name;
    return this.put({ ...old, ...fields, name, changed: Date.now(), used: this.nextUse(), deleted: 0 }, contents);
  }
}

// The writes that must outlive a page that closes before they are done.
const WRITES = {
  keep: (shelf, keep) => shelf.keep(keep),
  progress: (shelf, record) => addProgress(shelf, record),
};

class Store {
  constructor(setup) {
    this.setup = setup;
    this.listeners = new Set();
    this.unfinished = new Set();
    this.channel = attempt(() => new BroadcastChannel(`${PREFIX}changes`));
    this.channel?.addEventListener("message", () => this.announce(null));
    this.ready = this.open();
    this.ready.catch(() => {}); // each use reports it
    window.addEventListener("pagehide", () => {
      if (this.unfinished.size) attempt(() => localStorage.setItem(UNFINISHED + newId(), JSON.stringify([...this.unfinished])));
    });
  }

  async open() {
    const request = indexedDB.open("wargame-rules-tutor", STORE_FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("items", { keyPath: "id" });
      request.result.createObjectStore("contents");
      request.result.createObjectStore("notes");
    };
    const database = await requested(request);
    database.onversionchange = () => database.close();
    const left = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(UNFINISHED)), []);
    await this.transact(database, "readwrite", null, async (shelf) => {
      for (const key of left) {
        for (const { name, value, course } of attempt(() => [...JSON.parse(localStorage.getItem(key))], [])) {
          shelf.course = course;
          await WRITES[name](shelf, value);
        }
      }
      shelf.course = this.setup.course;
      await migrate(shelf);
      learner(shelf);
    });
    for (const key of left) localStorage.removeItem(key);
    return database;
  }

  async transact(database, mode, source, work) {
    const transaction = database.transaction(["items", "contents", "notes"], mode, { durability: "relaxed" });
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error("The write was abandoned"));
    });
    const shelf = new Shelf(transaction, await requested(transaction.objectStore("items").getAll()), this.setup);
    let result;
    try {
      result = await work(shelf);
    } catch (error) {
      attempt(() => transaction.abort());
      throw error;
    }
    const error = await ended;
    if (error) throw error;
    if (shelf.changed) {
      this.channel?.postMessage(null);
      setTimeout(() => this.announce(source));
    }
    return result;
  }

  /** `source` is the keeper on this page that made the change; null for another tab. */
  announce(source) {
    for (const listener of this.listeners) listener(source);
  }

  async read(work) {
    return this.transact(await this.ready, "readonly", null, work);
  }

  async change(source, work) {
    return this.transact(await this.ready, "readwrite", source, work);
  }

  async write(source, name, value) {
    const entry = { name, value, course: this.setup.course };
    this.unfinished.add(entry);
    this.askToPersist();
    const result = await this.change(source, (shelf) => WRITES[name](shelf, value));
    this.unfinished.delete(entry);
    return result;
  }

  // Once in each tab, since Firefox puts the question to the reader.
  askToPersist() {
    const key = `${PREFIX}asked to persist`;
    if (attempt(() => sessionStorage.getItem(key))) return;
    attempt(() => sessionStorage.setItem(key, "yes"));
    navigator.storage?.persist?.().catch(() => {});
  }

  /** May the browser erase something that is in no backup? */
  async atRisk() {
    if (await navigator.storage?.persisted?.().catch(() => false)) return false;
    return this.read(async (shelf) => {
      const backedUp = (await shelf.note("backed up")) ?? 0;
      return shelf.ofCourse().some((item) => !item.empty && item.changed > backedUp);
    });
  }
}

// Each panel has its own copy of this module, and all of a page's share a store.
function storeFor(setup) {
  window.tutorStores ??= new Map();
  if (!window.tutorStores.has(setup.course.id)) window.tutorStores.set(setup.course.id, new Store(setup));
  return window.tutorStores.get(setup.course.id);
}

function download(name, ...parts) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob(parts)) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
