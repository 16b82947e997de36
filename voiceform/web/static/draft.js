// What has been typed into the plain form and not saved. It comes back after a reload or Back, and in a new tab.
import { draftOf } from "./kept.js";

const ANSWER_TIME = 2000; // milliseconds

const form = document.getElementById("answers");
const stored = draftOf(form.dataset.form);
const otherTabs = new BroadcastChannel(`draft ${form.dataset.form}`);
const here = { whose: form.dataset.whose, asOf: form.querySelector("[name=as-of]").value };
const { lang } = document.documentElement;

// By input name: the `values` typed, in which `lang`, and `over` which values that the server had drawn.
let entries = {};
const toRestore = new Set(); // names; a repeat group's inputs come only once its count is back

const isBox = (input) => input.type === "radio" || input.type === "checkbox";
const valuesOf = (inputs) => inputs.map((each) => (isBox(each) ? each.checked && each.value : each.value)).filter(Boolean);
const drawnIn = (inputs) =>
  JSON.stringify(inputs.map((each) => (isBox(each) ? each.defaultChecked && each.value : each.defaultValue)).filter(Boolean));

function inputsByName() {
  const byName = new Map();
  for (const input of form.querySelectorAll(".row :is(input:not([type=file]), textarea)")) {
    if (!input.closest("[data-sensitive]")) byName.set(input.name, [...(byName.get(input.name) ?? []), input]);
  }
  return byName;
}

export const isEmpty = () => !Object.keys(entries).length;
export const clear = () => stored.set(null);

/** With `isSent`, the draft lasts only until a page shows that the server took it. */
export function save(isSent = false) {
  for (const [name, inputs] of inputsByName()) {
    const [values, drawn] = [valuesOf(inputs), drawnIn(inputs)];
    if (!Object.hasOwn(entries, name) && JSON.stringify(values) === drawn) continue;
    entries[name] = { values, lang, over: [...new Set([...(entries[name]?.over ?? []), drawn])] };
  }
  stored.set(isEmpty() ? null : { ...here, isSent, entries });
}

/** Puts entries back, but none over an answer that has changed since. True if the page is now different. */
export function restore() {
  let isChanged = false;
  for (const [name, inputs] of inputsByName()) {
    if (!toRestore.delete(name)) continue;
    const { values, over, lang: typedIn } = entries[name];
    // 1.200 is another number in another language.
    const isInDoubt = typedIn !== lang && inputs[0].matches(".number") && /[.,]\d{3}/.test(values[0]);
    if (isInDoubt || !over.includes(drawnIn(inputs))) continue;
    const text = values.find((value) => !inputs.some((each) => isBox(each) && each.value === value));
    for (const input of inputs) {
      if (isBox(input)) input.checked = values.includes(input.value);
      else input.value = text ?? "";
    }
    isChanged = true;
  }
  return isChanged;
}

/** Takes up this tab's draft, or else asks for another's. `onRestored` hears when the page has changed. */
export function open(onRestored) {
  const takeUp = (draft) => {
    const wasTaken = draft.isSent && (draft.whose !== here.whose || draft.asOf !== here.asOf);
    if (wasTaken || (draft.whose && draft.whose !== here.whose)) return;
    entries = draft.entries;
    for (const name of Object.keys(entries)) toRestore.add(name);
    if (restore()) onRestored();
  };
  otherTabs.onmessage = ({ data }) => {
    if (data === "wanted" && stored.get()) otherTabs.postMessage(stored.get());
    if (data.entries && !data.isSent && isAsking && isEmpty()) {
      isAsking = false;
      takeUp(data);
      save();
    }
  };
  const own = stored.get();
  let isAsking = !own && !("posted" in form.dataset);
  if (own) takeUp(own);
  save();
  if (isAsking) otherTabs.postMessage("wanted");
  setTimeout(() => (isAsking = false), ANSWER_TIME); // what comes later is for some other new tab
}
