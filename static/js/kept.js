// What a seat keeps on this phone. Storage may be forbidden or full; the page's memory then serves.
const memory = new Map();
let isClosed = false;

export const UNSENT = "paper:";
export const TAP = "tap:";
export const SENT = "sent";

function storedNames() {
  try { return Object.keys(localStorage); } catch { return []; }
}

const allNames = () => [...new Set([...storedNames(), ...memory.keys()])];

function read(name) {
  try { return memory.get(name) ?? JSON.parse(localStorage.getItem(name)); } catch { return null; }
}

export const seatsWithKits = () => allNames()
  .filter((name) => /^larpapp:\w+:kit$/.test(name))
  .sort((a, b) => read(b)?.at - read(a)?.at)
  .map((name) => name.split(":")[1]);

// The offline page stands in for any address: it takes the seat named there, or the last one used.
const standingIn = () => location.pathname.match(/^\/s\/(\w+)/)?.[1] ?? seatsWithKits()[0];
export const seat = document.querySelector("[data-retry]") ? standingIn() : document.body.dataset.seat;

const full = (name, owner = seat) => `larpapp:${owner}:${name}`;
export const recall = (name) => read(full(name));
export const recallAll = (start) => allNames().filter((name) => name.startsWith(full(start))).map(read).filter(Boolean);

// Says whether it will outlast the page.
export function keep(name, value) {
  if (isClosed) return false;
  try {
    localStorage.setItem(full(name), JSON.stringify(value));
    memory.delete(full(name));
    return true;
  } catch {
    remove(full(name)); // or an older value would come back with the next page
    memory.set(full(name), value);
    return false;
  }
}

function remove(name) {
  memory.delete(name);
  try { localStorage.removeItem(name); } catch {}
}

export const drop = (name) => remove(full(name));

// A player who was signed out by someone else can sign in again, and unsent results then go.
export function forget(owner, { sparingUnsent = true } = {}) {
  isClosed ||= owner === seat;
  const isSpared = (name) => sparingUnsent && name.startsWith(full(UNSENT, owner));
  allNames().filter((name) => name.startsWith(full("", owner)) && !isSpared(name)).forEach(remove);
  if (!seatsWithKits().length) globalThis.caches?.keys().then((names) => names.forEach((name) => caches.delete(name)));
}

document.addEventListener("larp:signed-out", () => forget(seat));

// Seats that were revoked while none of their pages was open.
for (const other of seatsWithKits().filter((each) => each !== seat)) {
  fetch(`/s/${other}/`, { redirect: "manual" }).then(({ status, headers }) => {
    if (status === 401 && headers.has("Larp-Release")) forget(other);
  }, () => {});
}
