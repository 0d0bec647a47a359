// What checked scripts may use of kept.js, which is not itself checked.
export const seat: string | undefined;
export function recallAll(start: string): unknown[];
export function keep(name: string, value: unknown): boolean;
export function drop(name: string): void;
