// Fit a slide to its stage: shrink it, but not below legible size; and if that is not enough, start a new slide.
const SIZES = [
  // The type's size and the pictures' greatest height, in pixels of a 1280 × 720 stage.
  [28, 580], [28, 520], [28, 470], [26, 470], [26, 430], [24, 430], [24, 390], [22, 390],
];

const overflows = (content) => content.scrollHeight > content.clientHeight + 1;
const tooWide = (content) => [...content.querySelectorAll(".cell")].find((cell) => cell.scrollWidth > cell.clientWidth + 1);

function shrink(content) {
  return SIZES.some(([type, picture]) => {
    content.style.setProperty("--type", `${type}px`);
    content.style.setProperty("--picture", `${picture}px`);
    return !overflows(content) && !tooWide(content);
  });
}

// Where a new slide could start: before a block, an item or a row, or at a line of code or output.
function* breaks(content) {
  const blocks = ".cell, .cell > *, .output > *, blockquote > *, li, tbody > tr, .jp-RenderedMarkdown > *";
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const place = new Range();
    if (node.parentElement.closest("details, .cm-still, .MathJax, script, style")) continue;
    if (node.nodeType === Node.ELEMENT_NODE && node.matches(blocks) && node.offsetHeight) {
      place.selectNode(node);
      yield { place, top: node.getBoundingClientRect().top, block: node };
    } else if (node.nodeType === Node.TEXT_NODE && node.parentElement.closest("pre")) {
      for (const { index } of node.data.matchAll(/\n/g)) {
        place.setStart(node, index);
        place.setEnd(node, index + 1);
        const top = place.getBoundingClientRect().bottom + 12; // with room for the padding under the last line
        const after = place.cloneRange();
        after.collapse(false);
        yield { place: after, top };
      }
    }
  }
}

function bestBreak(content) {
  const { top, bottom } = content.getBoundingClientRect();
  // Leave something behind, and more than a heading.
  const first = content.querySelector(".cell > :not(h1, h2, h3, h4)") ?? content;
  const later = [...breaks(content)].filter((each) => each.top > first.getBoundingClientRect().top + 25);
  const fitting = later.filter((each) => each.top <= bottom);
  const heading = fitting.findLast((each) => each.block?.matches("h1, h2, h3, h4"));
  const cell = fitting.findLast((each) => each.block?.matches(".cell") && each.top > (top + bottom) / 2);
  return heading ?? cell ?? fitting.at(-1) ?? later[0];
}

// Move the end of a slide to a new one. False if there is nowhere to cut it.
function split(slide) {
  const content = slide.querySelector(".content");
  const { place, block } = bestBreak(content) ?? {};
  if (!place) return false;
  const tableHead = block?.matches("tr") && block.closest("table").tHead;
  const itemNumber = block?.matches("ol > li") && block.parentNode.start + [...block.parentNode.children].indexOf(block);
  place.setEnd(content, content.childNodes.length);
  const rest = place.extractContents(); // this copies the elements that it cuts through
  if (tableHead) rest.querySelector("table").prepend(tableHead.cloneNode(true));
  if (itemNumber) rest.querySelector("ol").start = itemNumber;
  for (const shell of [...content.querySelectorAll(".step, .cell, .output, ul, ol")].reverse()) {
    if (!shell.children.length && !shell.textContent.trim()) shell.remove();
  }
  const next = slide.cloneNode(true);
  next.querySelector(".content").replaceChildren(rest);
  slide.after(next);
  return true;
}

function paginate() {
  for (let slide = document.querySelector("section"); slide; slide = slide.nextElementSibling?.closest("section")) {
    const content = slide.querySelector(".content");
    if (content.querySelector(".explorer")) continue; // it has the slide to itself, and scales its own picture
    while (!shrink(content) && overflows(content) && split(slide));
    if (shrink(content)) continue;
    const culprit = tooWide(content) ?? [...content.querySelectorAll(".cell")].at(-1);
    noteFault(culprit, "This does not fit a slide at a legible size, so its slide will scroll. Shorten it, or skip it.");
  }
}
