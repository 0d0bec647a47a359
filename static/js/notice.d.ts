// What checked scripts may use of notice.js, which is not itself checked.
export function tell(words: string, tone?: "good" | "bad" | "waiting"): void;
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag];
