// Scan: the live camera under HTTPS. Without it a page can only ask for a photo, and reads that.
import { isLost } from "./live.js";
import { make, tell } from "./notice.js";

const picker = make("input", { type: "file", accept: "image/*", hidden: true });
picker.setAttribute("capture", "environment");
document.body.append(picker);
let formId, wanted, failures = 0;

// A browser remembers an import that failed, so the next try needs an address of its own.
const reader = () => import(`./camera.js?${failures}`).catch(() => {
  failures += 1;
  tell("The scanner could not be loaded; type the code, or try again.", "bad");
});

function submit(code) {
  const form = document.getElementById(formId);
  if (!form) return tell("The screen changed while you were scanning; scan again.", "bad");
  form.elements.code.value = code;
  form.querySelector("button").click();
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-scan]")) return;
  if (isLost()) return tell("Scanning needs the connection, which is down.", "bad");
  const scanner = target.closest("[data-scanner]");
  formId = scanner.querySelector("form").id;
  wanted = scanner.wanted;
  const loading = reader(); // while the photo is taken
  if (navigator.mediaDevices?.getUserMedia) loading.then((camera) => camera?.watch(submit, () => picker.click(), wanted));
  else picker.click();
});

picker.addEventListener("change", async () => {
  const [photo] = picker.files;
  if (photo) await (await reader())?.readPhoto(photo, submit, wanted);
  picker.value = "";
});
