// A tap reaches only the control that its person saw. Updates wait while a finger is down, and a
// control that arrives under the finger, or in another's place, is inert for a moment and looks it.
import { fieldsOf } from "./fields.js";
import { tell } from "./notice.js";

/** @typedef {{top: number, right: number, bottom: number, left: number}} Box */
/** @typedef {{key: string, box: Box, sends?: string, counts?: boolean}} Place */

const INERT_MS = 500;
const RUN_MS = 1500; // the longest pause in a run of taps
const LONGEST_PRESS_MS = 2000;
const LONGEST_PICKING_MS = 15000;
const CLICK_FOLLOWS_MS = 150;
const NEXT_PAGE_MS = 5000;
const OVERLAP_PX = 10;
const TYPED = "textarea, input:not([type=radio], [type=checkbox])";
const CONTROLS = "button, a[href], summary, select, textarea, input:not([type=hidden])";
const SENDS = "form:not([data-counter]) button:not([type])";
const COUNTS = "[data-counter] button";
const LAST_TAP = "larpapp:tap";

/** @type {Map<string, number>} */
const inertUntil = new Map();
/** @type {(Place & {at: number})[]} */
let vacated = [];
/** @type {{places: Place[], isUpdate: boolean} | undefined} */
let before;
/** @type {{control: Element, key: string, point: Box, isVoid: boolean, isSpoilt?: boolean} | undefined} */
let press;
/** @type {Element | undefined} */
let picker;
/** @type {{control: Element, at: number} | undefined} The last tap, if more like it may follow. */
let run;
let pressTimer = 0;
let pickerTimer = 0;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > OVERLAP_PX &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > OVERLAP_PX;
/** @type {(event: MouseEvent, reach?: number) => Box} */
const around = ({ clientX: x, clientY: y }, reach = OVERLAP_PX + 1) => ({
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
  left: x - reach,
});

/** @param {Event} event */
function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  return target.closest(CONTROLS) ?? target.closest("label")?.control ?? null;
}

/**
 * What a control does and says. A form's id stands for its address and its hidden values.
 * A button in no form is known by the box that it is in.
 * @param {Element} control
 */
function keyOf(control) {
  if (control.matches("summary")) return control.parentElement?.id || control.textContent || "";
  const label = control.matches("a, select, textarea")
    ? ""
    : (control.closest("label") ?? control).textContent;
  const parts = ["href", "name", "value", "aria-label"].map((name) => control.getAttribute(name));
  const about = control.matches("button") && control.closest(".box")?.textContent;
  return [control.closest("form")?.getAttribute("id") ?? about, ...parts, label].join("|");
}

/** @param {boolean} isUpdate */
function placesInSight(isUpdate) {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS);
  return [...controls].flatMap((control) => {
    if (control.closest("details:not([open]) > :not(summary)")) return [];
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    if (!box.width || box.bottom < 0 || box.top > innerHeight) return [];
    const form = isUpdate && control.matches(SENDS) && control.closest("form");
    const fields = form
      ? [...fieldsOf(form, ":not([name=key])").values()].filter((each) => each.value)
      : [];
    const sends = fields.map((each) => each.value + each.words).join();
    return [{ key: keyOf(control), box, sends, counts: control.matches(COUNTS) }];
  });
}

/** @param {Element} control */
function isInert(control) {
  if (control.matches(SENDS) && control.closest("[aria-busy]")) return true;
  return inertUntil.size > 0 && !control.matches(TYPED) && inertUntil.has(keyOf(control));
}

function paint() {
  for (const [key, until] of inertUntil) if (until <= Date.now()) inertUntil.delete(key);
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (isInert(control)) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
    // A summary has no role of its own that can be disabled.
    if (!control.matches("summary:not(.button)")) continue;
    if (isInert(control)) control.setAttribute("role", "button");
    else control.removeAttribute("role");
  }
}

/** @param {Place[]} places */
function settle(places) {
  const wakeIn = new Set();
  for (const { key, counts } of places) {
    // A run of taps must not carry on into another track.
    const ms = counts && run && Date.now() - run.at < RUN_MS ? RUN_MS : INERT_MS;
    wakeIn.add(ms);
    inertUntil.set(key, Date.now() + ms);
  }
  for (const ms of wakeIn) setTimeout(paint, ms + 5);
  paint();
}

/**
 * When a banner comes or goes above it, the page scrolls, so that a run of taps keeps its place.
 * @param {Place[]} old
 */
function keepRunInPlace(old) {
  if (!run?.control.isConnected || Date.now() - run.at > RUN_MS) return;
  const key = keyOf(run.control);
  const was = old.find((each) => each.key === key);
  const now = (run.control.closest("label") ?? run.control).getBoundingClientRect();
  if (was && now.width) scrollBy(0, now.top - was.box.top);
}

function compare() {
  if (!before) return;
  const { places: old, isUpdate } = before;
  before = undefined;
  if (isUpdate) keepRunInPlace(old);
  const now = placesInSight(isUpdate);
  /** @type {(a: Place, b: Place) => boolean} */
  const isSame = (a, b) =>
    a.key === b.key && Math.hypot(a.box.top - b.box.top, a.box.left - b.box.left) < OVERLAP_PX;
  const left = old.filter((each) => !now.some((other) => isSame(each, other)));
  vacated = vacated.filter(({ at }) => Date.now() - at < INERT_MS);
  vacated.push(...left.map((each) => ({ ...each, at: Date.now() })));
  settle(
    now.filter((each) => {
      const stayed = old.find((other) => isSame(each, other));
      if (stayed) return stayed.sends !== each.sends;
      return [...old, ...vacated].some(
        (other) => other.key !== each.key && overlap(other.box, each.box),
      );
    }),
  );
  const held = press;
  if (held && !now.some(({ key, box }) => key === held.key && overlap(box, held.point)))
    held.isSpoilt = true;
}

/** Looks at the screen before it may change, and again before the change is shown. */
function watch(isUpdate = false) {
  if (before?.isUpdate) return;
  compare();
  before = { places: placesInSight(isUpdate), isUpdate };
  (isUpdate ? queueMicrotask : requestAnimationFrame)(compare);
}

function lift() {
  press = undefined;
  document.dispatchEvent(new CustomEvent("larp:lifted"));
}

/** @param {number} ms */
function liftIn(ms) {
  clearTimeout(pressTimer);
  if (press) pressTimer = setTimeout(lift, ms);
}

function stopPicking() {
  if (!picker) return;
  picker = undefined;
  clearTimeout(pickerTimer);
  setTimeout(() => document.dispatchEvent(new CustomEvent("larp:lifted")));
}

let heldUntil = 0;
/**
 * An open list counts too: a phone's picker answers with a place in the list as it first saw it.
 * @param {Element} part
 */
export const isUnderAHand = (part) =>
  Boolean(press && Date.now() < heldUntil) || Boolean(picker && part.contains(picker));

/** @type {<K extends keyof WindowEventMap>(name: K, action: (event: WindowEventMap[K]) => void) => void} */
const first = (name, action) => addEventListener(name, action, true);

first("pointerdown", (event) => {
  compare();
  stopPicking();
  clearTimeout(pressTimer);
  const control = controlOf(event);
  if (!control || control.matches(`${TYPED}, :disabled`)) return lift();
  const isVoid = isInert(control);
  press = { control, key: keyOf(control), point: around(event, 2 * OVERLAP_PX), isVoid };
  // A counter's buttons outlast any update, and its total must not lag behind them.
  heldUntil = isVoid || control.closest("[data-counter]") ? 0 : Date.now() + LONGEST_PRESS_MS;
  pressTimer = setTimeout(
    () => document.dispatchEvent(new CustomEvent("larp:lifted")),
    LONGEST_PRESS_MS + 5,
  );
  if (isVoid || !control.matches("select")) return;
  picker = control;
  pickerTimer = setTimeout(stopPicking, LONGEST_PICKING_MS);
});
first("pointerup", () => {
  if (press?.isSpoilt && !press.isVoid)
    tell("The screen changed as you pressed, so nothing was done.", "bad");
  liftIn(CLICK_FOLLOWS_MS);
});
first("pointercancel", () => liftIn(0));
first("change", () => {
  stopPicking();
  liftIn(0);
});
first("focusout", ({ target }) => target === picker && stopPicking());
first("mousedown", (event) => {
  if (controlOf(event)?.hasAttribute("aria-disabled")) event.preventDefault();
});
first("click", (event) => {
  const control = controlOf(event);
  // The keyboard goes to a control, not to a place, so it is never misled.
  if (event.detail) compare();
  if (event.detail && (press?.isVoid || press?.isSpoilt || (control && isInert(control)))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (run && control?.matches(COUNTS) && Date.now() - run.at < RUN_MS) {
      run.at = Date.now();
      settle([{ key: keyOf(control), box: around(event), counts: true }]);
      tell("The page moved, so that tap was not counted. Look again, then carry on.", "bad");
    }
    return liftIn(0);
  }
  press = undefined;
  setTimeout(() => press || lift());
  if (!before) watch();
  if (!event.detail) return;
  run = control?.matches(`${COUNTS}, input`) ? { control, at: Date.now() } : undefined;
  const tap = { key: control ? keyOf(control) : "", box: around(event), at: Date.now() };
  vacated.push(tap);
  try {
    sessionStorage.setItem(LAST_TAP, JSON.stringify(tap));
  } catch {}
});
first("popstate", () => watch());
for (const name of ["changing", "lost", "live"])
  document.addEventListener(`larp:${name}`, () => watch(true));
// A quick answer must not bring a button back to life in time for the second half of a double tap.
document.addEventListener("larp:sending", ({ detail: { form } }) => {
  settle(
    [...form.querySelectorAll(SENDS)].map((each) => ({
      key: keyOf(each),
      box: each.getBoundingClientRect(),
    })),
  );
});

// The tap that opened this page may have a second half.
try {
  const tap = JSON.parse(sessionStorage.getItem(LAST_TAP) ?? "");
  sessionStorage.removeItem(LAST_TAP);
  const isUnderTheFinger = (/** @type {Place} */ { key, box }) =>
    key !== tap.key && overlap(box, tap.box);
  if (Date.now() - tap.at < NEXT_PAGE_MS) settle(placesInSight(false).filter(isUnderTheFinger));
} catch {}
