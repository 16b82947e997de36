// All that the phone knows. It is kept for the tab, so that a look at the transcript or a reload does not drop the call.

import { $ } from "./screen.js";

export const NO_HINTS = { keys: {}, words: [] };
export const MASK = "•••";

const desk = $("desk").dataset;
const name = `voiceform phone ${desk.form}`;

// An entry of a log may have `masked`: what is kept in place of its words, or of its lines.
// One of ours has a `status` of "sending" or "unsent" until it has arrived, and the `request` that sends it.
export const state = JSON.parse(sessionStorage.getItem(name)) ?? {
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

function asKept({ masked, ...entry }) {
  const status = entry.status && "unsent"; // after a reload, nobody is waiting for its reply
  return masked ? { who: entry.who, status, ...masked } : { ...entry, status };
}

export function keep() {
  sessionStorage.setItem(name, JSON.stringify({ ...state, call: state.call.map(asKept), texts: state.texts.map(asKept) }));
}

export const forget = () => sessionStorage.removeItem(name);
