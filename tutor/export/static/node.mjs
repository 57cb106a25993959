// Pyodide under Node.js, for the export: `node node.mjs RUNTIME`. Each line of input is a request, and gets one line back.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { environment, mount } from "./python.mjs";

const [runtime] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));

const COMPILE = `
import base64, json, py_compile, pathlib
def compiled(text, path, optimize):
    pathlib.Path("/tmp/source.py").write_bytes(base64.b64decode(text))
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    try:
        py_compile.compile("/tmp/source.py", "/tmp/code.pyc", path, True, optimize, unchecked)
    except py_compile.PyCompileError as error:
        return json.dumps({"error": str(error.exc_value)})
    return json.dumps({"code": base64.b64encode(pathlib.Path("/tmp/code.pyc").read_bytes()).decode()})
compiled`;

let pyodide, compiled, files;

const ANSWERS = {
  async start({ stdlib }) {
    const quiet = { stdin: () => null, stdout() {}, stderr() {} };
    pyodide = await loadPyodide({ indexURL: runtime, stdLibURL: stdlib, env: environment(), ...quiet });
    return "{}";
  },
  compile({ text, path, optimize }) {
    compiled ??= pyodide.runPython(COMPILE);
    return compiled(text, path, optimize);
  },
  // Here a pack's name is its path, and each of the course's own files is a pack.
  mount({ index }) {
    const read = (pack) => (pack.startsWith("loose:") ? deflateSync(readFileSync(pack.slice("loose:".length))) : readFileSync(pack));
    files = mount(pyodide, index, (pack) => new Uint8Array(read(pack)));
    return "{}";
  },
  rehearse: ({ page }) => pyodide.pyimport("tutor.export.browser.rehearsal").rehearse(files, JSON.stringify(page)),
};

for await (const text of createInterface({ input: process.stdin })) {
  const request = JSON.parse(text);
  try {
    console.log(await ANSWERS[request.do](request));
  } catch (error) {
    console.log(JSON.stringify({ crash: String(error.message ?? error) }));
  }
}
