// The desk's search and filters change the page's address, and the stream follows it.
import { signal } from "./update.js";

const form = document.querySelector("[data-filters]");
let timer;

function apply() {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", `${location.pathname}?${query}`);
  signal("larp:moved-page");
}

form.addEventListener("input", () => { clearTimeout(timer); timer = setTimeout(apply, 200); });
form.addEventListener("submit", (event) => { event.preventDefault(); apply(); });
