// Draws the phone's page from its state. People's words are only ever set as text.

import { drawPlayback } from "./playback.js";

export const $ = (id) => document.getElementById(id);

// Offered while a question is open, on calls in English.
const COMMANDS = ["Why?", "Go back", "Text me the link"];

export function draw(state) {
  const isListening = state.onTheLine && !state.transfer;
  drawLog($("call-log"), state.call);
  drawLog($("text-log"), state.texts);
  drawQuestion(state);
  $("invitation").hidden = state.call.length > 0;
  $("call-log").hidden = state.call.length === 0;
  $("call").hidden = state.onTheLine;
  $("hang-up").hidden = !state.onTheLine;
  $("transport").disabled = state.onTheLine;
  $("transport").value = state.transport;
  $("hide").disabled = state.onTheLine;
  $("hide").ariaPressed = state.hidden;
  $("number").textContent = state.number + (state.hidden ? " (hidden)" : "");
  $("transfer").hidden = !(state.onTheLine && state.transfer);
  $("unread").textContent = state.unread ? `${state.unread} new` : "";
  $("texting").words.placeholder = state.texts.length ? "Your text" : "Text anything to begin";
  for (const control of $("speech").elements) control.disabled = !isListening;
  for (const key of document.querySelectorAll("[data-key]")) {
    const labels = isListening ? { "*": "Menu", ...state.hints.keys } : {};
    key.disabled = !isListening;
    key.lastElementChild.textContent = labels[key.dataset.key] ?? "";
  }
  drawOnce($("hints"), JSON.stringify([isListening, state.onTheLine, state.call.length, state.hints]), (hints) =>
    hints.replaceChildren(...chips(state, isListening)),
  );
  // The server made this HTML, and escaped what it holds.
  if (state.answers) drawOnce($("answers"), state.answers, (answers) => (answers.innerHTML = state.answers));
  drawStatus(state);
}

export function drawStatus(state) {
  const seconds = Math.floor((Date.now() - state.began) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const live = state.transfer ? `Ringing ${state.transfer}` : `${state.streaming ? "Streaming" : "Connected"} ${time}`;
  $("status").textContent = state.onTheLine ? live : state.call.length ? "Call ended" : "Ready";
  $("status").classList.toggle("live", state.onTheLine);
  drawPlayback($("call-log"), state);
}

// Shows three dots in a log, and returns what takes them away.
export function showWaiting(log) {
  const dots = element("li", "theirs typing");
  dots.ariaHidden = true;
  dots.append(element("i"), element("i"), element("i"));
  log.firstElementChild.append(dots);
  scrollDown(log);
  return () => dots.remove();
}

export function scrollDown(log) {
  log.scrollTop = log.scrollHeight;
}

const entries = new WeakMap(); // by list item

export const entryOf = (button) => entries.get(button.closest("li"));

function drawLog(log, wanted) {
  const drawn = new Map([...log.querySelectorAll("li:not(.typing)")].map((item) => [entries.get(item), item]));
  for (const [entry, item] of drawn) if (!wanted.includes(entry)) item.remove();
  let isLonger = false;
  for (const entry of wanted) {
    const item = drawn.get(entry) ?? log.firstElementChild.appendChild(bubble(entry));
    entries.set(item, entry);
    const isUnsent = entry.status === "unsent";
    isLonger ||= !drawn.has(entry) || isUnsent !== item.matches(".unsent");
    if (isUnsent !== item.matches(".unsent")) markUnsent(item, isUnsent, entry.request);
  }
  if (isLonger) requestAnimationFrame(() => scrollDown(log)); // once the hints have taken their room
}

function markUnsent(item, isUnsent, canBeSent) {
  item.classList.toggle("unsent", isUnsent);
  if (!isUnsent) return item.querySelector(".not-sent").remove();
  const failure = element("div", "not-sent", "Not sent");
  if (canBeSent) failure.append(element("button", "chip again", "Send again"));
  item.append(failure);
}

function drawQuestion({ call, onTheLine }) {
  const question = onTheLine ? call.findLast((entry) => entry.who === "theirs")?.lines.map((line) => line.text).join(" ") : "";
  const text = [question, onTheLine && call.at(-1).status === "unsent" && "(Your answer was not sent.)"].filter(Boolean).join(" ");
  drawOnce($("asked"), text, (asked) => (asked.textContent = text));
}

// Redrawing what has not changed would take the focus away from it.
const lastDrawn = new WeakMap();

function drawOnce(place, version, redraw) {
  if (lastDrawn.get(place) !== version) redraw(place);
  lastDrawn.set(place, version);
}

function bubble({ who, text, lines = [{ text }], url, href }) {
  if (who === "event") return element("li", who, text);
  const item = element("li", who);
  item.append(element("span", "unseen", who === "ours" ? "You:" : "Form:"));
  for (const line of lines) {
    const paragraph = Object.assign(element("p", "", line.text), { dir: "auto" });
    if (line.words?.length) paragraph.replaceChildren(...line.words.map((word) => element("span", "word", word)));
    if (line.language) paragraph.lang = line.language;
    item.append(paragraph);
  }
  if (href) item.append(Object.assign(element("a", "", url), { href, target: "_blank" }));
  return item;
}

function chips(state, isListening) {
  if (!state.onTheLine) return state.call.length ? [chip("Call again", "", "call")] : [];
  if (!isListening) return [];
  const commands = state.hints.commands ? COMMANDS : [];
  const drop = state.streaming ? [chip("Drop the socket", "aside", "drop")] : [];
  return [...state.hints.words.map((words) => chip(words)), ...commands.map((words) => chip(words, "aside")), ...drop];
}

function chip(words, tone = "", action = "say") {
  const button = Object.assign(element("button", `chip ${tone}`, words), { value: words });
  button.dataset.action = action;
  return button;
}

function element(tag, className = "", textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}
