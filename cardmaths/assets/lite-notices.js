// A line above a notebook. Gives a function that sets its words and its button; with no words, it is hidden.
function noticeAbove(panel, name) {
  let Widget = panel.constructor; // with no bundler, this is our only way to Lumino's own class
  while (Object.getPrototypeOf(Widget).prototype) Widget = Object.getPrototypeOf(Widget);
  const line = new Widget();
  line.addClass(`cm-${name}`);
  line.node.role = "status";
  line.node.style.cssText = "min-height: 44px; display: grid; align-items: center; font: 13px/1.2 system-ui; color: #1d2433; background: #fff6d6";
  line.hide();
  panel.contentHeader.addWidget(line);
  const content = document.createElement("div");
  content.style.cssText = "display: flex; flex-wrap: wrap; gap: 0.4em 1em; align-items: center; justify-content: center; padding: 0.6em 1em";
  line.node.append(content);
  // Lumino gives the line just its least height, so that must follow the words as they wrap.
  new ResizeObserver(() => {
    line.node.style.minHeight = `${Math.max(44, content.offsetHeight)}px`;
    panel.contentHeader.fit();
  }).observe(content);
  return (words, button) => {
    content.replaceChildren(words, ...(button ? [Object.assign(document.createElement("button"), button)] : []));
    line.setHidden(!words);
    panel.contentHeader.fit();
  };
}
