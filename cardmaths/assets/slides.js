let slides = [];
let current = 0;
let pressedOnExplorer = false; // a drag that starts on a control may end anywhere

const stepsOf = (slide) => [...slide.querySelectorAll(".step")];
const contentOf = (slide) => slide.querySelector(".content");

function scale() {
  const notes = document.body.classList.contains("with-notes") ? slides[current].querySelector("aside").offsetWidth : 0;
  document.body.style.setProperty("--room", `${innerWidth - notes}px`);
  document.body.style.setProperty("--scale", Math.min((innerWidth - notes) / 1280, innerHeight / 720));
}

function show(index, whole = false) {
  current = Math.max(0, Math.min(slides.length - 1, index));
  slides.forEach((slide, i) => slide.classList.toggle("current", i === current));
  stepsOf(slides[current]).forEach((step, i) => step.classList.toggle("waiting", i > 0 && !whole));
  history.replaceState(null, "", `#${current + 1}`);
}

function forward() {
  const waiting = slides[current].querySelector(".waiting");
  if (waiting) waiting.classList.remove("waiting");
  else if (current < slides.length - 1) show(current + 1);
}

function back() {
  const shown = stepsOf(slides[current]).filter((step) => !step.matches(".waiting"));
  if (shown.length > 1) shown.at(-1).classList.add("waiting");
  else if (current > 0) show(current - 1, true);
}

function toggleNotes() {
  document.body.classList.toggle("with-notes");
  scale();
}

const KEYS = {
  ArrowRight: forward, ArrowDown: forward, PageDown: forward, " ": forward,
  ArrowLeft: back, ArrowUp: back, PageUp: back,
  Home: () => show(0), End: () => show(slides.length, true), n: toggleNotes, N: toggleNotes,
};
const fromAddress = () => show((parseInt(location.hash.slice(1)) || 1) - 1);

function onKey(event) {
  if (event.target.closest?.(".explorer fieldset")) {
    const isAClicker = event.key.startsWith("Page");
    if (isAClicker || event.key === "Escape") event.target.blur();
    if (!isAClicker) return; // the keys are the control's
  }
  const scrollingNotes = event.target.closest?.("aside") && ["ArrowUp", "ArrowDown"].includes(event.key);
  const openingFold = event.target.closest?.("summary") && event.key === " ";
  if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey || scrollingNotes || openingFold) return;
  event.preventDefault();
  KEYS[event.key]();
}

function onClick(event) {
  if (event.target.matches(".turners button")) {
    event.target.blur();
    return (event.target.value === "back" ? back : forward)();
  }
  if (pressedOnExplorer || event.target.closest("a, details, aside, video, audio, .explorer")) return;
  if (!getSelection().isCollapsed) return;
  (event.clientX < innerWidth / 4 ? back : forward)();
}

// Formulas and pictures must have their sizes before a slide can be measured.
window.ready = typeset.then(() => {
  paginate();
  slides = [...document.querySelectorAll("body > section")];
  slides.forEach((slide, i) => (slide.querySelector("footer").textContent = `${i + 1} / ${slides.length}`));
  fromAddress();
  scale();
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", ({ target }) => (pressedOnExplorer = Boolean(target.closest(".explorer"))));
  addEventListener("click", onClick);
  addEventListener("resize", scale);
  addEventListener("hashchange", fromAddress);
  addEventListener("toggle", () => shrink(contentOf(slides[current])), true);
});
