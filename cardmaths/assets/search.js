const sections = JSON.parse(document.getElementById("sections").textContent);
const search = document.getElementById("search");
const results = document.getElementById("results");
const DASHES = /[\p{Pd}−_]/gu;

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// Without accents, quotation marks or the names of TeX's commands.
function plain(text) {
  return text.replace(/\\[a-z]+/gi, " ").replace(/['"`´ʼ\p{Pi}\p{Pf}„‚$]/gu, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

// "in-shuffle" is found as "in shuffle" and as "inshuffle".
function count(words, text) {
  const searchable = plain(`${text.replace(DASHES, " ")} ${text.replace(DASHES, "")}`);
  return words.filter((word) => searchable.includes(word)).length;
}

function result(section, words) {
  const passages = [...section.prose.map((text) => element("span", text)), ...section.code.map((text) => element("code", text))];
  const [best] = passages.sort((a, b) => count(words, b.textContent) - count(words, a.textContent));
  const [paragraph, small] = [element("p", ""), element("small", "")];
  small.append(best ?? "");
  paragraph.append(Object.assign(element("a", section.title), { href: section.link }), element("br", ""), small);
  return paragraph;
}

function find() {
  const words = plain(search.value).split(/\s+/).map((word) => word.replace(DASHES, " ").trim()).filter(Boolean);
  const found = sections.filter((each) => words.length && count(words, [each.title, ...each.prose, ...each.code].join(" ")) === words.length);
  found.sort((a, b) => count(words, b.title) - count(words, a.title));
  const nothing = Object.assign(element("p", `Nothing matches “${search.value}”.`), { className: "mathjax_ignore" });
  results.replaceChildren(...(words.length && !found.length ? [nothing] : found.map((each) => result(each, words))));
}

let pause;
search.addEventListener("input", () => {
  find();
  clearTimeout(pause);
  pause = setTimeout(() => typeset.then(() => MathJax.Hub?.Queue(["Typeset", MathJax.Hub, results])), 150);
});
