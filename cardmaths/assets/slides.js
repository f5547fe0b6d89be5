const slides = [...document.querySelectorAll("section")];
let current = 0;

// Shrink a slide's text until it fits: an edited lesson, or an opened answer, may hold more than we planned.
function fit() {
  document.body.style.setProperty("--scale", Math.min(innerWidth / 1280, innerHeight / 720));
  const content = slides[current].querySelector(".content");
  for (const figure of content.querySelectorAll("figure")) {
    figure.style.setProperty("--least", `${Math.min(figure.querySelector("img").naturalHeight, 380)}px`);
  }
  for (let percent = 100; percent >= 30; percent -= 4) {
    content.style.setProperty("--fit", percent / 100);
    const last = content.lastElementChild;
    if (!last || last.offsetTop + last.offsetHeight <= 690) break;
  }
}

function show(index) {
  current = Math.max(0, Math.min(slides.length - 1, index));
  slides.forEach((slide, i) => slide.classList.toggle("current", i === current));
  history.replaceState(null, "", `#${current + 1}`);
  fit();
}

function forward() {
  const hidden = slides[current].querySelector(".fragment:not(.shown)");
  if (hidden) hidden.classList.add("shown");
  else show(current + 1);
}

const back = () => show(current - 1);
const notes = () => document.body.classList.toggle("with-notes");
const keys = {
  ArrowRight: forward, ArrowDown: forward, PageDown: forward, " ": forward,
  ArrowLeft: back, ArrowUp: back, PageUp: back,
  Home: () => show(0), End: () => show(slides.length), n: notes, N: notes,
};
const fromAddress = () => show((parseInt(location.hash.slice(1)) || 1) - 1);

addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("click", (event) => {
  if (!event.target.closest("a, details, aside") && getSelection().isCollapsed) (event.clientX < innerWidth / 4 ? back : forward)();
});
addEventListener("resize", fit);
addEventListener("toggle", fit, true);
addEventListener("hashchange", fromAddress);
addEventListener("load", fromAddress);
