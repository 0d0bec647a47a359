// At the door the live camera stays open, and checks in each code that it sees.
export {}; // a module, so that these names are its own

const scanner = document.querySelector("[data-scanner]");
const form = scanner?.querySelector("form");
const field = form?.elements.namedItem("code");
const notice = document.getElementById("notice");
const SAME_PERSON_MS = 4000;
/** @type {Map<string, number>} When each code that has been sent was last in view. */
const seen = new Map();
/** @type {HTMLElement | undefined} */
let status;

/**
 * @param {string} code
 * @param {HTMLElement} line Under the picture.
 */
function each(code, line) {
  status = line;
  const isStillInView = Date.now() - (seen.get(code) ?? 0) < SAME_PERSON_MS;
  if (!(field instanceof HTMLInputElement)) return;
  if (!isStillInView && form?.hasAttribute("aria-busy")) return;
  seen.set(code, Date.now());
  if (isStillInView) return;
  field.value = code;
  form?.querySelector("button")?.click();
}

// A sheet has two codes, and a camera may catch either.
Object.assign(scanner ?? {}, {
  wanted: { what: "sheet, badge or phone", pattern: /\/(?:p|in)\/(\w+)\/?$/, each },
});

// The camera covers the page, and with it the answer.
if (notice) {
  new MutationObserver(() => {
    if (!status || !notice.textContent) return;
    status.textContent = notice.textContent;
    status.className = notice.dataset.tone === "good" ? "good story" : "bad story";
    navigator.vibrate?.(60);
  }).observe(notice, { childList: true });
}

// So that the next code replaces one that was refused.
document.addEventListener("larp:answered", () => {
  setTimeout(() => field instanceof HTMLInputElement && field.value && field.select());
});
