// The app's Python is on the server. That remembers nothing, so a request that fails can safely be sent again.
const python = (() => {
  const GONE = "The app's server has gone, so this picture may not match the controls. It will catch up if the server returns.";
  const PATIENCE = 15_000, RETRY = 1_000, HEARTBEAT = 4_000; // milliseconds
  const LARGEST_REQUEST = 100_000; // bytes, as in app.py
  let tell, gone = false;

  async function reach(address, options, patience = PATIENCE) {
    let answer;
    try {
      const response = await fetch(address, { ...options, cache: "no-store", signal: AbortSignal.timeout(patience) });
      if (response.status === 500) answer = { refusal: "The server met a fault. Its terminal has the details." };
      else answer = options.body ? await response.json() : response.ok;
    } catch {}
    if (gone !== !answer) tell((gone = !answer) ? GONE : "");
    return answer;
  }

  async function ask(request, patient) {
    const body = new Blob([JSON.stringify(request)]);
    if (body.size > LARGEST_REQUEST) return { refusal: "That is far more text than this box can take." };
    for (;;) {
      const answer = await reach(patient ? "answer-slowly" : "answer", { method: "POST", body }, patient ? 20 * PATIENCE : PATIENCE);
      if (answer) return answer;
      await new Promise((done) => setTimeout(done, RETRY));
    }
  }

  setInterval(() => document.hidden || reach(".", { method: "HEAD" }), HEARTBEAT);
  return { ask, whileWaking: "", onNews: (listener) => (tell = listener) };
})();
