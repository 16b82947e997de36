// Small comforts for plain forms. Each form works without them.

document.addEventListener("change", ({ target }) => {
  if (target.matches(".filters select, select#form")) target.form.requestSubmit();
});

// The second half of a double click can land on the next page, where another button has taken the place.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] :is(button, a)")) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  // While Japanese is being typed, Enter picks a word.
  const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (isEnter && event.target.matches(".composer textarea")) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});
