// The host's page has no seat, and so no stream. It asks, so that a phone's arrival shows by itself.
import { applyUpdate, have, here } from "./update.js";

const ASK_EVERY_MS = 1500;
const stopped = document.getElementById("stopped");
let misses = 0;

async function ask() {
  try {
    if (document.hidden) return;
    const response = await fetch(here(), { cache: "no-store", headers: { "Larp-Have": have() } });
    if (response.status === 401) location.reload();
    applyUpdate(await response.text());
    misses = 0;
  } catch {
    misses += 1;
  } finally {
    if (stopped) stopped.hidden = misses < 2;
    setTimeout(ask, ASK_EVERY_MS);
  }
}

setTimeout(ask, ASK_EVERY_MS);
