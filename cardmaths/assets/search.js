const sections = JSON.parse(document.getElementById("sections").textContent);
const search = document.getElementById("search");

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

search.addEventListener("input", () => {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const found = sections.filter((s) => words.length && words.every((w) => `${s.title} ${s.text}`.toLowerCase().includes(w)));
  const results = found.map((section) => {
    const from = Math.max(0, section.text.toLowerCase().indexOf(words[0]) - 60);
    const result = element("p", "");
    const link = Object.assign(element("a", section.title), { href: section.link });
    result.append(link, document.createElement("br"), element("small", `…${section.text.slice(from, from + 180)}…`));
    return result;
  });
  if (words.length && !found.length) results.push(element("p", `Nothing matches “${search.value}”.`));
  document.getElementById("results").replaceChildren(...results);
});
