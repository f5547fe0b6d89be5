// A live page's Python is Pyodide, in a worker, so that the page never waits for it.
const python = (() => {
  const FOLDER = new URL("../python/", location).href;
  const unanswered = []; // the worker answers in order
  let failure;

  function stop(reason) {
    failure ??= new Error(reason);
    for (const { reject } of unanswered.splice(0)) reject(failure);
  }

  // A page opened from a disk may fetch nothing, but may run a script. So one script holds every file as a data: address.
  function filesFromDisk() {
    return new Promise((done) => {
      const script = Object.assign(document.createElement("script"), { src: `${FOLDER}from-disk.js` });
      script.onload = () => (window.pythonFiles ? done(pythonFiles) : stop("The file python/from-disk.js is damaged."));
      script.onerror = () => stop("The file python/from-disk.js is missing. Copy the whole folder, and not only this page.");
      document.head.append(script);
    });
  }

  async function start() {
    if (!window.WebAssembly) throw new Error("This browser has WebAssembly turned off, or lacks it.");
    const files = location.protocol === "file:" ? await filesFromDisk() : {};
    const worker = new Worker(files["worker.js"] ?? `${FOLDER}worker.js`, { type: "module" });
    worker.onerror = ({ message }) => stop(message ?? "The file python/worker.js could not be loaded. Try reloading the page.");
    worker.onmessage = ({ data }) => (data.failure ? stop(data.failure) : unanswered.shift()?.resolve(JSON.parse(data)));
    worker.postMessage({ folder: FOLDER, files });
    return worker;
  }

  const started = start();
  started.catch((error) => stop(error.message));

  function ask(request, patient) {
    if (failure) return Promise.reject(failure);
    started.then((worker) => worker.postMessage([JSON.stringify(request), patient]), () => {});
    return new Promise((resolve, reject) => unanswered.push({ resolve, reject }));
  }

  return { ask, whileWaking: "Waking the controls. The first time, this takes a few seconds." };
})();
