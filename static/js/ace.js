// The narration timer, which only ever informs, who a draw is for, and keeping the Table's news in sight.
import { onUpdate, serverNow } from "./update.js";

const MARKS = [[300, "over 5 min"], [60, "over 1 min"], [0, ""]];

function showTimer() {
  const timer = document.querySelector("[data-timer]");
  if (!timer) return;
  const seconds = Math.max(0, Math.floor(serverNow() - timer.dataset.timer));
  const [mark, words] = MARKS.find(([from]) => seconds >= from);
  const [figures, note] = timer.children;
  const minutes = Math.floor(seconds / 60);
  figures.textContent = minutes > 99 ? "99+" : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  note.textContent = words;
  timer.dataset.mark = mark;
}

onUpdate(showTimer);
setInterval(showTimer, 500);

const listed = (names) => [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");

function whoDraws(chosen) {
  const namesOn = (side) => chosen.filter((each) => each.value === side).map((each) => each.closest(".sides").querySelector("span").textContent);
  const sides = ["A", "B", "C"].map(namesOn).filter((names) => names.length);
  if (sides.length > 1) return sides.map(listed).join(" against ");
  if (!sides.length) return "Nobody draws";
  if (sides[0].length === chosen.length) return "Everyone draws, as one group";
  return sides[0].length === 1 ? `Only ${sides[0][0]} draws` : `${listed(sides[0])} draw, as one group`;
}

function showWhoDraws() {
  const menu = document.querySelector(".who-draws");
  if (menu) menu.firstElementChild.textContent = whoDraws([...menu.querySelectorAll("input:checked")]);
}

// Once the Director has chosen who draws, someone who arrives is not put on a side unasked.
let offered = [];
function leaveLatecomersOut() {
  const rows = [...document.querySelectorAll(".who-draws .sides")];
  const isChosen = rows.some((row) => !row.querySelector(":checked").defaultChecked);
  for (const row of rows.filter(({ id }) => isChosen && offered.length && !offered.includes(id))) {
    const out = row.querySelector("[value=Out]");
    out.checked = true;
    out.dispatchEvent(new Event("input", { bubbles: true }));
  }
  offered = rows.map(({ id }) => id);
}

// A choice that is folded away still counts, so its line names it.
function showClosing() {
  const form = document.querySelector("form.closing");
  if (!form) return;
  const [ruling, narrator] = ["ruling", "narrator"].map((name) => form.elements[name]).map((each) => each.value && each.selectedOptions[0].text);
  const chosen = [ruling && `You rule it ${ruling}`, narrator && `${narrator} narrates it`].filter(Boolean);
  form.querySelector("summary").textContent = chosen.join("; ") || "Choose the outcome, or who narrates it";
}

onUpdate(leaveLatecomersOut);
for (const show of [showWhoDraws, showClosing]) {
  onUpdate(show);
  document.addEventListener("change", show);
}

// What the table is waiting on shows at the top, and the controls for it can be far below.
const showTop = () => document.getElementById("dock") && scrollTo(0, 0);
let shown = [];
onUpdate(() => {
  const waiting = [...document.querySelectorAll("[data-waiting]")].map((each) => each.dataset.waiting);
  const isTyping = document.activeElement.matches("input, textarea, select");
  if (!isTyping && waiting.some((each) => !shown.includes(each))) showTop();
  shown = waiting;
});
document.addEventListener("larp:answered", ({ detail }) => {
  const staysPut = /\/(turn|rest|players)$/.test(detail.form.getAttribute("action"));
  if (detail.isDone && !staysPut) showTop();
});

// Where each button names a person or a passage, Enter would choose the first of them.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
  if (!event.target.form?.querySelector("button")?.name) return;
  event.preventDefault();
  const controls = [...event.target.form.elements];
  const next = controls.slice(controls.indexOf(event.target)).find((each) => each.tagName === "BUTTON");
  if (next.closest(".names")) next.focus();
  else next.click();
});

const dock = document.querySelector(".dock");
const measureDock = () => document.body.style.setProperty("--dock", `${dock.offsetHeight}px`);
if (dock) {
  onUpdate(measureDock);
  new ResizeObserver(measureDock).observe(dock);
}

// Nobody can scroll a TV, so a column that runs off it is made smaller.
function fitTableScreen() {
  const columns = [...document.querySelectorAll(".tv > *")];
  for (const column of columns) column.style.zoom = 1;
  if (!matchMedia("(min-width: 44rem)").matches) return;
  for (const column of columns) {
    const isTooTall = () => column.getBoundingClientRect().bottom + scrollY > innerHeight * 0.965;
    for (let percent = 95; percent >= 30 && isTooTall(); percent -= 5) column.style.zoom = percent / 100;
  }
}

onUpdate(fitTableScreen);
addEventListener("resize", fitTableScreen);
