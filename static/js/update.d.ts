// What checked scripts may use of update.js, which is not itself checked.
export function signal(name: string, detail?: unknown): boolean;
export function onUpdate(action: () => void): void;
export function have(): string;
export function here(): URL;
export function applyUpdate(html: string): { notice?: string } | undefined;

declare global {
  interface DocumentEventMap {
    "larp:turn": CustomEvent<string | null>;
  }
}
