// Native controls for any explorer. They decide nothing: each reports events to `send`, and is told what to `show`.
// The kinds are those of lib/explorers/parts.py.

function made(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Text is sent on Enter, or on leaving the box. Until then no answer, however late, may overwrite it.
function typingBox(name, send, properties, afterEnter = () => {}) {
  const box = made("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false, ...properties });
  let halfTyped = false;
  function commit() {
    if (!halfTyped) return;
    halfTyped = false;
    send({ changed: name, value: box.value });
  }
  box.addEventListener("input", () => (halfTyped = true));
  box.addEventListener("blur", () => document.hasFocus() && commit()); // a glance at another window is not leaving
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    commit();
    afterEnter();
  });
  function write(text) {
    if (!halfTyped && box.value !== text) box.value = text;
  }
  return { box, write, commit };
}

function playButton(slider, milliseconds) {
  const button = made("button", { type: "button", className: "play" });
  let timer;
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(tick, milliseconds) : undefined;
    button.textContent = playing ? "Pause" : "▶\ufe0e Play";
  }
  function tick() {
    if (getComputedStyle(slider).visibility === "hidden") return setPlaying(false); // its slide has been left
    slider.value = slider.value === slider.max ? slider.min : slider.valueAsNumber + Number(slider.step);
    slider.dispatchEvent(new Event("input"));
    if (slider.value === slider.max) setPlaying(false);
  }
  button.addEventListener("click", () => {
    setPlaying(!timer);
    if (timer) tick();
  });
  setPlaying(false);
  return button;
}

const CONTROLS = {
  Number({ name, label, play }, send) {
    const slider = made("input", { type: "range", ariaLabel: label });
    const { box, write, commit } = typingBox(name, send, { inputMode: "numeric", enterKeyHint: "done" });
    slider.addEventListener("pointerdown", commit); // on a touch screen the box keeps the focus
    slider.addEventListener("input", () => {
      write(slider.value);
      send({ changed: name, value: slider.valueAsNumber });
    });
    const words = made("label", {}, made("span", {}, label), box);
    const element = made("div", { className: "number" }, words, slider, ...(play ? [playButton(slider, play)] : []));
    function show({ low, high, track_end, step, value, text, enabled }) {
      box.style.width = `${high > 1e9 ? 11 : high > 9999 ? 5.5 : 3}em`;
      Object.assign(slider, { min: low, max: track_end, step, value });
      write(text);
      slider.disabled = box.disabled = !enabled;
    }
    return { element, show };
  },

  Choice({ name, label, options }, send) {
    const menu = made("select", { ariaLabel: label }, ...options.map((option) => new Option(option)));
    menu.addEventListener("change", () => send({ changed: name, value: options[menu.selectedIndex] }));
    function show({ value, enabled }) {
      if (menu.selectedIndex !== options.indexOf(value)) menu.selectedIndex = options.indexOf(value);
      menu.disabled = !enabled;
    }
    return { element: made("label", { className: "choice" }, made("span", {}, label), menu), show };
  },

  Text({ name, label, hint, enter }, send) {
    const { box, write } = typingBox(name, send, { placeholder: hint }, () => enter && send({ pressed: enter }));
    return { element: made("label", { className: "words" }, made("span", {}, label), box), show: ({ value }) => write(value) };
  },

  Button({ name }, send) {
    const element = made("button", { type: "button", onclick: () => send({ pressed: name }) });
    return { element, show: ({ label }) => element.textContent === label || (element.textContent = label) };
  },

  Keys({ name }, send) {
    const element = made("div", { className: "keys" });
    let clicked;
    function newKey() {
      const key = made("button", { type: "button" });
      key.addEventListener("click", ({ detail }) => {
        clicked = detail ? key : undefined; // detail is 0 for a click by the keyboard
        send({ pressed: name, key: key.textContent });
      });
      key.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || key !== clicked) return;
        event.preventDefault(); // Enter after clicking cards means Check, and not another click
        send({ pressed: "enter" });
      });
      return key;
    }
    function show({ labels, chosen }) {
      while (element.children.length < labels.length) element.append(newKey());
      while (element.children.length > labels.length) element.lastChild.remove();
      labels.forEach((label, i) => {
        const key = element.children[i];
        if (key.textContent !== label) key.textContent = label;
        key.ariaPressed = chosen.includes(label);
      });
    }
    return { element, show };
  },

  Note() {
    const element = made("span", { className: "remark" });
    return { element, show: ({ text }) => (element.textContent = text) };
  },

  Download() {
    const element = made("a");
    let shown;
    function show({ filename, csv }) {
      if (csv === shown) return;
      shown = csv;
      URL.revokeObjectURL(element.href);
      const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
      Object.assign(element, { href, download: filename, textContent: `Save ${filename}`, hidden: !filename });
    }
    return { element, show };
  },
};

// Gives a fieldset, and a function that shows new rows in it, leaving alone the controls that are named as `busy`.
function buildControls(rows, send) {
  const built = {};
  function build(control) {
    const { element } = (built[control.name] = CONTROLS[control.kind](control, send));
    element.dataset.name = control.name;
    return element;
  }
  const onView = (row) => row.filter((control) => control.kind !== "Unseen");
  const element = made("fieldset", {}, ...rows.map((row) => made("div", { className: "row" }, ...onView(row).map(build))));
  function show(rows, busy = []) {
    for (const control of onView(rows.flat())) {
      if (!busy.includes(control.name)) built[control.name].show(control);
    }
  }
  show(rows);
  return { element, show };
}
