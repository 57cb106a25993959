// Version 0.1 kept one of each thing in localStorage, for every course at an address. Each course takes its own copy.

function firstFormatSandbox(scenario) {
  return { format: 1, scenario, before: "", unread: "", tab: "counters", show: [], question: "", played: null, trial: null };
}

/** The items in an activity's old place, the one that was on screen last. */
function itemsOfPlace(slot, text) {
  const memento = attempt(() => JSON.parse(text), text);
  const [activity] = slot.split(" ");
  if (memento === null) return [];
  if (activity === "campaign") {
    const name = attempt(() => JSON.parse(memento).title) || "Saved game";
    return [{ kind: "game", name, file: { name: "saved-game.json", text: String(memento) }, memento: null }];
  }
  if (activity === "quiz") return [{ kind: "drills", name: "Class drills", file: { name: "class-drills.json", text }, memento }];
  if (activity === "results") {
    return [{ kind: "results", name: "Class results", file: { name: "result-codes.txt", text: String(memento) }, memento }];
  }
  if (activity !== "sandbox") return [];
  const spare = [memento.unread, memento.before].filter(Boolean).map(firstFormatSandbox);
  return [...spare, { ...memento, before: "", unread: "" }].map((work) => {
    const scenario = String(work.scenario ?? text);
    const name = scenario.match(/^title: ["']?(.+?)["']?$/m)?.[1] ?? "Sandbox work";
    return { kind: "sandbox", name, file: { name: "scenario.yaml", text: scenario }, memento: work };
  });
}

function addOldPlace(shelf, slot, text, from) {
  const add = ({ kind, name, ...contents }) => shelf.add({ kind, name: String(name), slot, from }, contents);
  return itemsOfPlace(slot, text).map(add).pop();
}

async function addOldEntry(shelf, key) {
  const [name, text] = [key.slice(PREFIX.length), localStorage.getItem(key)];
  if (name.startsWith("place ")) return addOldPlace(shelf, name.slice("place ".length), text, key);
  if (name.startsWith("components ")) {
    const game = name.slice("components ".length);
    const file = { name: `${game}-components.json`, text };
    return shelf.add({ kind: "components", slot: name, name: `Components for ${game}`, from: key }, { file, memento: null });
  }
  const record = name === PROGRESS && recordIn(text, shelf.shape);
  if (record) return addProgress(shelf, record, { ...learner(shelf), from: key });
  const unread = { kind: PROGRESS, slot: PROGRESS, name: "Progress that could not be read", used: 0, from: key };
  return shelf.add(unread, progressContents(text));
}

async function migrate(shelf) {
  const old = new RegExp(`^${PREFIX}(progress$|progress-damaged$|components |place )`);
  const keysIn = (storage) => Object.keys(storage).filter((key) => old.test(key));
  for (const key of attempt(() => keysIn(localStorage), [])) {
    const note = `migrated ${shelf.course.id} ${key}`;
    if (await shelf.note(note)) continue;
    shelf.setNote(note, true);
    await addOldEntry(shelf, key);
  }
  // A tab that was open during the upgrade has places of its own.
  for (const key of attempt(() => keysIn(sessionStorage), [])) {
    const [slot, text] = [key.slice(`${PREFIX}place `.length), sessionStorage.getItem(key)];
    if (text !== localStorage.getItem(key)) {
      const item = addOldPlace(shelf, slot, text);
      setTabPlace(learner(shelf).id, slot, item ? { id: item.id } : { memento: attempt(() => JSON.parse(text)) });
    }
    shelf.transaction.addEventListener("complete", () => sessionStorage.removeItem(key));
  }
}
