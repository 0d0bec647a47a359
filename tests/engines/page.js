// What handset.py asks of a page. It goes before each of its scripts.
// biome-ignore-all lint/correctness/noUnusedVariables: those scripts use them

const isLoaded = () => document.readyState === "complete";
const isShown = (element) => element.checkVisibility();
const nameOf = (element) =>
  (element.getAttribute("aria-label") ?? element.textContent).replace(/\s+/g, " ").trim();
const stored = (part) => Object.keys(localStorage).filter((name) => name.includes(part));
const hasStyles = (name) => [...document.styleSheets].some(({ href }) => href?.endsWith(name));
const painted = () =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

function named(words) {
  const controls = [...document.querySelectorAll("button, a, summary, label")].filter(isShown);
  return (
    controls.find((each) => nameOf(each) === words) ??
    controls.find((each) => nameOf(each).startsWith(words))
  );
}

// Gives the control to tap, or true once it has taken the tap, which may have opened another page.
function aimAt(words, mark) {
  if (sessionStorage.tapped === mark) return true;
  const found = isLoaded() ? named(words) : undefined;
  const control = found?.control ?? found;
  if (!control || control.matches(":disabled, [aria-disabled]")) return null;
  control.scrollIntoView({ block: "center" });
  control.addEventListener("click", () => sessionStorage.setItem("tapped", mark), { once: true });
  return control;
}

const smallFields = () =>
  [...document.querySelectorAll("input, select, textarea")]
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16)
    .map((each) => each.name);

// In the tab's storage, which outlasts the page.
window.onerror = (message) => sessionStorage.setItem("error", message);
