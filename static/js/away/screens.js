// Which screen of play without a server is showing.
import { answers, builder, drawingBack } from "./choosing.js";
import { drawView } from "./drawing.js";
import { home } from "./home.js";
import { lendingView } from "./lending.js";
import { outcomeView } from "./outcome.js";
import { button, heading, part } from "./parts.js";
import { everyRecord } from "./records.js";
import { hands } from "./stock.js";
import { facts, flow, go, me, note, partOfKit } from "./store.js";
import { counters, endCondition } from "./tracks.js";

export const TABS = ["Play", "Sheet", "Log", "Rules"];

function sheet() {
  const failures = facts().actions.flatMap((each) => each.failure ?? []);
  const conditions = me().on.map(({ name, effects }) => {
    const end = button("End", () => [endCondition(name), go({})], "quiet");
    end.setAttribute("aria-label", `End ${name}`);
    const isForced = failures.some(([, each]) => each === name);
    return part(
      "div",
      "box row",
      part("span", "", `${name} `, part("small", "", effects)),
      !isForced && end,
    );
  });
  return [counters(true), ...conditions, partOfKit("sheet")];
}

function log() {
  const records = everyRecord();
  return [
    heading("On this phone"),
    part("p", "muted", `Sealed hands left to lend: ${hands().length}.`),
    ...(records.length ? records : [part("p", "muted", "Nothing is waiting to be logged.")]),
  ];
}

function play() {
  const { lending, draw, outcome } = flow();
  const lent = lending && lendingView(lending);
  if (lending && !lent) note({ lending: undefined });
  return lent || (draw && drawView(draw)) || (outcome && outcomeView(outcome)) || home();
}

/** @type {Record<string, () => import("./parts.js").Child[]>} */
export const SCREENS = {
  Play: play,
  Sheet: sheet,
  Log: log,
  Rules: () => [partOfKit("rules")],
  build: builder,
  otherAnswer: () => builder(true),
  answer: answers,
  contest: drawingBack,
};
