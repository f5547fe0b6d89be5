const sections = JSON.parse(document.getElementById("sections").textContent);
const search = document.getElementById("search");
const results = document.getElementById("results");
const DASHES = /[\p{Pd}−_]/gu;

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// Without accents, quotation marks, the commas in a number or the names of TeX's commands. Greek letters are spelt out.
function plain(text) {
  const spelt = text.replace(/[φϕ]|\\(var)?phi\b/g, " phi ").replace(/π|\\pi\b/g, " pi ").replace(/(\d)(,|\{,\})(?=\d{3})/g, "$1");
  return spelt.replace(/\\[a-z]+/gi, " ").replace(/['"`´ʼ\p{Pi}\p{Pf}„‚$]/gu, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

// "in-shuffle" is found as "in shuffle" and as "inshuffle".
function count(words, text) {
  const searchable = plain(`${text.replace(DASHES, " ")} ${text.replace(DASHES, "")}`);
  return words.filter((word) => searchable.includes(word)).length;
}

// A section's passage that has most of the words; among equals, one that has them as they were typed.
function bestIn(section, words) {
  const scored = section.passages.map(([text, id, isCode]) => ({ text, id, isCode, score: count([...words, words.join(" ")], text) }));
  return { ...section, ...scored.sort((a, b) => b.score - a.score)[0] };
}

function result({ page, title, text = "", id = "", isCode }) {
  const [paragraph, small] = [element("p", ""), element("small", "")];
  small.append(element(isCode ? "code" : "span", text));
  paragraph.append(Object.assign(element("a", title), { href: `${page}#${encodeURIComponent(id)}` }), element("br", ""), small);
  return paragraph;
}

let pause;
function find() {
  const words = plain(search.value).split(/\s+/).map((word) => word.replace(DASHES, " ").trim()).filter(Boolean);
  const hasAll = ({ title, passages }) => count(words, [title, ...passages.map(([text]) => text)].join(" ")) === words.length;
  const found = sections.filter((each) => words.length && hasAll(each)).map((each) => bestIn(each, words));
  found.sort((a, b) => b.score - a.score || count(words, b.title) - count(words, a.title));
  const nothing = Object.assign(element("p", `Nothing matches “${search.value}”.`), { className: "mathjax_ignore" });
  results.replaceChildren(...(words.length && !found.length ? [nothing] : found.map(result)));
  clearTimeout(pause);
  pause = setTimeout(() => typeset.then(() => MathJax.Hub?.Queue(["Typeset", MathJax.Hub, results])), 150);
}

// The words go in the address as the reader leaves, so that Back brings the results again.
results.addEventListener("click", () => history.replaceState(null, "", `?${new URLSearchParams({ q: search.value })}`));
search.addEventListener("input", find);
search.value = new URLSearchParams(location.search).get("q") ?? "";
find();
