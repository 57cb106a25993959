// What the front pages and My work add to a panel: lists the store for the kernel, and makes the changes that it asks for.

const dateInWords = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function listed(shelf) {
  const items = [...shelf.items.values()].filter((item) => !item.empty).sort((a, b) => b.changed - a.changed);
  return items.map((item) => ({
    id: item.id,
    course: item.course,
    course_title: item.courseTitle,
    kind: item.kind,
    slot: item.slot,
    name: item.name,
    summary: item.summary,
    page: item.page,
    created: dateInWords(item.created),
    changed: dateInWords(item.changed),
    current: item === shelf.current(item.slot, item.course),
    deleted: Boolean(item.deleted),
  }));
}

function putAway(shelf, items) {
  for (const item of items) shelf.put({ ...item, used: 0 });
}

// These two need no item. A new learner keeps an owner's components.
const ACTIONS_ON_ALL = {
  async "back up"(shelf) {
    return { name: `tutor-backup-${new Date().toLocaleDateString("sv")}.json`, text: await backUp(shelf) };
  },
  "new learner"(shelf) {
    putAway(shelf, shelf.ofCourse().filter((item) => item.kind !== "components"));
    beginProgress(shelf);
  },
};

// An action may return a file to download.
const ACTIONS = {
  open(shelf, item) {
    shelf.put({ ...item, used: shelf.nextUse() });
    setTabPlace(learner(shelf).id, item.slot, { id: item.id });
  },
  rename(shelf, item, name) {
    shelf.put({ ...item, name, named: true });
  },
  async download(shelf, item) {
    return (await shelf.contents(item.id)).file;
  },
  delete(shelf, item) {
    // An older item does not come into use unasked.
    if (item === shelf.current(item.slot)) putAway(shelf, shelf.ofCourse().filter((other) => other.slot === item.slot));
    shelf.put({ ...item, deleted: Date.now() });
    learner(shelf);
  },
  undelete(shelf, item) {
    const inUse = shelf.current(item.slot, item.course);
    shelf.put({ ...item, deleted: 0, used: item.used && inUse?.empty ? shelf.nextUse() : item.used });
  },
  erase(shelf, item) {
    shelf.erase(item.id);
    if (item.from) localStorage.removeItem(item.from);
  },
  async "copy here"(shelf, item) {
    const { kind, slot, name, summary, page } = item;
    const inUse = shelf.current(slot);
    const used = inUse && !inUse.empty ? 0 : shelf.nextUse();
    shelf.add({ kind, slot, name, summary, page, used, named: true }, await shelf.contents(item.id));
  },
};

function extension(view) {
  const { keeper } = view;
  const { store } = keeper;
  const failed = () => view.warn(UNKEPT);

  async function storeChanged() {
    const [items, atRisk] = await Promise.all([store.read(listed), store.atRisk()]).catch(() => (failed(), [[], false]));
    keeper.send({ type: "Listing", items, at_risk: atRisk });
  }

  async function change({ action, id, name }) {
    const file = await store.change(keeper, (shelf) => {
      if (action in ACTIONS_ON_ALL) return ACTIONS_ON_ALL[action](shelf);
      return shelf.items.has(id) ? ACTIONS[action](shelf, shelf.items.get(id), name) : null;
    });
    if (file) download(file.name, file.text);
  }

  async function takeFile(file) {
    const text = await file.text();
    if (!looksLikeBackup(text)) return false;
    let said;
    try {
      const items = itemsInBackup(text);
      await store.change(keeper, (shelf) => restore(shelf, items));
      store.askToPersist();
      const elsewhere = items.filter((item) => item.course !== view.setup.course.id).length;
      said = `${file.name} has been added to your work: ${items.length} ${items.length === 1 ? "item" : "items"}.`;
      if (elsewhere) said += ` My work lists ${elsewhere} of them under other courses.`;
    } catch (error) {
      said = `${file.name}: ${error.message}. Your work is unchanged.`;
    }
    keeper.send({ type: "Restored", text: said });
    return true;
  }

  // The item is chosen before its page opens. JupyterLab follows the link by itself.
  view.el.addEventListener("click", async (event) => {
    const link = event.target.closest("[data-open]");
    if (!link) return;
    const inThisTab = !inLab() && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (inThisTab) event.preventDefault();
    await change({ action: "open", id: link.dataset.open }).catch(failed);
    if (inThisTab) location.assign(link.href);
  });

  return { storeChanged, takeFile, hear: (message) => message.type === "ChangeWork" && change(message).catch(failed) };
}
