// Shortcuts for the marking form. Everything here can also be done without them.
const form = document.querySelector("#mark");
const comment = form.elements.comment;
const nothing = form.elements.nothing;
const items = [...form.querySelectorAll("[name=item]")];

function showTotal() {
  const total = form.querySelector("output");
  const sum = items.reduce((sum, item) => sum + item.checked * item.dataset.points, 0);
  total.value = Number(Math.min(Math.max(sum, 0), total.dataset.most).toFixed(4));
}

form.addEventListener("change", ({ target }) => {
  if (target === nothing) items.forEach((item) => (item.checked = false));
  if (items.includes(target)) nothing.checked = false;
  showTotal();
});

for (const button of form.querySelectorAll(".reuse")) {
  button.addEventListener("click", () => {
    comment.value = [comment.value.trim(), button.value].filter(Boolean).join("\n\n");
    button.blur();
  });
}

document.addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const hasOwnEnter = event.target.matches("textarea, a, button, summary");
  if (event.key === "Enter" && (modified || !hasOwnEnter)) {
    event.preventDefault();
    if (!event.repeat) form.requestSubmit();
  } else if (event.target === comment) {
    if (event.key === "Escape") comment.blur();
  } else if (!modified) {
    // By position too, for keyboards whose digits need Shift.
    const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
    const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!control) return;
    event.preventDefault();
    control.focus();
    control.click();
  }
});

showTotal();
