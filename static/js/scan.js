// Scan: without HTTPS a page has no live camera, so it asks for a photo and reads that.
import { tell } from "./notice.js";

const decoder = async () => (await import("../vendor/qr-scanner-1.4.2/qr-scanner.min.js")).default;
const camera = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", hidden: true });
camera.setAttribute("capture", "environment");
document.body.append(camera);
let formId;

function submit(scanned) {
  const form = document.getElementById(formId);
  if (!/\/p\/\w+\/?$/.test(scanned)) return tell("That QR is not a pairing code.", "bad");
  if (!form) return tell("The screen changed while you were scanning; scan again.", "bad");
  form.elements.code.value = scanned.replace(/\/$/, "").split("/").pop();
  form.requestSubmit();
}

// A photo of a screen reads better scaled down, which also blurs away the screen's own grid.
async function read(photo) {
  const [QrScanner, image] = await Promise.all([decoder(), createImageBitmap(photo)]);
  for (const longest of [800, 400, 1600]) {
    const scale = Math.min(1, longest / Math.max(image.width, image.height));
    const scanRegion = { downScaledWidth: Math.round(image.width * scale), downScaledHeight: Math.round(image.height * scale) };
    const found = await QrScanner.scanImage(image, { scanRegion, returnDetailedScanResult: true }).catch(() => null);
    if (found) return found.data;
  }
  throw new Error("no code");
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-scan]")) return;
  formId = target.closest("[data-scanner]").querySelector("form").id;
  decoder().catch(() => {}); // loads while the photo is taken
  camera.click();
});

camera.addEventListener("change", async () => {
  const [photo] = camera.files;
  if (!photo) return;
  await read(photo).then(submit, () => tell("No QR code could be read in that photo; move closer, or type the code.", "bad"));
  camera.value = "";
});
