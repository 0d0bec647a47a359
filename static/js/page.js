// Small things that any page may use, each asked for by a data attribute.
import { onUpdate, serverNow } from "./update.js";

const every = (selector) => document.querySelectorAll(selector);
const clock = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
let announced = "";
let buzzed;

function showAges() {
  for (const element of every("[data-since]")) {
    const seconds = Math.max(0, Math.round(serverNow() - element.dataset.since));
    const minutes = Math.floor(seconds / 60);
    element.textContent = seconds < 60 ? `${seconds} s` : minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`;
  }
}

// Once for each new thing. What is there when the page opens is being looked at already.
function buzz() {
  const things = [...every("[data-buzz]")].map((each) => each.closest("[id]").id + each.textContent);
  const count = (list, thing) => list.filter((each) => each === thing).length;
  const isNew = buzzed && things.some((thing) => count(things, thing) > count(buzzed, thing));
  if (isNew && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
  buzzed = things;
}

onUpdate(() => {
  buzz();
  showAges();
  // The server may be in another time zone.
  for (const element of every("[data-at]")) element.textContent = clock.format(element.dataset.at * 1000);
  for (const element of every("[data-on]")) element.textContent = new Date(element.dataset.on * 1000).toLocaleDateString([], { dateStyle: "medium" });
  const news = [...every("[data-announce]")].map((each) => (each.dataset.announce || each.textContent).replace(/\.\s*$/, "")).join(". ");
  if (news !== announced) document.getElementById("announcer").textContent = announced = news;
});
onUpdate(() => {
  for (const name of ["counter", "queue"]) if (every(`[data-${name}]`).length) import(`./${name}.js`).catch(() => {});
});
setInterval(showAges, 1000);
if (isSecureContext) import("./secure.js").catch(() => {});

document.addEventListener("click", ({ target }) => {
  const theme = target.closest("button[data-set-theme]")?.dataset.setTheme;
  if (theme) {
    document.documentElement.dataset.theme = theme;
    document.querySelector("[name=theme-color]").content = getComputedStyle(document.body).getPropertyValue("--ground");
    document.cookie = `larpapp_theme=${theme}; path=/; max-age=34560000; samesite=lax`;
  }
  if (target.closest("[data-print]")) print();
  if (target.closest("[data-back]")) history.back();
  if (target.closest("[data-newer]")) scrollTo(0, 0);
});

// A menu that opens under the thumb would otherwise open out of sight.
document.addEventListener("click", (event) => {
  const menu = event.target.closest("summary")?.parentElement;
  if (!menu || menu.open) return;
  event.preventDefault();
  menu.open = true;
  menu.querySelector(":scope > .stack > form [autocapitalize=characters], :scope > .stack > label > [data-focus]")?.focus();
  menu.scrollIntoView({ block: "nearest" });
});
