// Tapping dots: the last filled one can be taken away, and Blood Potency decides how many show.
import { onUpdate } from "./update.js";

let wasChecked = false;

function showAllowedDots() {
  const form = document.querySelector("[data-highest-by-potency]");
  if (!form) return;
  const highest = Number(form.dataset.highestByPotency.split(",")[form.elements["dots:Blood Potency"].value]);
  for (const group of form.querySelectorAll(".capped")) {
    // Dots above the limit stay in sight, so that they can be taken away.
    const shown = Math.max(highest, group.querySelector(":checked")?.value ?? 0);
    for (const dot of group.children) dot.hidden = Number(dot.value) > shown;
  }
}

document.addEventListener("pointerdown", ({ target }) => { wasChecked = target.checked; });
document.addEventListener("click", ({ target }) => {
  if (!target.parentElement?.matches(".tap-dots")) return;
  const lower = wasChecked && target.previousElementSibling;
  wasChecked = false;
  if (lower) lower.click();
  showAllowedDots();
});
onUpdate(showAllowedDots);
