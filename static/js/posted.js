// A page that answered a plain form cannot be gone back to, so Back gets that form's own page.
document.addEventListener("submit", ({ target }) => {
  const page = target instanceof HTMLFormElement && (target.dataset.page ?? location.pathname);
  if (page) history.replaceState(null, "", page);
});
