// The page that a phone keeps, and opens in place of any other until the server is back.
import { recall, seat } from "./kept.js";
import { offerKit } from "./kit.js";
import { make } from "./notice.js";
import { signal } from "./update.js";

const RETRY_MS = 1000;
const retry = () => (location.pathname === "/offline" ? location.replace(recall("kit") ? `/s/${seat}/` : "/") : location.reload());
let wasBack;

async function look() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), 3 * RETRY_MS);
  const response = await fetch("/ping", { cache: "no-store", signal: giveUp.signal }).catch(() => null);
  const isBack = Boolean(response?.headers.has("Larp-Release"));
  if (isBack && !document.querySelector("dialog[open], [data-away]")) return retry();
  if (isBack !== wasBack) signal(isBack ? "larp:live" : "larp:lost");
  wasBack = isBack;
  if (isBack) signal("larp:heard");
  setTimeout(look, RETRY_MS);
}

if (document.cookie.includes("larpapp_theme=light")) document.documentElement.dataset.theme = "light";
for (const name of recall("kit")?.styles ?? []) {
  const href = new URL(`../css/${name}`, import.meta.url);
  if (!document.querySelector(`link[href$="/${name}"]`)) document.head.append(make("link", { rel: "stylesheet", href }));
}
document.querySelector("[data-retry]").addEventListener("click", retry);
document.addEventListener("larp:back", () => wasBack && retry());
offerKit(true);
setTimeout(look, RETRY_MS / 4);
