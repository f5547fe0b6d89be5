// The list of sections is open where there is a margin for it, and folded on a phone.
const wide = matchMedia("(min-width: 1200px)");
const foldSections = () => document.querySelector("nav details")?.toggleAttribute("open", wide.matches);
wide.addEventListener("change", foldSections);
foldSections();

// Setting the formulas moves the text, so go back to the heading that the address names.
typeset.then(() => document.querySelector(":target")?.scrollIntoView());
