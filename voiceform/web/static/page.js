// The plain form works without this. With it, fields and their words follow what is typed, and nothing is lost.
import * as draft from "./draft.js";

const PAUSE = 250; // milliseconds after the last key
const ALONE = /^(\[\]$|declined:)/; // "None of these", "Don't know" and "Prefer not to say"
const SHOWN = "[name=was-shown]";
const form = document.getElementById("answers");
const isLive = "live" in form.dataset;
const urgent = document.getElementById("urgent");
const toChat = document.getElementById("to-chat");
let edits = 0;

async function post(url, body) {
  const response = await fetch(url, { method: "POST", body, headers: { Accept: "application/json" } });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function postEntries(onlyTo) {
  const body = new URLSearchParams([...new FormData(form)].filter(([, value]) => !(value instanceof File)));
  body.set("only-to", onlyTo);
  return post(form.getAttribute("action") ?? location.href, body);
}

function submit(onlyTo, properties) {
  const button = Object.assign(document.createElement("button"), { name: "only-to", value: onlyTo, hidden: true }, properties);
  form.append(button);
  button.click();
  button.remove();
}

// Conditions are the server's to work out. While it cannot be asked, every field is shown.
async function check(edit) {
  if (edit !== edits) return;
  const reply = await postEntries("check").catch(() => null);
  if (edit !== edits) return;
  document.documentElement.classList.toggle("scripted", reply !== null);
  if (!reply?.html) return;
  follow(new DOMParser().parseFromString(reply.html, "text/html"));
  if (reply.urgent) urgent.hidden = false;
  if (draft.restore()) check(edit);
}

function keyed(root, key) {
  return new Map([...root.querySelectorAll(`[data-${key}]`)].map((each) => [each.dataset[key], each]));
}

/** Makes the page like a new drawing of it. Inputs are never replaced, so typing is not disturbed. */
function follow(drawn) {
  // It was drawn for the session's link, from which relative URLs may lead elsewhere.
  const icons = toChat.querySelector("use").getAttribute("href").split("#")[0];
  for (const use of drawn.querySelectorAll("use")) use.setAttribute("href", use.getAttribute("href").replace(/^[^#]*/, icons));
  const [ours, theirs] = [keyed(form, "part"), keyed(drawn, "part")];
  // A part that has gone is only hidden, as its entries are wanted again if the count goes back up.
  for (const [name, part] of ours) part.hidden = theirs.get(name)?.hidden ?? true;
  for (const [name, part] of theirs) {
    if (!ours.has(name)) insert(part, ours);
    for (const state of ["dormant", "outdated"]) ours.get(name).classList.toggle(state, part.classList.contains(state));
  }
  const texts = keyed(drawn, "fresh");
  for (const [name, text] of keyed(document, "fresh")) {
    const fresh = texts.get(name);
    if (fresh && !fresh.isEqualNode(text)) text.replaceChildren(...fresh.childNodes);
  }
  document.querySelector(SHOWN).value = drawn.querySelector(SHOWN).value;
  form.setAttribute("enctype", drawn.forms[0].getAttribute("enctype") ?? "");
}

function insert(part, ours) {
  const copy = document.importNode(part, true);
  const before = ours.get(part.previousElementSibling?.dataset.part);
  if (before) before.after(copy);
  else (ours.get(part.parentElement.dataset.part) ?? form).prepend(copy);
  for (const [name, each] of [[copy.dataset.part, copy], ...keyed(copy, "part")]) ours.set(name, each);
}

function clearRivals(changed) {
  const isAlone = (input) => input.type === "checkbox" && ALONE.test(input.value);
  if (changed.type === "checkbox" && !changed.checked) return;
  for (const other of document.getElementsByName(changed.name)) {
    if (other === changed || !(isAlone(changed) || isAlone(other))) continue;
    if (other.type === "checkbox") other.checked = false;
    else other.value = "";
  }
}

/** Photos go up as soon as they are chosen, unless the server would refuse the whole page for them. */
function upload(input) {
  const { photoBytes, tooLarge, allBytes, tooMuch } = form.dataset;
  const sizes = [...input.files].map((file) => file.size);
  const isTooMuch = sizes.reduce((sum, size) => sum + size, 0) > allBytes;
  const objection = Math.max(...sizes) > photoBytes ? tooLarge : isTooMuch ? tooMuch : "";
  const help = document.getElementById(`help-${input.name}`);
  help.querySelector(".error")?.remove();
  if (objection) {
    input.value = "";
    help.append(Object.assign(document.createElement("p"), { className: "error", role: "alert", textContent: objection }));
  } else if (sizes.length) input.parentElement.querySelector("[name=save-at]").click();
}

document.addEventListener("input", ({ target, inputType }) => {
  edits += 1;
  clearRivals(target);
  draft.save();
  if (target.type === "file") upload(target);
  else if (isLive) setTimeout(check, inputType ? PAUSE : 0, edits);
});

// After Back or a reload, a browser puts back what had been typed, and says nothing.
addEventListener("pageshow", () => isLive && setTimeout(check, 0, edits));

/** Half a date would be sent as a blank, so it is pointed out instead. */
function isLegible() {
  const garbled = [...form.querySelectorAll("input")].find((input) => input.validity.badInput && input.offsetParent);
  return garbled?.reportValidity() ?? true;
}

document.addEventListener("submit", (event) => {
  const isDrawing = event.submitter?.value === "draw";
  if (!isDrawing && !isLegible()) return event.preventDefault();
  draft.save(!isDrawing);
  // A choice among options that are out of date, and so hidden, must not be sent unseen.
  const update = document.querySelector(".outdated:not(.dormant) .update");
  if (update?.offsetParent && !event.submitter?.name) {
    event.preventDefault();
    setTimeout(() => update.click());
  }
});

for (const link of document.querySelectorAll(".languages a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    submit("draw", { formAction: link.href });
  });
}

async function goToChat() {
  const { chat, token, warning } = toChat.dataset;
  const mayBeUnsaved = edits || !draft.isEmpty() || "posted" in form.dataset;
  const saved = mayBeUnsaved ? await postEntries("leave") : { token };
  if (saved.has_errors && !confirm(warning)) return submit("save");
  if (saved.token) await post(`${chat}/join`, new URLSearchParams({ token: saved.token }));
  draft.clear();
  location.assign(`${chat}?language=${document.documentElement.lang}`);
}

toChat.addEventListener("click", async () => {
  if (toChat.ariaDisabled || !isLegible()) return;
  toChat.ariaDisabled = true;
  await goToChat().catch(() => submit("save")); // which says why, if the link has expired
  toChat.ariaDisabled = null;
});

draft.open(() => isLive && check(edits));
