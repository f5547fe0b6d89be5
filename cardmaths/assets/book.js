// The list of sections is open where there is a margin for it, and folded on a phone.
const wide = matchMedia("(min-width: 1200px)");
const foldSections = () => document.querySelector("nav details")?.toggleAttribute("open", wide.matches);
wide.addEventListener("change", foldSections);
foldSections();

// JupyterLite cannot start from a disk, and would show an empty page.
if (location.protocol === "file:") {
  for (const link of document.querySelectorAll(".to-notebook")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      alert("The notebooks open only when this folder is on a web site. The book and the slides work from here.");
    });
  }
}

// Setting the formulas moves the text, so go back to the passage that the address names.
function showTarget() {
  const target = document.querySelector(":target");
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  target?.scrollIntoView();
}
typeset.then(showTarget);
addEventListener("hashchange", showTarget);
