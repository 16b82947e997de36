// The phone's line to the server: each action goes there, and what comes back goes into the state.

import { keep, MASK, NO_HINTS, state } from "./phone_state.js";
import { interrupt } from "./playback.js";
import { $, draw, showWaiting } from "./screen.js";
import { hush, speak } from "./sound.js";

const PATIENCE = 90000; // milliseconds; longer than the simulator waits for an agent
const UNREACHABLE = "The server did not answer. Is it still running?";
const ANSWERS = ["say", "press", "silence"];

const desk = $("desk").dataset;
const isOfTheCall = (action) => action !== "text" && action !== "look";
const pending = new Set();
let queue = Promise.resolve(); // one request at a time, since each needs the phone that the last gave back
let afterWords; // of the prompt, if the next action talks over it

export const isIdle = () => !pending.size;

/** Until the reply is on screen, whatever is said or pressed would answer a question that nobody has seen. */
export const isAwaitingReply = () => [...pending].some(({ action }) => isOfTheCall(action));

export function changed() {
  keep();
  draw(state);
}

export function breakIn() {
  hush();
  afterWords ??= interrupt(state);
}

export function act(action, value = "") {
  const isSame = ({ status, request }) => status === "unsent" && request?.action === action && request.value === value;
  const request = { action, value, key: newKey() };
  return send(logOf(action).find(isSame) ?? { ...echo(request), request });
}

/** Sends an entry, for the first time or again. */
export function send(entry) {
  const { request } = entry;
  if (isOfTheCall(request.action) && request.action !== "hang_up" && isAwaitingReply()) return queue;
  pending.add(request);
  if (entry.status) entry.status = "sending";
  queue = queue.then(() => perform(entry)).finally(() => pending.delete(request));
  return queue;
}

const logOf = (action) => (action === "text" ? state.texts : state.call);

function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function echo({ action, value }) {
  // Only the server can tell whether words are sensitive.
  const ours = (text) => ({ who: "ours", text, masked: "hasSecrets" in desk ? { text: MASK } : undefined });
  return {
    call: { who: "event", text: state.hidden ? "Calling from a hidden number" : "Calling" },
    say: ours(value),
    text: ours(value),
    press: ours(`Pressed ${value}`),
    silence: { who: "event", text: "Silence" },
    drop: { who: "event", text: "The socket drops" },
    end_transfer: { who: "event", text: value === "answered" ? "The operator took the call" : "Nobody answered" },
  }[action];
}

async function perform(entry) {
  const { action } = entry.request;
  if (action === "call" ? state.onTheLine : isOfTheCall(action) && !state.onTheLine) return;
  if (isOfTheCall(action)) breakIn();
  if (action === "call") state.began = Date.now();
  if (entry.who) {
    entry.status = "sending";
    if (!logOf(action).includes(entry)) logOf(action).push(entry);
    changed();
  }
  const stopWaiting = action === "look" ? null : showWaiting($(action === "text" ? "text-log" : "call-log"));
  const reply = await post(entry.request);
  stopWaiting?.();
  if (reply.problem || action !== "look" || $("problem").textContent === UNREACHABLE) {
    $("problem").textContent = reply.problem ?? "";
    $("problem").hidden = !reply.problem;
  }
  if (reply.problem) entry.status = "unsent";
  else {
    settle(entry, reply);
    take(reply);
  }
  changed();
}

async function post({ action, value, key }) {
  const body = new URLSearchParams({ csrf_token: desk.csrf, phone: state.phone, action, value, "delivery-key": key });
  body.set("transport", state.transport);
  if (action === "call" && state.hidden) body.set("value", "hidden");
  if (isOfTheCall(action)) {
    body.set("after_words", afterWords ?? "");
    afterWords = undefined;
  }
  if (ANSWERS.includes(action)) {
    if (state.isInDoubt) body.set("after_failure", "");
    state.isInDoubt = true; // until the reply comes, which it never does if the page is reloaded
    keep();
  }
  for (const input of document.querySelectorAll("#known input")) body.set(input.name, input.value);
  try {
    const request = { method: "POST", body, headers: { Accept: "application/json" }, signal: AbortSignal.timeout(PATIENCE) };
    return await (await fetch(desk.url, request)).json();
  } catch {
    return { problem: UNREACHABLE };
  }
}

/** Marks an entry as sent. On a call, it takes the place of any that were not, unless one of those had arrived after all. */
function settle(entry, { hadArrived, mayBeKept, texts }) {
  const { action, value } = entry.request;
  if (action === "text" && !texts.length) state.texts.push({ who: "event", text: "No reply" });
  if (isOfTheCall(action)) {
    const unsent = state.call.filter((each) => each.status);
    const arrived = hadArrived ? unsent[0] : entry;
    if (arrived !== entry && action === "say" && arrived.text !== value) $("speech").words.value ||= value;
    state.call = state.call.filter((each) => each === arrived || !each.status);
    state.isInDoubt = false;
    delete arrived.status;
    delete arrived.request;
  }
  if (mayBeKept) delete entry.masked;
  delete entry.status;
  delete entry.request;
}

function take({ phone, onTheLine, streaming, busy, unfinished, heard, masked, hints, texts, answers }) {
  if (heard) {
    const prompt = { who: "theirs", lines: heard.lines, playsFrom: streaming && Date.now(), masked: masked && { lines: masked } };
    if (heard.lines.length) state.call.push(prompt);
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
