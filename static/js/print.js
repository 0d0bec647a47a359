// Printing a page, and telling the server which address went onto paper.
const printed = document.getElementById("printed");
const wifi = document.getElementById("wifi");

function report() {
  if (printed) fetch(printed.action, { method: "POST", body: new FormData(printed), keepalive: true }).catch(() => {});
}

// This reports too, because some phones print without a beforeprint. It counts only once.
function printPage() {
  report();
  print();
}

function posterLacksWifi() {
  return wifi && ("refused" in wifi.dataset || [...wifi.elements].some((each) => each.type === "text" && each.value !== each.defaultValue));
}

addEventListener("beforeprint", report);
document.querySelector("[data-print]").addEventListener("click", () => {
  if (!posterLacksWifi()) return printPage();
  // The server draws the wifi's QR, and the page that it sends back prints itself.
  wifi.elements.print.value = "on";
  wifi.submit();
  wifi.elements.print.value = "";
});
if (wifi && "printNow" in wifi.dataset) addEventListener("load", printPage);
