// A learner's progress, as an item of the store. Results are only ever added, so no tab can overwrite another's.

const PROGRESS = "progress";

function emptyRecord({ kind, format, sections }) {
  return { kind, format, ...Object.fromEntries(sections.map((section) => [section, {}])) };
}

/** In the present format, of which each earlier one is a part. Null if it is damaged, or from a later version. */
function recordIn(text, shape) {
  const record = attempt(() => JSON.parse(text));
  const isHistory = (history) => Array.isArray(history) && history.every(Array.isArray);
  const whole = (section) => section && typeof section === "object" && Object.values(section).every(isHistory);
  const ours = record?.kind === shape.kind && record.format >= 1 && record.format <= shape.format;
  return ours && shape.sections.every((section) => whole(record[section])) ? { ...record, format: shape.format } : null;
}

const progressContents = (text) => ({ file: { name: "tutor-progress.json", text }, memento: null });

function beginProgress(shelf, course = shelf.course.id) {
  const fields = { course, kind: PROGRESS, slot: PROGRESS, name: "Progress", empty: true };
  return shelf.add(fields, progressContents(JSON.stringify(emptyRecord(shelf.shape))));
}

/** The progress in use. Its id stands for the learner. */
function learner(shelf) {
  return shelf.current(PROGRESS) ?? beginProgress(shelf);
}

function progressSummary(record) {
  const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
  const solved = Object.values(record.exercises).filter((history) => history.some(([, well]) => well));
  return `${count(solved.length, "exercise")} solved, ${count(Object.keys(record.rules).length, "rule")} practised`;
}

/** Retries never count, and must not crowd out the first answer. A miss always counts. */
function withoutRetries(history, { rest }) {
  const seen = new Map();
  return history.filter(([when, well, position]) => {
    if (position && well !== false && when - seen.get(position) < rest) return false;
    seen.set(position, when);
    return true;
  });
}

async function addProgress(shelf, more, into = learner(shelf)) {
  const record = recordIn((await shelf.contents(into.id)).file.text, shelf.shape);
  // A record that cannot be read stays as it is.
  if (!record) return addProgress(shelf, more, beginProgress(shelf, into.course));
  for (const section of shelf.shape.sections) {
    const histories = new Map(Object.entries(record[section]));
    for (const [key, results] of Object.entries(more[section])) {
      const all = new Map([...(histories.get(key) ?? []), ...results].map((result) => [result[0], result]));
      histories.set(key, withoutRetries([...all.values()].sort((a, b) => a[0] - b[0]), shelf.shape).slice(-shelf.shape.kept));
    }
    record[section] = Object.fromEntries(histories);
  }
  const item = { ...into, empty: false, summary: progressSummary(record), changed: Date.now(), revision: newId() };
  return shelf.put(item, progressContents(JSON.stringify(record)));
}

function datedNow(shape, results) {
  const now = Date.now() / 1000;
  const asked = results.position ? [results.position, results.luck, results.verdict] : [];
  const result = (section, well) => (section === "rules" ? [now, well, ...asked] : [now, well]);
  const dated = (section) => Object.fromEntries(Object.entries(results[section]).map(([key, well]) => [key, [result(section, well)]]));
  return Object.fromEntries(shape.sections.map((section) => [section, dated(section)]));
}
