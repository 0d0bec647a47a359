// What checked scripts may use of moves.js, which is not itself checked.
export function newKey(): string;
export function isWaiting(): boolean;
export function isAnswer(status: number, release: string | null): boolean;
export function abandon(key: string): void;
export function send(form: HTMLFormElement, values: FormData): void;

declare global {
  interface DocumentEventMap {
    "larp:sending": CustomEvent<{ form: HTMLFormElement; values: FormData }>;
    "larp:redirected": CustomEvent<{ form: HTMLFormElement }>;
    "larp:answered": CustomEvent<{ form: HTMLFormElement; values: FormData; isDone: boolean }>;
  }
}
