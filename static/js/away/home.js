// Play, between tests.
import { keep } from "../kept.js";
import { make, tell } from "../notice.js";
import { totalOf } from "../reading.js";
import { linesOf, valuesOf, whyNot } from "./character.js";
import { tidy } from "./code.js";
import { lend } from "./lending.js";
import {
  button,
  codeField,
  figure,
  more,
  part,
  poolButton,
  scanButton,
  whyNoPairingCode,
} from "./parts.js";
import { begin, underWay, use } from "./starting.js";
import { aimAt, facts, go, me, opponents, partner, partOfKit } from "./store.js";
import { vitals } from "./tracks.js";

const POOLS = 16; // the rows of the chart

/** @param {string} typed */
function pair(typed) {
  const problem = whyNoPairingCode(typed);
  tell(problem, "bad");
  if (problem) return;
  aimAt(tidy(typed));
  go({});
}

/** Whom the next test is against. */
export function against() {
  const chips = [...opponents(), ["", "Nobody"]].map(([code, name]) => {
    const choose = () => {
      aimAt(code);
      for (const each of chips) each.setAttribute("aria-pressed", `${each === chip}`);
    };
    const chip = button(name, choose, "chip");
    chip.setAttribute("aria-pressed", `${code === partner()}`);
    if (code) chip.setAttribute("aria-label", `${name}: aim at them`);
    return chip;
  });
  const [field, input] = codeField("Their pairing code", "code");
  const form = part("form", "wrap", part("div", "grow", field), part("button", "end", "Pair"));
  form.onsubmit = (event) => {
    event.preventDefault();
    pair(input.value);
  };
  const scan = scanButton("pairing code", /\/p\/(\w+)\/?$/, pair);
  const codes = [
    scan,
    more("Type a code", "button", form),
    more("My code", "button", partOfKit("code")),
  ];
  return part(
    "section",
    "stack",
    part("h2", "eyebrow", "Against"),
    part("div", "recent", ...chips),
    part("div", `pair${scan ? " three" : ""}`, ...codes),
  );
}

/** @param {import("./types.js").Action} action */
export function actionButton(action) {
  const values = valuesOf(action);
  const hasPool = action.values && values.get("kind") !== "no draw";
  const pool = hasPool ? figure(totalOf(linesOf(facts(), me(), values))) : "";
  const words = [action.words, !action.values && "needs the server"].filter(Boolean).join(" · ");
  return poolButton(action.name, words, pool, () => use(action));
}

/**
 * In a cards-only game.
 * @param {"simple" | "defence"} kind
 */
export function poolNumbers(kind) {
  const buttons = Array.from({ length: POOLS }, (_, pool) => {
    const made = button(`${pool}`, () =>
      begin(
        new URLSearchParams({
          kind,
          plain: `${pool}`,
          again: `${facts().again}`,
          against: partner(),
        }),
      ),
    );
    made.setAttribute("aria-label", `Pool ${pool}`);
    return made;
  });
  const title = part("h2", "eyebrow", "Tap your pool to draw");
  return part("section", "stack", title, part("div", "pools", ...buttons));
}

function actions() {
  const all = facts().actions;
  if (!all.length) return "";
  const [healing, ...moreHealing] = all.filter(
    (e) => e.heals && !whyNot(facts(), me(), valuesOf(e)),
  );
  const first = [...all.filter((e) => e.isFirst && !e.heals), ...(healing ? [healing] : [])];
  const rest = [...all.filter((each) => !each.isFirst && !each.heals), ...moreHealing];
  const words = `All ${first.length + rest.length} actions`;
  return part(
    "section",
    "stack",
    part("h2", "eyebrow", "Actions"),
    ...first.map(actionButton),
    rest.length &&
      more(words, "box all-actions", part("div", "stack tight", ...rest.map(actionButton))),
  );
}

function howToKeepIt() {
  if (!keep("heeded", true))
    return "This browser stores nothing, so keep this page open until you are back in range.";
  if (navigator.serviceWorker?.controller) return "";
  return "Bookmark this page: it opens with no connection. A reload shows the browser’s error page, but loses nothing.";
}

export function home() {
  const { stoppedBy } = me();
  const { cardsOnly } = facts();
  const [sealed] = underWay();
  const hint = howToKeepIt();
  const waits = `${sealed?.[0] || "A test"} is under way with sealed cards, and carries on when you are back in range.`;
  const others = [
    !stoppedBy && button(cardsOnly ? "Other tests" : "New test", () => go({}, "build")),
    cardsOnly
      ? button("Answer a contest", () => go({}, "contest"))
      : button("Defend or resist", () => go({}, "answer")),
  ];
  return [
    !cardsOnly && button(vitals(), () => go({}, "Sheet"), "box vitals"),
    sealed && part("p", "box urgent muted", waits),
    against(),
    cardsOnly && !stoppedBy && poolNumbers("simple"),
    stoppedBy
      ? part("p", "box urgent", `${stoppedBy}: you cannot act until staff lift it.`)
      : actions(),
    hint && make("p", { className: "muted" }, hint),
    part("div", "dock", part("div", "pair", ...others), button("Lend my hand", lend, "primary")),
  ];
}
