// What only HTTPS allows: the service worker, and a screen that stays on during a test.
import { onUpdate } from "./update.js";

let lock; // a promise of one, or of nothing if the phone refuses

function stayAwake() {
  const isWanted = !document.hidden && document.querySelector("[data-awake]");
  if (isWanted) lock ??= navigator.wakeLock?.request("screen").catch(() => {});
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

onUpdate(stayAwake);
document.addEventListener("larp:kit", stayAwake);
document.addEventListener("visibilitychange", stayAwake);

async function startWorker() {
  await navigator.serviceWorker.register("/worker.js");
  // Signing out empties the worker's cache, so a seat asks for it to be filled.
  if (document.body.dataset.seat) (await navigator.serviceWorker.ready).active.postMessage("keep");
}

// It fails under a certificate that was clicked through, and the pages then work as on plain HTTP.
startWorker().catch(() => {});
