// A line above a notebook. Gives a function that sets its words and its button; with no words, it is hidden.
function noticeAbove(panel, name) {
  let Widget = panel.constructor; // with no bundler, this is our only way to Lumino's own class
  while (Object.getPrototypeOf(Widget).prototype) Widget = Object.getPrototypeOf(Widget);
  const line = new Widget();
  line.addClass(`cm-${name}`);
  line.node.role = "status";
  line.node.style.cssText = "min-height: 44px; display: flex; gap: 1em; align-items: center; justify-content: center; padding: 0 1em; font: 13px/1.1 system-ui; color: #1d2433; background: #fff6d6";
  line.hide();
  panel.contentHeader.addWidget(line);
  return (words, button) => {
    line.node.replaceChildren(words, ...(button ? [Object.assign(document.createElement("button"), button)] : []));
    line.setHidden(!words);
    panel.contentHeader.fit();
  };
}
