// The records that a phone holds, as lists, and the builder's way of adding a paper result to them.
import { drop, UNSENT } from "../kept.js";
import { make, tell } from "../notice.js";
import { readForm, showSum } from "../reading.js";
import { signal } from "../update.js";
import { paramsOf, post, save, send, sent, unsent } from "./outbox.js";
import { button, part } from "./parts.js";

/** @typedef {import("./types.js").Letter} Letter */

const clock = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

/** @type {(letter: Letter, status: HTMLElement, buttons?: HTMLElement) => HTMLElement} */
function row({ at, result, words, refusal }, status, buttons) {
  const about = part("small", "", `${clock.format(at)} · ${words}`);
  const text = part("p", "", result && make("b", {}, result), about, status);
  return part("div", `box stack${refusal ? " urgent" : ""}`, text, buttons);
}

/** @param {Letter} letter */
function unsentRow(letter) {
  if (!letter.refusal) {
    const kept = letter.isFleeting
      ? "This browser cannot store it, so keep this page open"
      : "Kept on this phone";
    return row(letter, part("small", "", `${kept} until it is logged.`));
  }
  const again = button("Try again", () => {
    save({ ...letter, refusal: "" });
    send();
  });
  const discard = button("Discard", () => {
    if (confirm("Discard this result? It is in no log.")) drop(UNSENT + letter.key);
    signal("larp:outbox");
  });
  const reason = part("span", "bad", `Not logged. ${letter.refusal} Show this to a Narrator.`);
  return row(letter, reason, part("div", "pair", again, discard));
}

/** The newest first, with those that have just been sent. */
export function everyRecord() {
  const done = sent().filter(({ words }) => words);
  const rows = done.map((each) => row(each, part("small", "good", each.notice || "Logged.")));
  return [...rows, ...unsent().map(unsentRow)].reverse();
}

function showOnThePage() {
  const place = document.querySelector("[data-unsent]");
  const worthALine = unsent().filter((each) => each.result || each.refusal);
  if (!worthALine.length && !place?.childElementCount) return;
  signal("larp:changing");
  place?.replaceChildren(...worthALine.map(unsentRow));
}

/**
 * Before htmx sees it, so that the result outlasts the page.
 * @param {SubmitEvent} event
 */
function keepPaperResult(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.submitter?.getAttribute("value") !== "paper") return;
  event.preventDefault();
  event.stopPropagation();
  const { values, pool, sum, cards, result = "", problem } = readForm(form);
  if (problem) return tell(problem, "bad");
  const fields = paramsOf(values);
  fields.set("shown_pool", `${pool}`);
  fields.set("shown_result", result);
  const target =
    fields.get("against") && form.querySelector("[name=against] :checked")?.textContent;
  const against = target ? ` · against ${target}` : "";
  const words = `${sum} = ${pool} · drew ${cards?.join(", ")}${against}`;
  /** @type {Letter["changes"]} */
  const changes = [
    ["points", "Willpower", fields.get("willpower") ? -1 : 0],
    ["points", "Vitae", -Number(fields.get("vitae"))],
  ];
  form.reset();
  showSum(form);
  signal("larp:answered", { form, values, isDone: true });
  post("paper", fields, { result, words, changes: changes.filter(([, , by]) => by) });
}

document.addEventListener("submit", keepPaperResult, true);
document.addEventListener("larp:outbox", showOnThePage);
showOnThePage();
