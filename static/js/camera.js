// Reading a pairing code from a photo or from the live camera. Loaded by the first tap on Scan.
import { cover, make, tell } from "./notice.js";

const PAIRING = { what: "pairing code", pattern: /\/(?:p|prop)\/(\w+)\/?$/ };
const notOurs = ({ what } = PAIRING) => `That QR is not a ${what}.`;
const codeIn = (scanned, { pattern } = PAIRING) => scanned.match(pattern)?.[1];
const BEST_PX = 1100;
let loading, failures = 0;

// Not a top-level await: Safari hands a module to a second importer before that has finished.
// A browser remembers an import that failed, so the next try needs an address of its own.
const library = () => loading ??= import(`../vendor/qr-scanner-1.4.2/qr-scanner.min.js?${failures}`).then(
  (loaded) => loaded.default,
  () => {
    loading = undefined;
    failures += 1;
    tell("The scanner could not be loaded; type the code, or try again.", "bad");
  },
);
library();

function halved(image) {
  const canvas = make("canvas", { width: Math.ceil(image.width / 2), height: Math.ceil(image.height / 2) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

// Each halving averages four pixels, which blurs away a screen's own grid. The library's scaling skips pixels, and keeps it.
async function decode(photo, QrScanner) {
  const sizes = [await createImageBitmap(photo)];
  const isLarge = ({ width, height }) => Math.max(width, height) > BEST_PX;
  while (isLarge(sizes[0])) sizes.unshift(halved(sizes[0]));
  const small = halved(sizes[0]);
  // The smaller sizes suit a code held close, and the larger ones a code far off.
  for (const image of [small, sizes[0], halved(small), ...sizes.slice(1, 2)]) {
    const found = await QrScanner.scanImage(image, { returnDetailedScanResult: true }).catch(() => null);
    if (found) return found.data;
  }
}

export async function readPhoto(photo, submit, wanted) {
  const QrScanner = await library();
  if (!QrScanner) return;
  const scanned = await decode(photo, QrScanner).catch(() => null);
  if (!scanned) tell("No QR code could be read in that photo; move closer, or type the code.", "bad");
  else if (codeIn(scanned, wanted)) submit(codeIn(scanned, wanted));
  else tell(notOurs(wanted), "bad");
}

export async function watch(submit, takePhoto, wanted = PAIRING) {
  const QrScanner = await library();
  if (!QrScanner || document.getElementById("scanner")) return;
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
