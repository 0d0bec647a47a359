// Health, points and conditions on the phone, with the same buttons as the Sheet.
import { make } from "../notice.js";
import { woundsOf } from "./character.js";
import { changeTrack, post } from "./outbox.js";
import { button, figure, part } from "./parts.js";
import { facts, me } from "./store.js";

export function healthBoxes() {
  const now = me();
  const marks = [...now.wounds.padEnd(now.health)].map((mark) => make("span", {}, mark));
  const counts = facts().tracks.marks.map(([kind]) => `${woundsOf(facts(), now, kind)} ${kind}`);
  const boxes = part("span", "health", ...marks);
  boxes.setAttribute("role", "img");
  boxes.setAttribute("aria-label", `${marks.length} boxes: ${counts.reverse().join(", ")}`);
  return boxes;
}

export function vitals() {
  const { points, on } = me();
  const tags = [...facts().tags, ...on.map(({ name }) => name)];
  return [
    healthBoxes(),
    ...Object.entries(points).map(([track, left]) =>
      part("span", "muted nowrap", `${track} `, part("b", "", `${left}`)),
    ),
    tags.length && part("span", "tags", ...tags.flatMap((e) => [part("span", "tag gold", e), " "])),
  ];
}

/** @param {boolean} withPoints */
export function counters(withPoints) {
  const { marks, points } = facts().tracks;
  const [box, top] = [part("section", "box stack tracks"), part("div", "row")];
  /** @type {(() => void)[]} */
  const painters = [];
  function paint() {
    const { penalty } = me();
    top.replaceChildren(
      healthBoxes(),
      part("span", "bad muted", penalty && `${figure(penalty)} to pools`),
    );
    for (const each of painters) each();
  }

  /** @type {(kind: "wounds" | "points", name: string, caption: string, verbs: string[], most?: number) => void} */
  function add(kind, name, caption, verbs, most) {
    const output = part("output", "big");
    const [less, extra] = [-1, 1].map((by, n) => {
      const made = button(n ? "+" : "−", () => {
        changeTrack(kind, name, by);
        paint();
      });
      made.setAttribute("aria-label", `${verbs[n]} ${name}`);
      return made;
    });
    const of = most && part("span", "muted nowrap", ` of ${most}`);
    const words = part("p", "grow", part("span", "caption", caption), " ", output, of);
    // A form, so that its buttons are known by its id, and not by a total that changes.
    box.append(make("form", { id: `away-${name}`, className: "counter" }, words, less, extra));
    painters.push(() => {
      const total = most ? me().points[name] : woundsOf(facts(), me(), name);
      output.value = `${total}`;
      [less.disabled, extra.disabled] = [!total, total === most];
    });
  }

  box.append(top);
  for (const [kind, mark] of marks)
    add("wounds", kind, `${kind[0].toUpperCase()}${kind.slice(1)} ${mark}`, ["Heal", "Take"]);
  for (const [track, , most] of withPoints ? [...points].reverse() : [])
    add("points", track, track, ["Spend", "Regain"], most);
  paint();
  return box;
}

/** @param {string} name */
export const endCondition = (name) =>
  post("away/ended", { name }, { words: `${name} ended`, changes: [["condition", name, 0]] });
