// Wake each explorer on the page. All its thinking is Python's (cardmaths/answering.py), which `python.ask` reaches:
// in a worker for the book and the slides, and on the server for the app.
const MOST_EVENTS = 20;

// Its settings in the page's address, where each name starts with the explorer's prefix.
function settingsInAddress(prefix) {
  const own = [...new URLSearchParams(location.search)].filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(own.map(([name, value]) => [name.slice(prefix.length), value]));
}

function addressWith(explorer, settings, keepOthers) {
  const { prefix } = explorer.dataset;
  const address = new URL(location);
  const others = [...address.searchParams].filter(([name]) => keepOthers && !name.startsWith(prefix));
  const own = Object.entries(settings).map(([name, value]) => [prefix + name, value]);
  address.search = new URLSearchParams([...others, ...own]);
  if (prefix && !explorer.closest(".stage")) address.hash = explorer.id; // a slide's address has its number there
  return address;
}

// What an explorer keeps from one visit to the next, such as a score. A browser may refuse to store anything.
function keptFor(name) {
  try {
    return JSON.parse(localStorage.getItem(`cardmaths-1-${name}`)) ?? {};
  } catch {
    return {};
  }
}

function keep(name, kept) {
  try {
    if (Object.keys(kept).length) localStorage.setItem(`cardmaths-1-${name}`, JSON.stringify(kept));
  } catch {}
}

// The picture, its caption, and the lines beneath. The still stays until there is a picture to replace it.
function buildView(explorer, name) {
  const view = explorer.querySelector(".view");
  const picture = made("img", { className: "enlarges", tabIndex: 0 });
  const narrow = made("source", { media: "(max-width: 600px)" });
  const [brief, full] = [made("span", { className: "cm-brief" }), made("span", { className: "cm-full" })];
  full.style.display = "none";
  const caption = made("p", { className: "cm-caption", ariaLive: "polite" }, brief, full);
  const [call, link, save] = [made("code"), made("a", {}, "Link to this view"), made("a", {}, "Save picture")];
  let settings;
  function aimLink() {
    link.href = addressWith(explorer, settings, false);
  }
  function aimSave() {
    save.href = picture.src;
  }
  for (const use of ["pointerdown", "focus"]) {
    link.addEventListener(use, aimLink);
    save.addEventListener(use, aimSave);
  }
  return (answer) => {
    view.classList.toggle("stale", !answer.picture);
    if (!answer.picture) return;
    const { data_url, description, width, format } = answer.picture;
    if (picture.src !== data_url) Object.assign(picture, { src: data_url, alt: description, width });
    if (narrow.srcset !== answer.picture.narrow_url) narrow.srcset = answer.picture.narrow_url;
    brief.textContent = answer.picture.caption || description;
    full.textContent = description;
    call.textContent = answer.call;
    save.download = `${name}.${format}`;
    settings = answer.address;
    aimLink();
    aimSave();
    if (!picture.isConnected) view.replaceChildren(made("picture", {}, narrow, picture), caption, made("p", { className: "links" }, call, link, save));
  };
}

async function wake(explorer) {
  const opening = JSON.parse(explorer.dataset.opening);
  const { name } = opening;
  const { prefix } = explorer.dataset;
  const controls = buildControls(JSON.parse(explorer.dataset.rows), send);
  const mistake = made("p", { className: "mistake", role: "alert" });
  const notice = made("p", { className: "notice", role: "status" });
  const showView = buildView(explorer, name);
  const waiting = []; // events, in the order that the reader made them
  let settings, asking, addressTimer;

  function setState(state, words = "") {
    explorer.dataset.state = state;
    notice.textContent = words;
    controls.element.disabled = !settings || state === "asleep";
  }

  async function ask(request) {
    const answer = await python.ask(request, false);
    if (!answer.delay) return answer;
    const timer = setTimeout(() => setState("planning", answer.delay), 300); // it is quick the second time
    const late = await python.ask(request, true).finally(() => clearTimeout(timer));
    setState(settings ? "awake" : "waking");
    return late;
  }

  function take(answer) {
    if (mistake.textContent !== (answer.refusal ?? answer.mistake)) mistake.textContent = answer.refusal ?? answer.mistake;
    if (answer.refusal) return;
    settings = answer.settings;
    keep(name, answer.kept);
    controls.show(answer.rows, waiting.map((event) => event.changed));
    showView(answer);
  }

  function send(event) {
    const last = waiting.at(-1);
    const sameDrag = last?.changed === event.changed && [last, event].every((each) => typeof each?.value === "number");
    if (sameDrag) waiting.pop();
    waiting.push(event);
    if (!asking) catchUp();
  }

  async function catchUp() {
    asking = true;
    try {
      while (waiting.length) {
        const answer = await ask({ name, settings, events: waiting.splice(0, MOST_EVENTS) });
        take(answer);
        if (answer.picture) keepInAddress(answer.address);
      }
    } catch (error) {
      setState("asleep", `The controls have stopped, so this picture is a still. ${error.message}`);
    }
    asking = false;
  }

  function keepInAddress(address) {
    clearTimeout(addressTimer); // browsers limit how often a page may change its address
    addressTimer = setTimeout(() => history.replaceState(null, "", addressWith(explorer, address, true)), 200);
  }

  explorer.prepend(controls.element, notice, mistake);
  explorer.classList.add(`explorer-${name}`);
  setState("waking", python.whileWaking);
  python.onNews?.((trouble) => setState(trouble ? "cut-off" : settings ? "awake" : "waking", trouble));
  try {
    const address = settingsInAddress(prefix);
    const kept = keptFor(name);
    const shared = Object.keys(address).length ? await ask({ name, address, kept }) : undefined;
    const answer = shared && !shared.refusal ? shared : await ask({ ...opening, kept });
    if (answer.refusal) throw new Error(answer.refusal);
    take(answer);
    explorer.classList.remove("shared");
    if (shared?.refusal) mistake.textContent = `This is not the view in the address. ${shared.refusal}`;
    setState("awake");
  } catch (error) {
    const so = explorer.matches(".shared") ? "the view in this link cannot be shown" : "this picture is a still";
    setState("asleep", `The controls could not start, so ${so}. ${error.message}`);
  }
}

document.querySelectorAll(".explorer:not(aside *)").forEach(wake); // in a speaker's notes, it stays a still
