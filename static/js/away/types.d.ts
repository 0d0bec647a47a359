// Facts is made by larpapp/screens/seattle/away.py.
import type { Line, PoolFacts } from "../reading.js";

export type Effect = [what: string, name: string, size: number];
export type Extra = [name: string, size: number, suits: string[]];
export type Opponent = [code: string, name: string];

/** One with no `values` cannot be played without the server. */
export type Action = {
  name: string;
  words?: string;
  isFirst?: boolean;
  values?: [string, string][];
  lines?: Line[];
  hunger?: [vitae: number, by: number][];
  cost?: [track: string, points: number][];
  isAimed?: boolean;
  isUnarmed?: boolean;
  endsOnFailure?: boolean;
  wound?: string;
  wounds?: number; // if not one for each success
  heals?: string;
  text?: string;
  success?: Effect[];
  failure?: Effect[];
};

export type Condition = {
  name: string;
  effects?: string;
  lastsATurn?: boolean;
  standing?: PoolFacts["standing"];
  health?: number;
  ease?: number;
  unarmed?: number;
  aggravates?: boolean;
  guards?: number[];
  defense?: number;
  noDefense?: boolean;
};

export type Guard = {
  words: string;
  total: number;
  isAttack: boolean;
  hasDefense: boolean;
  mayStrain: boolean;
};
export type Coding = Record<"modulus" | "name" | "card" | "pairing" | "stock", number> & {
  alphabet: string;
};

export type Facts = {
  name: string;
  code: string;
  opponents: Opponent[];
  partner: string;
  pool: PoolFacts;
  extras: Record<"specialty" | "modifier" | "equipment", Extra[]> & {
    willpower: boolean;
    vitae: number;
  };
  tracks: {
    wounds: string;
    health: number;
    marks: [kind: string, mark: string][]; // the mildest first
    penalties: number[]; // by the boxes that are left
    ease: number;
    fall: string; // what a full track does to them
    points: [track: string, left: number, most: number][];
  };
  stoppedBy: string;
  tags: string[];
  on: string[];
  conditions: Condition[];
  actions: Action[];
  guards: Guard[];
  defense: number;
  strain: number;
  answers: string[][];
  again: number;
  cardsOnly?: boolean;
  tiesDrawAgain: boolean;
  coding: Coding;
};

/** `name` is a kind of wound, a track or a condition, which 1 puts on and 0 ends. */
export type Change = [part: "wounds" | "points" | "condition", name: string, by: number];

export type Character = {
  wounds: string;
  health: number;
  penalty: number;
  points: Record<string, number>;
  on: Condition[];
  stoppedBy: string;
};

export type Kit = {
  html: string;
  digest: string;
  release: string;
  at: number;
  known: string; // the server's time when it last vouched for this kit
  stock: string; // the hands that it then had this phone down for
};

/** What waits to be sent. The first release's are paper results, with no path. */
export type Letter = {
  key: string;
  at: number;
  body: string;
  path?: string;
  form?: string;
  result?: string;
  words: string;
  changes?: Change[];
  refusal?: string;
  notice?: string;
  isTried?: boolean;
  isFleeting?: boolean;
};

export type Pick = { hand: string; place: number; card: number };
export type Stock = { face: string; hands: [name: string, order: number[]][] };

export type Draw = {
  key: string;
  fixed: string; // the action's or the builder's values, as a query
  chosen: string; // and those of the draw's own form
  soFar: number; // successes, in an extended test
  drawnAt?: number;
};
export type Lending = { picks: Pick[]; isOver: boolean; at: number; said?: string };
export type Outcome = {
  draw: Draw;
  cards: number[];
  successes: number;
  result: string;
  at: number;
};
export type Flow = { draw?: Draw; lending?: Lending; outcome?: Outcome };
