// Starts the tutor's Python in a loaded Pyodide. A page's worker and the rehearsal under Node.js both come this way.

// A fixed hash seed keeps the order of sets, so that a cell shows in the page just what it showed at export.
export const environment = (query = "") => ({
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  QUERY_STRING: query,
  TUTOR_EXPORTED: "1",
  TUTOR_FOLDER: "/course",
  TUTOR_VISITOR: "learner",
});

/** Lays out the index's files, empty, and gives the LazyFiles that fills them. `fetchPack` must answer at once. */
export function mount(pyodide, index, fetchPack) {
  const files = Object.values(index.packs).flatMap(Object.entries);
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) pyodide.FS.mkdirTree(folder);
  for (const [path, size] of files) pyodide.FS.create(path).usedBytes = size; // so that stat() tells the truth
  const names = pyodide.toPy({ __name__: "lazy_files", packs: JSON.stringify(index.packs) });
  names.set("fetch", fetchPack);
  const start = "import gc, json; gc.set_threshold(20_000); sys.path.append('/site')";
  return pyodide.runPython(`${index.loader}\n${start}\nLazyFiles(json.loads(packs), fetch)`, { globals: names });
}
