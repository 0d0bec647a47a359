// What checked scripts may use of kept.js, which is not itself checked.
export const seat: string | undefined;
export const UNSENT: string;
export const TAP: string;
export const SENT: string;
export function recall(name: string): unknown;
export function recallAll(start: string): unknown[];
export function keep(name: string, value: unknown): boolean;
export function drop(name: string): void;
