// A picture enlarges to the screen, or on a phone to its own size, and can then be pushed about.
function enlarge(picture) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const ownWidth = Number(picture.getAttribute("width")) || Math.min(picture.naturalWidth, 1200);
  const filling = Math.min(innerWidth, (innerHeight * picture.width) / picture.height);
  const copy = Object.assign(new Image(Math.max(ownWidth, filling)), { src: picture.currentSrc, alt: picture.alt });
  dialog.append(Object.assign(document.createElement("button"), { textContent: "Close" }), copy);
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}

for (const picture of document.querySelectorAll("main img:not(a img)")) {
  picture.classList.add("enlarges");
  picture.tabIndex = 0;
}
addEventListener("click", ({ target }) => target.matches(".enlarges") && enlarge(target));
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".enlarges")) return;
  event.preventDefault(); // or the same key would press Close
  enlarge(event.target);
});
