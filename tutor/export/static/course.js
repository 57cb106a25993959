// Under what name the browser keeps an exported course's work.

const studentKey = (root) => `wargame-rules-tutor/student at ${root}`;

/** A course that names no id goes by its address. Under an LMS, each student who uses this browser has work apart. */
function courseHere({ title }, root) {
  let student = "";
  try {
    student = config.forLms ? (localStorage.getItem(studentKey(root)) ?? "") : "";
  } catch {} // With storage off, nothing is kept.
  const id = config.courseId || `exported at ${new URL(root).pathname}`;
  return { id: student ? `${id} for ${student}` : id, title };
}
