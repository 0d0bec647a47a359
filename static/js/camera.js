// Reading a pairing code from a photo or from the live camera. Loaded by the first tap on Scan.
import { cover, make, tell } from "./notice.js";

const PAIRING = { what: "pairing code", pattern: /\/(?:p|prop)\/(\w+)\/?$/ };
const notOurs = ({ what } = PAIRING) => `That QR is not a ${what}.`;
const QrScanner = (await import(`../vendor/qr-scanner-1.4.2/qr-scanner.min.js${new URL(import.meta.url).search}`)).default;
const codeIn = (scanned, { pattern } = PAIRING) => scanned.match(pattern)?.[1];

// A photo of a screen reads better scaled down, which also blurs away the screen's own grid.
async function decode(photo) {
  const image = await createImageBitmap(photo);
  for (const longest of [800, 400, 1600]) {
    const scale = Math.min(1, longest / Math.max(image.width, image.height));
    const scanRegion = { downScaledWidth: Math.round(image.width * scale), downScaledHeight: Math.round(image.height * scale) };
    const found = await QrScanner.scanImage(image, { scanRegion, returnDetailedScanResult: true }).catch(() => null);
    if (found) return found.data;
  }
}

export async function readPhoto(photo, submit, wanted) {
  const scanned = await decode(photo).catch(() => null);
  if (!scanned) tell("No QR code could be read in that photo; move closer, or type the code.", "bad");
  else if (codeIn(scanned, wanted)) submit(codeIn(scanned, wanted));
  else tell(notOurs(wanted), "bad");
}

export function watch(submit, takePhoto, wanted = PAIRING) {
  if (document.getElementById("scanner")) return;
  const video = make("video");
  const status = make("p", { role: "status" }, `Point the camera at their ${wanted.what}.`);
  const instead = make("button", { hidden: !takePhoto, onclick: () => { dialog.close(); takePhoto(); } }, "Take a photo instead");
  const dialog = cover("scanner", "Scan", video, status, instead);
  const onScan = ({ data }) => {
    if (!dialog.open) return;
    if (!codeIn(data, wanted)) status.textContent = notOurs(wanted);
    else if (wanted.each) wanted.each(codeIn(data, wanted), status);
    else {
      dialog.close();
      submit(codeIn(data, wanted));
    }
  };
  // The library's own region is the middle two thirds, which a code held close overflows.
  const calculateScanRegion = ({ videoWidth: width, videoHeight: height }) => {
    const scale = Math.min(1, 640 / Math.max(width, height));
    return { x: 0, y: 0, width, height, downScaledWidth: Math.round(width * scale), downScaledHeight: Math.round(height * scale) };
  };
  const scanner = new QrScanner(video, onScan, { calculateScanRegion, maxScansPerSecond: 10 });
  dialog.addEventListener("close", () => scanner.destroy());
  scanner.start().catch(() => {
    video.hidden = true;
    status.textContent = "The camera could not be started. Allow it in the browser’s settings, take a photo, or type the code.";
  });
}
