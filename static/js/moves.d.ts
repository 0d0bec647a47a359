// What checked scripts may use of moves.js, which is not itself checked.
export function newKey(): string;
export function send(form: HTMLFormElement, values: FormData): void;

declare global {
  interface DocumentEventMap {
    "larp:sending": CustomEvent<{ form: HTMLFormElement }>;
    "larp:redirected": CustomEvent<{ form: HTMLFormElement }>;
    "larp:answered": CustomEvent<{ form: HTMLFormElement; values: FormData; isDone: boolean }>;
  }
}
