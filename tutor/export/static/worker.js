// A page's Python, off the main thread. It follows python.mjs in one file. The first message says where everything is.

async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  return response;
}

// Python cannot wait for a promise in the middle of opening a file.
function fetchedAtOnce(address) {
  try {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", address, false);
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  } catch {
    return undefined;
  }
}

/** Gives a promise that fails if WebAssembly does, of which Pyodide would only warn. Not every host knows its media type. */
function watchWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming.bind(WebAssembly);
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (coming, imports) => {
      try {
        const response = await coming;
        const named = response.headers.get("Content-Type") === headers["Content-Type"];
        return await instantiate(named ? response : new Response(response.body, { headers }), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function load({ assets, runtime, query }) {
  const { loadPyodide } = await import(assets + runtime.loader);
  const module = import(assets + runtime.module);
  const loading = loadPyodide({
    indexURL: assets + runtime.folder,
    stdLibURL: assets + runtime.stdlib,
    lockFileURL: assets + runtime.lock,
    packageBaseUrl: assets,
    createPyodideModule: async (settings) => (await module).default(settings),
    env: environment(query),
  });
  return Promise.race([loading, watchWebAssembly()]);
}

function post(text, ...buffers) {
  postMessage({ text, buffers: buffers.map((buffer) => buffer.toJs().buffer) });
}

async function start(config) {
  const { assets } = config;
  const bytesOf = async (pack) => [pack, new Uint8Array(await (await fetched(assets + pack)).arrayBuffer())];
  const [pyodide, index, ready] = await Promise.all([
    load(config),
    fetched(assets + config.index).then((response) => response.json()),
    Promise.all(config.packs.map(bytesOf)).then((packs) => new Map(packs)),
  ]);
  mount(pyodide, index, (pack) => ready.get(pack) ?? fetchedAtOnce(assets + pack));
  pyodide.pyimport("os").chdir(config.folder);
  const session = pyodide.pyimport("tutor.export.browser.session").Session(post, JSON.stringify(Object.keys(config.sources)));
  return session.receive;
}

let started;

onmessage = async ({ data }) => {
  try {
    if (!started) return void (await (started = start(data)));
    (await started)(data.text, ...data.buffers);
  } catch (error) {
    console.error(error);
    postMessage({ text: JSON.stringify({ type: "failed", error: String(error.message ?? error) }), buffers: [] });
  }
};
