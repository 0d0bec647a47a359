// What checked scripts may use of reading.js, which is not itself checked.
export type Line = [label: string, value: number];
export type PoolFacts = {
  standing: [label: string, value: number, to: string][];
  wounds: number;
  worth: Record<"specialty" | "willpower" | "vitae", number>;
  most: Record<"traits" | "cards", number>;
  extra: number;
};
export type Reading = {
  cards?: number[];
  successes?: number;
  result?: string;
  remark?: string;
  problem?: string;
};

export function kindsOf(values: URLSearchParams, facts: PoolFacts): string[];
export function poolLines(values: URLSearchParams, facts: PoolFacts): Line[];
export function totalOf(lines: Line[]): number;
export function inWords(lines: Line[]): string;
export function readCards(typed: string, pool: number, again: number, facts: PoolFacts): Reading;
export function readForm(
  form: HTMLFormElement,
): Reading & { values: FormData; pool: number; sum: string; poolProblem?: string };
export function showSum(form: HTMLFormElement): void;
