// The phone's buttons and keys.

import { act, breakIn, changed, isAwaitingReply, isIdle, send } from "./phone_line.js";
import { forget, state } from "./phone_state.js";
import { $, draw, drawStatus, entryOf, scrollDown } from "./screen.js";
import { isMuted, setMuted, tone } from "./sound.js";

const LOOK_EVERY = 2000; // milliseconds, for texts, and for answers given on the linked page
const KEYS_TIMEOUT = 4000; // after which an entry goes without its #, as on a real line

let entry = "";
let entryTimer;
let hasActed = false; // since the last single click

async function perform(action, value) {
  hasActed = true;
  if (action !== "text") setEntry("");
  await act(action, value);
  // The button that was clicked may be gone. On a touch screen, focus would raise the keyboard.
  const hasLostFocus = action === "call" || (action === "say" && document.activeElement === document.body);
  if (hasLostFocus && matchMedia("(pointer: fine)").matches) $("speech").words.focus({ preventScroll: true });
}

function press(key) {
  if (isAwaitingReply()) return;
  tone(key);
  breakIn();
  setEntry(entry + key);
  if (key === "#" || entry === "*" || entry.length === state.keys) perform("press", entry);
  else entryTimer = setTimeout(() => perform("press", entry), KEYS_TIMEOUT);
}

function setEntry(keys) {
  clearTimeout(entryTimer);
  $("entry").value = entry = keys;
}

function show(screen) {
  for (const button of document.querySelectorAll("[data-screen]")) {
    button.ariaPressed = button.dataset.screen === screen;
    $(button.dataset.screen).hidden = button.dataset.screen !== screen;
  }
  if (screen === "messages") state.unread = 0;
  changed();
  scrollDown($("text-log"));
}

$("desk").addEventListener("click", ({ target, detail }) => {
  // The second half of a double click would answer the next question. Within an entry, it is another digit.
  if (detail > 1 && hasActed) return;
  hasActed = false;
  const button = target.closest("button");
  const { action, key, screen } = button?.dataset ?? {};
  if (action) perform(action, button.value);
  if (key) press(key);
  if (screen) show(screen);
  if (button?.matches(".again")) {
    hasActed = true;
    send(entryOf(button));
  }
});

document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, repeat } = event;
  const isTyping = ctrlKey || metaKey || target.matches("input, select");
  if (repeat && key === "Enter") event.preventDefault();
  if (!isTyping && !repeat && /^[0-9*#]$/.test(key) && state.onTheLine && !state.transfer) press(key);
});

for (const [form, action] of [[$("speech"), "say"], [$("texting"), "text"]]) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (action === "say" && isAwaitingReply()) return; // the words stay in the box
    if (form.words.value.trim()) perform(action, form.words.value.trim());
    form.reset();
  });
}

$("mute").ariaPressed = isMuted();
$("mute").addEventListener("click", () => {
  setMuted(!isMuted());
  $("mute").ariaPressed = isMuted();
});

$("hide").addEventListener("click", () => {
  state.hidden = !state.hidden;
  changed();
});

$("transport").addEventListener("change", ({ target }) => {
  state.transport = target.value;
  changed();
});

$("afresh").addEventListener("click", async () => {
  await act("hang_up");
  forget();
  location.reload();
});

setInterval(() => drawStatus(state), 150);
setInterval(() => state.expectsMore && isIdle() && !document.hidden && act("look"), LOOK_EVERY);
for (const button of document.querySelectorAll("[data-action=call]")) button.disabled = false; // until now, a click would be lost
draw(state);
