// Printing a page, and telling the server which address went onto paper.
const printed = document.getElementById("printed");

function report() {
  if (printed) fetch(printed.action, { method: "POST", body: new FormData(printed), keepalive: true }).catch(() => {});
}

// The button reports too, because some phones print without a beforeprint. It counts only once.
addEventListener("beforeprint", report);
document.querySelector("[data-print]").addEventListener("click", () => {
  report();
  print();
});
