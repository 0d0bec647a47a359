// The pool builder on Play: opening it and closing it.
import { tell } from "./notice.js";
import { showSum } from "./reading.js";
import { onUpdate, stepOf } from "./update.js";

const title = document.getElementById("title");
const ownTitle = title.textContent;
const builder = () => document.querySelector("#builder form");

function showTitle(form) {
  const against = form.elements.against;
  const isBuilding = "building" in document.body.dataset && !document.querySelector("[data-urgent]");
  const building = against.value ? `Test vs ${against.selectedOptions[0].text}` : "New test";
  title.textContent = isBuilding ? building : document.querySelector("[data-title]")?.dataset.title ?? ownTitle;
}

// The builder is a step in the history, so that the phone's Back closes it.
function followHistory() {
  if (document.body.toggleAttribute("data-building", Boolean(history.state?.building))) showSum(builder());
  showTitle(builder());
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-build]")) return;
  history.pushState({ building: true }, "");
  if (builder().hasAttribute("data-dirty")) tell("Your earlier choices are still ticked. Start afresh is at the bottom.");
  followHistory();
  scrollTo(0, 0);
  builder().querySelector("[name=attribute], [name=plain]").focus({ preventScroll: true });
});
document.addEventListener("input", ({ target }) => {
  if (target.form !== builder()) return;
  const values = new FormData(target.form), { against } = target.form.elements;
  if (values.get("kind") === "teamwork" && values.getAll("helper").includes(against.value)) {
    tell(`${against.selectedOptions[0].text} is helping, so this test is against nobody.`);
    against.value = "";
    against.dispatchEvent(new Event("input", { bubbles: true }));
  }
  showTitle(target.form);
});
// Enter would press the form's first button, which is not Request draw.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.form !== builder() || event.target.tagName !== "INPUT") return;
  event.preventDefault();
  const button = event.target.closest("details")?.querySelector("button[name=do]") ?? [...builder().querySelectorAll(".primary")].find((each) => each.offsetParent);
  button.click();
});
document.addEventListener("larp:answered", ({ detail: { form, isDone } }) => {
  // Whoever has made another test instead has given this one up, its Willpower and stakes too.
  if (isDone && /\/(saved|repeat)$/.test(form.getAttribute("action"))) {
    for (const each of builder().querySelectorAll("input:checked, select")) {
      if (each.tagName === "INPUT") each.checked = each.defaultChecked;
      else each.value = (each.querySelector("[selected]") ?? each.options[0]).value;
    }
    builder().elements.kind.value = "simple";
    builder().elements.kind[0].dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (form !== builder() || !isDone) return;
  for (const menu of form.querySelectorAll("details:not([data-stays])")) menu.open = false;
  history.replaceState(null, "");
  followHistory();
  scrollTo(0, 0);
});

// Each step of a test starts at its top, and so does the keyboard.
let step = stepOf(document);
onUpdate(() => {
  const before = step;
  step = stepOf(document);
  if (step === before || builder().offsetParent || document.activeElement.matches("input:not([type=radio], [type=checkbox]), select")) return;
  scrollTo(0, 0);
  document.querySelector("#play h2[data-announce]")?.focus({ preventScroll: true });
});
addEventListener("popstate", followHistory);
onUpdate(followHistory);
