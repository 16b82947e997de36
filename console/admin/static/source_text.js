// The editor's text: its numbered lines, the marks on them, and going to one.

export const text = document.getElementById("text");
const lines = document.getElementById("lines");

export function drawLines() {
  const wanted = text.value.split("\n");
  const drawn = [...lines.children];
  // Only the stretch that has changed, so that typing in a long form stays quick.
  let start = 0;
  while (start < wanted.length && drawn[start]?.textContent === wanted[start]) start += 1;
  let next = null;
  while (wanted.length > start && drawn.length > start && drawn.at(-1).textContent === wanted.at(-1)) {
    next = drawn.pop();
    wanted.pop();
  }
  for (const line of drawn.slice(start)) line.remove();
  for (const textContent of wanted.slice(start)) {
    lines.insertBefore(Object.assign(document.createElement("div"), { textContent }), next);
  }
  text.scrollTop = 0; // it may have scrolled before the lines under it had grown
}

export function markLines(findings) {
  for (const line of lines.querySelectorAll("[class]")) line.removeAttribute("class");
  for (const { dataset } of findings) lines.children[dataset.line - 1]?.classList.add(dataset.tone);
}

export function goToLine(number) {
  const all = text.value.split("\n");
  const at = Math.min(number, all.length) - 1;
  const start = all.slice(0, at).reduce((sum, line) => sum + line.length + 1, 0);
  const caret = start + all[at].length - all[at].trimStart().length;
  text.setSelectionRange(caret, caret);
  text.focus({ preventScroll: true });
  lines.children[at].scrollIntoView({ block: "center" });
}

text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = text.value.slice(0, text.selectionStart).split("\n").at(-1);
  const indent = line.match(/^ *(- )?/)[0].replace("-", " ");
  // The only way to insert text that Undo can take back.
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
});
