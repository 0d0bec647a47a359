let isSending = false;

// A page that answered a plain form cannot be gone back to, so Back gets that form's own page.
document.addEventListener("submit", ({ target }) => {
  const page = target instanceof HTMLFormElement && (target.dataset.page ?? location.pathname);
  if (page) history.replaceState(null, "", page);
  isSending = true;
});

// For the same reason, what it carries from earlier pages is lost if it is left.
addEventListener("beforeunload", (event) => {
  if (!isSending && document.querySelector("form[data-unsaved]")) event.preventDefault();
});
