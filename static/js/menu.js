// The Menu: how to install on this phone, and signing out without losing anything unawares.
import { UNSENT, forget, recallAll, seat } from "./kept.js";
import { onUpdate } from "./update.js";

let offer;

function suitableHint() {
  if (matchMedia("(display-mode: standalone)").matches) return "installed";
  if (!isSecureContext) return "plain";
  if (offer) return "offered";
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple ? "apple" : "other";
}

function showHint() {
  for (const hint of document.querySelectorAll("[data-install]")) hint.hidden = hint.dataset.install !== suitableHint();
  const { kit = "" } = document.body.dataset;
  for (const each of document.querySelectorAll("#menu [data-with-kit]")) each.hidden = !kit.endsWith(each.dataset.withKit);
}

addEventListener("beforeinstallprompt", (event) => {
  offer = event;
  showHint();
});
document.addEventListener("click", ({ target }) => {
  if (!target.closest("button[data-install]")) return;
  offer.prompt();
  offer = undefined;
  showHint();
});
onUpdate(showHint);

document.addEventListener("submit", (event) => {
  if (!event.target.hasAttribute("data-sign-out")) return;
  const { length } = recallAll(UNSENT);
  const warning = length ? `${length} result${length > 1 ? "s" : ""} on this phone ha${length > 1 ? "ve" : "s"} not been logged, and will be lost. ` : "";
  if (confirm(`${warning}Sign out? You will need your sign-in code to get back in.`)) return forget(seat, { sparingUnsent: false });
  event.preventDefault();
  event.stopPropagation();
}, true);
