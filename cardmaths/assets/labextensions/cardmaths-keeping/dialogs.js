// A dialog that opens in mid-word takes the keys, and the next space presses its button. So while somebody is typing,
// no dialog is shown. It appears when they pause, and the keys stay where they were until it is clicked.
const PAUSE = 2000; // milliseconds

export function waitForAPause() {
  const style = Object.assign(document.createElement("style"), { textContent: ".jp-Dialog { display: none !important }" });
  let timer;
  const stop = () => style.remove();

  function onKey({ key, ctrlKey, metaKey, target }) {
    if (key === "Escape" || ctrlKey || metaKey) return stop(); // a shortcut may ask for a dialog
    if (!target.matches?.(".jp-Notebook :is([contenteditable=true], input, textarea)")) return;
    if (!style.isConnected) document.head.append(style);
    clearTimeout(timer);
    timer = setTimeout(stop, PAUSE);
  }
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", stop, true);
}
