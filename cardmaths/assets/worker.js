// Starts Pyodide with lib, and answers each request of the page with cardmaths/answering.py.
// The first message says where the files are: in a folder, or in data: addresses.

function fail(error) {
  const lastLine = String(error?.message ?? error).trim().split("\n").at(-1);
  postMessage({ failure: lastLine.slice(0, 300) });
}

async function start({ folder, files }) {
  const missing = (name) => {
    throw new Error(`The file python/${name} could not be loaded. Check the connection, and reload the page.`);
  };
  const addressOf = (name) => files[name] ?? folder + name;
  async function download(name) {
    const response = await fetch(addressOf(name)).catch(() => missing(name));
    return response.ok ? response.arrayBuffer().catch(() => missing(name)) : missing(name);
  }
  const script = (name) => import(addressOf(name)).catch(() => missing(name));

  // Fetch everything at once, and ourselves: Pyodide would wait for ever for a file that it could not get or compile.
  const [{ loadPyodide }, engine, wasm, library, lockFile, course] = await Promise.all([
    script("pyodide.js"),
    script("pyodide.asm.js"),
    download("pyodide.asm.wasm").then(WebAssembly.compile),
    download("python_stdlib.zip"),
    download("pyodide-lock.json"),
    download("course.zip"),
  ]);
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(wasm, imports).catch(fail);
    return { instance, module: wasm };
  };
  const pyodide = await loadPyodide({
    indexURL: folder,
    createPyodideModule: engine.default,
    lockFileContents: new TextDecoder().decode(lockFile),
  });
  pyodide.unpackArchive(course, "zip");
  return pyodide.pyimport("answering").answer_text;
}

onmessage = ({ data }) => {
  const answering = start(data);
  answering.catch(fail);
  onmessage = ({ data }) => answering.then((answer) => postMessage(answer(...data))).catch(fail);
};
