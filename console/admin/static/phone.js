// The phone: what the person does goes to the server, and what comes back goes into the state.

import { interrupt } from "./playback.js";
import { $, draw, drawStatus, scrollDown, showWaiting } from "./screen.js";
import { hush, isMuted, setMuted, speak, tone } from "./sound.js";

const LOOK_EVERY = 2000; // milliseconds, for texts, and for answers given on the linked page
const KEYS_TIMEOUT = 4000; // after which an entry goes without its #, as on a real line
const NO_HINTS = { keys: {}, words: [] };
const UNREACHABLE = "The server did not answer. Is it still running?";

const desk = $("desk").dataset;
const kept = `voiceform phone ${desk.form}`;
// Kept for the tab, so that a look at the transcript or a reload does not drop the call.
const state = JSON.parse(sessionStorage.getItem(kept)) ?? {
  phone: desk.phone,
  number: desk.number,
  hidden: false,
  transport: $("transport").value,
  onTheLine: false,
  call: [],
  texts: [],
  unread: 0,
  hints: NO_HINTS,
};
let queue = Promise.resolve(); // one request at a time, since each needs the phone that the last gave back
let waiting = 0;
let entry = "";
let entryTimer;
let afterWords; // of the prompt, if the next action talks over it

function changed() {
  sessionStorage.setItem(kept, JSON.stringify(state));
  draw(state);
}

function act(action, value = "") {
  waiting += 1;
  queue = queue.then(() => perform(action, value)).finally(() => (waiting -= 1));
}

async function perform(action, value) {
  if (action === "call" ? state.onTheLine : !["text", "look"].includes(action) && !state.onTheLine) return;
  const log = $(action === "text" ? "text-log" : "call-log");
  if (action !== "look") echo(action, value);
  const stopWaiting = action === "look" ? null : showWaiting(log);
  const reply = await post(action, action === "call" && state.hidden ? "hidden" : value);
  stopWaiting?.();
  if (reply.problem || action !== "look" || $("problem").textContent === UNREACHABLE) {
    $("problem").textContent = reply.problem ?? "";
    $("problem").hidden = !reply.problem;
  }
  if (reply.problem) return;
  if (action === "text" && !reply.texts.length) state.texts.push({ who: "event", text: "No reply" });
  take(reply);
  changed();
  // The button that was clicked may be gone. On a touch screen, focus would raise the keyboard.
  const hasLostFocus = action === "call" || (action === "say" && document.activeElement === document.body);
  if (hasLostFocus && matchMedia("(pointer: fine)").matches) $("speech").words.focus();
}

function echo(action, value) {
  const entries = {
    call: { who: "event", text: state.hidden ? "Calling from a hidden number" : "Calling" },
    say: { who: "ours", text: value },
    press: { who: "ours", text: `Pressed ${value}` },
    silence: { who: "event", text: "Silence" },
    drop: { who: "event", text: "The socket drops" },
    end_transfer: { who: "event", text: value === "answered" ? "The operator took the call" : "Nobody answered" },
  };
  if (action === "text") state.texts.push({ who: "ours", text: value });
  else {
    breakIn();
    setEntry("");
    if (entries[action]) state.call.push(entries[action]);
    if (action === "call") state.began = Date.now();
  }
  changed();
}

function breakIn() {
  hush();
  afterWords ??= interrupt(state);
}

async function post(action, value) {
  const body = new URLSearchParams({ csrf_token: desk.csrf, phone: state.phone, action, value });
  body.set("transport", state.transport);
  if (!["text", "look"].includes(action)) {
    body.set("after_words", afterWords ?? "");
    afterWords = undefined;
  }
  for (const input of document.querySelectorAll("#known input")) body.set(input.name, input.value);
  try {
    return await (await fetch(desk.url, { method: "POST", body, headers: { Accept: "application/json" } })).json();
  } catch {
    return { problem: UNREACHABLE };
  }
}

function take({ phone, onTheLine, streaming, busy, unfinished, heard, hints, texts, answers }) {
  if (heard) {
    if (heard.lines.length) state.call.push({ who: "theirs", lines: heard.lines, playsFrom: streaming && Date.now() });
    if (state.streaming && !streaming && onTheLine && !heard.transfer) {
      state.call.push({ who: "event", text: "The call goes on by <Gather>" });
    }
    Object.assign(state, { keys: heard.keys, transfer: heard.transfer, hints: hints ?? NO_HINTS });
    speak(heard.lines);
  }
  if ($("messages").hidden && texts.length) {
    state.unread += texts.length;
    if (state.onTheLine) state.call.push({ who: "event", text: "A text has come. It is under Texts, on the handset." });
  }
  if (state.onTheLine && !onTheLine) state.call.push({ who: "event", text: "Call ended" });
  state.texts.push(...texts.map((text) => ({ who: "theirs", ...text })));
  Object.assign(state, { phone, onTheLine, streaming, expectsMore: busy || unfinished, answers: answers ?? state.answers });
}

function press(key) {
  tone(key);
  breakIn();
  setEntry(entry + key);
  const send = () => {
    act("press", entry);
    setEntry("");
  };
  if (key === "#" || entry === "*" || entry.length === state.keys) send();
  else entryTimer = setTimeout(send, KEYS_TIMEOUT);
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

$("desk").addEventListener("click", ({ target }) => {
  const { value, dataset = {} } = target.closest("button") ?? {};
  if (dataset.action) act(dataset.action, value);
  if (dataset.key) press(dataset.key);
  if (dataset.screen) show(dataset.screen);
});

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  const isTyping = ctrlKey || metaKey || target.matches("input, select");
  if (!isTyping && /^[0-9*#]$/.test(key) && state.onTheLine && !state.transfer) press(key);
});

for (const [form, action] of [[$("speech"), "say"], [$("texting"), "text"]]) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.words.value.trim()) act(action, form.words.value.trim());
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
  act("hang_up");
  await queue;
  sessionStorage.removeItem(kept);
  location.reload();
});

setInterval(() => drawStatus(state), 150);
setInterval(() => state.expectsMore && !waiting && !document.hidden && act("look"), LOOK_EVERY);
draw(state);
