// The page that the service worker gives in place of any other, until the server is back.
import { recall } from "./kept.js";
import { offerKit } from "./kit.js";
import { make } from "./notice.js";
import { signal } from "./update.js";

const RETRY_MS = 1000;
const retry = () => (location.pathname === "/offline" ? location.replace("/") : location.reload());

async function look() {
  const response = await fetch("/ping", { cache: "no-store", signal: AbortSignal.timeout(3 * RETRY_MS) }).catch(() => null);
  const isBack = response?.headers.has("Larp-Release");
  if (isBack && !document.querySelector("dialog[open]")) return retry();
  offerKit(!isBack);
  if (isBack) signal("larp:heard");
  setTimeout(look, RETRY_MS);
}

if (document.cookie.includes("larpapp_theme=light")) document.documentElement.dataset.theme = "light";
for (const name of recall("kit")?.styles ?? []) {
  const href = new URL(`../css/${name}`, import.meta.url);
  if (!document.querySelector(`link[href$="/${name}"]`)) document.head.append(make("link", { rel: "stylesheet", href }));
}
document.querySelector("[data-retry]").addEventListener("click", retry);
offerKit(true);
setTimeout(look, RETRY_MS);
