// One file for all that the store holds. Restoring it only adds: nothing that is here is replaced.

const BACKUP = { kind: "wargame-rules-tutor backup", format: 1 };
const ITEM_FIELDS = {
  id: "string", course: "string", courseTitle: "string", kind: "string", slot: "string", name: "string", summary: "string",
  page: "string", revision: "string", created: "number", changed: "number", used: "number",
};
const fieldsOf = (item) => Object.fromEntries([...Object.keys(ITEM_FIELDS), "named"].map((name) => [name, item[name]]));

async function backUp(shelf) {
  const items = [];
  for (const item of shelf.items.values()) {
    if (item.deleted || item.empty) continue;
    const used = item === shelf.current(item.slot, item.course) ? item.used : 0;
    items.push({ ...fieldsOf(item), used, ...(await shelf.contents(item.id)) });
  }
  shelf.setNote("backed up", Date.now());
  shelf.changed = true;
  return JSON.stringify({ ...BACKUP, items }, null, 1);
}

const looksLikeBackup = (text) => text.slice(0, 200).includes(BACKUP.kind);

/** Throws an Error that names the cause, unless every item is whole. */
function itemsInBackup(text) {
  const backup = attempt(() => JSON.parse(text));
  if (!backup) throw new Error("it is damaged or cut short");
  if (backup.format !== BACKUP.format) {
    throw new Error(`it has format ${backup.format}, and this version of the tutor reads format ${BACKUP.format}: upgrade it`);
  }
  if (!Array.isArray(backup.items)) throw new Error("it is damaged: 'items' is missing");
  backup.items.forEach((item, n) => {
    const [bad] = Object.entries(ITEM_FIELDS).find(([name, type]) => typeof item?.[name] !== type) ?? [];
    const hasFile = typeof item?.file?.name === "string" && typeof item.file.text === "string";
    if (bad || !hasFile) throw new Error(`it is damaged: item ${n + 1} has no '${bad ?? "file"}'`);
  });
  return backup.items;
}

/** Progress that was in use is added to the progress in use here, or takes the place of none. */
async function restoreProgress(shelf, item, contents, record) {
  const inUse = shelf.current(PROGRESS, item.course);
  const own = shelf.items.get(item.id);
  let restored = own ?? shelf.put({ ...item, used: 0 }, contents);
  if (own && own.revision !== item.revision) restored = await addProgress(shelf, record, own);
  restored = shelf.put({ ...restored, deleted: 0 });
  if (!item.used || inUse?.id === item.id) return;
  if (inUse && !inUse.empty) await addProgress(shelf, record, inUse);
  else shelf.put({ ...restored, used: shelf.nextUse() });
}

async function restore(shelf, saved) {
  for (const found of saved) {
    const item = { ...fieldsOf(found), deleted: 0 };
    const contents = { file: { name: found.file.name, text: found.file.text }, memento: found.memento ?? null };
    const record = item.kind === PROGRESS && recordIn(found.file.text, shelf.shape);
    const own = shelf.items.get(item.id);
    const copyId = `${item.revision} restored`;
    if (record) await restoreProgress(shelf, item, contents, record);
    else if (!own) shelf.put(item, contents);
    else if (own.revision === item.revision) shelf.put({ ...own, deleted: 0, used: Math.max(own.used, item.used) });
    else if (!shelf.items.has(copyId)) shelf.put({ ...item, id: copyId, name: `${item.name} (from a backup)`, named: true }, contents);
    else shelf.put({ ...shelf.items.get(copyId), deleted: 0 });
  }
}
