// What scripts put on screen themselves: the line that answers a tap, and a cover over the page.
const notice = document.getElementById("notice");
const READ_MS = 15000;
let timer, toldAt;

// A refusal stays, so that it can be read in the dark, until a tap or later news outdates it.
export function tell(words, tone = "good") {
  clearTimeout(timer);
  toldAt = Date.now();
  notice.dataset.tone = tone;
  if (notice.textContent !== words) notice.textContent = words; // or it is read out at each retry
  if (words && tone === "good") timer = setTimeout(() => tell(""), 3000 + words.length * 40);
}

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function cover(id, title, ...children) {
  const close = make("button", { className: "quiet", onclick: () => dialog.close() }, "Close");
  const top = make("div", { className: "top" }, make("h2", {}, title), close);
  const dialog = make("dialog", { id, className: "cover", ariaLabel: title, onclose: () => dialog.remove() },
    top, make("div", { className: "inside" }, ...children));
  document.body.appendChild(dialog).showModal();
  return dialog;
}

document.addEventListener("visibilitychange", () => { toldAt = Date.now(); });
document.addEventListener("larp:updated", () => Date.now() - toldAt > READ_MS && tell(""));
notice.addEventListener("click", () => tell(""));
tell(notice.textContent);
