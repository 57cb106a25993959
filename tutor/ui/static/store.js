// What the browser keeps: the learner's progress, and where each activity had got to.

const PREFIX = "wargame-rules-tutor/";
const PROGRESS = `${PREFIX}progress`;
const COMPONENTS = `${PREFIX}components `;
const CHANGED = "tutor-progress";

// Storage can be switched off or full. The lesson goes on without it.
function attempt(work, otherwise = null) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

const storedProgress = () => attempt(() => localStorage.getItem(PROGRESS));

// An owner's charts, counters, maps and readings: a file's text for each game. Nothing if there are none.
function storedComponents() {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(COMPONENTS)), []);
  return keys.length ? Object.fromEntries(keys.map((key) => [key.slice(COMPONENTS.length), localStorage.getItem(key)])) : undefined;
}

// Reads afresh and adds, so that two open tabs never overwrite each other.
function addProgress(shape, more) {
  const text = storedProgress();
  let record = attempt(() => JSON.parse(text));
  if (record?.kind === shape.kind && record.format > shape.format) return false;
  const whole = (found) => found && typeof found === "object" && Object.values(found).every(Array.isArray);
  if (record?.kind !== shape.kind || !shape.sections.every((section) => whole(record[section]))) {
    if (text) attempt(() => localStorage.setItem(`${PROGRESS}-damaged`, text));
    record = { kind: shape.kind, format: shape.format, ...Object.fromEntries(shape.sections.map((s) => [s, {}])) };
  }
  for (const section of shape.sections) {
    const histories = new Map(Object.entries(record[section]));
    for (const [key, results] of Object.entries(more[section] ?? {})) {
      const all = new Map([...(histories.get(key) ?? []), ...results]);
      histories.set(key, [...all].sort((a, b) => a[0] - b[0]).slice(-shape.kept));
    }
    record[section] = Object.fromEntries(histories);
  }
  const kept = attempt(() => (localStorage.setItem(PROGRESS, JSON.stringify(record)), true), false);
  window.dispatchEvent(new CustomEvent(CHANGED));
  return kept;
}

function recordAttempt(shape, results) {
  const now = Date.now() / 1000;
  const dated = (found) => Object.fromEntries(Object.entries(found).map(([key, well]) => [key, [[now, well]]]));
  return addProgress(shape, Object.fromEntries(shape.sections.map((section) => [section, dated(results[section])])));
}

// A new learner: progress and places go, but not an owner's charts.
function forgetLearner() {
  for (const storage of attempt(() => [localStorage, sessionStorage], [])) {
    for (const key of Object.keys(storage)) {
      if (key.startsWith(PROGRESS) || key.startsWith(`${PREFIX}place`)) storage.removeItem(key);
    }
  }
  window.dispatchEvent(new CustomEvent(CHANGED));
}

// A lesson's place lasts as long as its tab; a game's outlives it.
function place(name, lasting) {
  const key = `${PREFIX}place ${name}`;
  const storage = () => (lasting ? localStorage : sessionStorage);
  return {
    read: () => attempt(() => JSON.parse(storage().getItem(key))),
    write: (memento) => attempt(() => (storage().setItem(key, JSON.stringify(memento)), true), false),
    touch: () => attempt(() => sessionStorage.setItem(`${PREFIX}place-last ${location.pathname}`, name)),
    touchedLast: () => attempt(() => sessionStorage.getItem(`${PREFIX}place-last ${location.pathname}`) === name),
  };
}
