// The one line at the top of the screen that answers a tap.
const notice = document.getElementById("notice");
let timer;

// A refusal stays until the next tap, so that it can be read in the dark.
export function tell(words, tone = "good") {
  clearTimeout(timer);
  notice.dataset.tone = tone;
  notice.textContent = words;
  if (words && tone === "good") timer = setTimeout(() => tell(""), 3000 + words.length * 40);
}

notice.addEventListener("click", () => tell(""));
tell(notice.textContent);
