// Configures MathJax. `window.typeset` resolves when the formulas are set, and `window.faults` lists what went wrong.
window.faults = [];

function noteFault(element, words) {
  const cell = element.closest("[data-cell]");
  if (cell) faults.push([Number(cell.dataset.cell), words]);
}

// MathJax passes over a formula whose braces do not pair up, without a word.
function noteFormulasPassedOver() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const [formula] = data.match(/\$+[^$]*[\\{}][^$]*\$+|\\begin\{.*/) ?? [];
    if (formula && !parentElement.closest("pre, code, script, style, .MathJax, .mathjax_ignore, .tex2jax_ignore")) {
      noteFault(parentElement, `The formula ${formula} is shown as source: it is not closed.`);
    }
  }
}

// A closed fold has no width, so its formulas are set again, to fit, when it is opened.
addEventListener("toggle", ({ target: fold }) => {
  if (!fold.open || !fold.querySelector(".MathJax")) return;
  const mark = (on) => () => fold.classList.toggle("typesetting", on);
  MathJax.Hub.Queue(mark(true), ["Rerender", MathJax.Hub, fold], mark(false));
}, true);

window.typeset = new Promise((done) => {
  document.getElementById("mathjax").onerror = done; // a page that was handed on without its folder
  window.MathJax = {
    tex2jax: {
      inlineMath: [["$", "$"], ["\\(", "\\)"]],
      processEscapes: true,
      ignoreClass: "tex2jax_ignore|mathjax_ignore",
      preview: "none",
    },
    TeX: {
      equationNumbers: { autoNumber: "AMS" },
      extensions: ["autoload-all.js"],
      noUndefined: { disabled: true },
      noErrors: { inlineDelimiters: ["$", "$"], style: { "font-family": "monospace", color: "inherit" } },
    },
    "HTML-CSS": {
      availableFonts: [], preferredFont: null, webFont: "STIX-Web", imageFont: null,
      matchFontHeight: false, scale: 112, linebreaks: { automatic: true }, EqnChunk: 1000,
      styles: { "@font-face": { src: "local(none)" } }, // its test for fonts would ask for about:blank
    },
    MMLorHTML: { prefer: "HTML" },
    "fast-preview": { disabled: true },
    messageStyle: "none",
    showMathMenu: false,
    AuthorInit() {
      MathJax.Hub.processSectionDelay = 0;
      document.body.classList.add("typesetting");
      MathJax.Hub.Register.MessageHook("TeX Jax - parse error", ([, cause, source, , script]) =>
        noteFault(script, `The formula $${source}$ is shown as source: ${cause}.`),
      );
      MathJax.Hub.Register.StartupHook("End", () => {
        document.body.classList.remove("typesetting");
        noteFormulasPassedOver();
        document.fonts.ready.then(done);
      });
    },
  };
});
