// The editor: checks the text at each pause, saves it without leaving the page, and keeps what is unsaved.

import { drawLines, goToLine, markLines, text } from "./source_text.js";

const PAUSE = 600; // milliseconds
const UNREACHABLE = "The server did not answer. Your text is kept: try again.";
const SIGNED_OUT = "You are signed out. Your text is kept: reload the page, and sign in again.";
const REWRITES = ["combine", "discard", "use_file"];

const $ = (id) => document.getElementById(id);
const form = $("editor");
const { base, original } = form.elements;
const frame = $("phone").querySelector("iframe");
const key = `voiceform editor ${location.pathname}`;
let queue = Promise.resolve(); // one request at a time, since a save changes what the next is based on
let timer;
let isCheckWaiting = false;
let kept; // what this tab last stored

// The tab's copy outlasts a reload or a sign-in, and the browser's a closed tab.
function keep() {
  const isUnsaved = text.value !== original.value;
  $("unsaved").hidden = !isUnsaved;
  $("discard").hidden = !(isUnsaved && original.value);
  if (localStorage.getItem(key) === kept) localStorage.removeItem(key);
  sessionStorage.removeItem(key);
  if (!isUnsaved || (text.value === text.defaultValue && !original.value)) return;
  kept = JSON.stringify({ text: text.value, base: base.value, original: original.value });
  try {
    sessionStorage.setItem(key, kept);
    localStorage.setItem(key, kept);
  } catch {
    complain("The browser has no room to keep this text, so a reload would lose it.");
  }
}

function bringBack(stored) {
  ({ text: text.value, base: base.value, original: original.value } = JSON.parse((kept = stored)));
  drawLines();
  keep();
  act("check");
}

function complain(textContent) {
  $("result").replaceChildren(Object.assign(document.createElement("p"), { className: "notice bad", textContent }));
}

function act(action) {
  clearTimeout(timer);
  if (action === "check" && isCheckWaiting) return; // that one will send the newest text
  isCheckWaiting ||= action === "check";
  queue = queue.then(async () => {
    if (action === "check") isCheckWaiting = false;
    await perform(action);
    if (action.startsWith("save") && !$("clash")) $("result").scrollIntoView({ block: "nearest" });
  });
}

async function perform(action) {
  const sent = text.value;
  const body = new FormData(form);
  body.set("action", action);
  text.readOnly = REWRITES.includes(action);
  try {
    const response = await fetch(form.getAttribute("action"), { method: "POST", body, headers: { Accept: "application/json" } });
    if (response.status === 401) return complain(SIGNED_OUT);
    if (response.headers.get("Content-Type").includes("json")) return complain((await response.json()).problem);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.getElementById("editor")) return complain(UNREACHABLE);
    if (action !== "check" || text.value === sent) take(page, action);
  } catch {
    complain(UNREACHABLE);
  } finally {
    text.readOnly = false;
  }
}

function take(page, action) {
  const answer = page.getElementById("editor").elements;
  const focused = document.activeElement;
  base.value = answer.base.value;
  original.value = answer.original.value;
  if (REWRITES.includes(action)) text.value = answer.text.value;
  for (const part of [...form.querySelectorAll("[data-part]"), $("result")]) {
    const { innerHTML } = page.getElementById(part.id);
    if (part.contains($("stale")) && !page.getElementById("stale")) $("stale").hidden = false;
    else if (part.innerHTML !== innerHTML) part.innerHTML = innerHTML;
  }
  drawLines();
  markLines($("findings").querySelectorAll("[data-line]"));
  keep();
  showOnPhone(page.getElementById("phone").dataset.url, action === "try");
  const successor = $(focused.id); // what had the focus may have been replaced, or be gone
  if (!focused.checkVisibility()) (successor?.checkVisibility() ? successor : text).focus({ preventScroll: true });
  if (action.startsWith("save")) $("clash")?.focus();
}

// A call is never cut off by typing: the phone takes up a new text only when it is asked to.
function showOnPhone(url, isAsked) {
  if (isAsked && url && frame.getAttribute("src") !== url) frame.src = url;
  frame.hidden = !frame.src;
  $("unplayable").hidden = Boolean(url);
  $("outdated").hidden = !url || frame.getAttribute("src") === url;
}

function showPane(name) {
  for (const pane of ["preview", "phone"]) {
    $(pane).hidden = pane !== name;
    $(`show-${pane}`).ariaPressed = pane === name;
  }
}

// On the window, so that a question from `data-confirm` has been answered first.
addEventListener("submit", (event) => {
  if (event.target !== form || event.defaultPrevented) return;
  event.preventDefault();
  if (event.submitter.value === "try") showPane("phone");
  act(event.submitter.value);
});

text.addEventListener("input", () => {
  drawLines();
  keep();
  clearTimeout(timer);
  timer = setTimeout(() => act("check"), PAUSE);
});

form.addEventListener("change", ({ target }) => target.id === "language" && act("check"));

form.addEventListener("click", (event) => {
  const line = event.target.closest("[data-line]")?.dataset.line;
  if (!line) return;
  event.preventDefault();
  goToLine(Number(line));
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  act("save");
});

$("show-preview").addEventListener("click", () => showPane("preview"));

const [own, leftOver] = [sessionStorage.getItem(key), localStorage.getItem(key)];
$("left-over").hidden = Boolean(own) || !leftOver || JSON.parse(leftOver).text === text.value;
$("left-over").addEventListener("click", ({ target }) => {
  if (!target.value) return;
  if (target.value === "bring back") bringBack(leftOver);
  else localStorage.removeItem(key);
  $("left-over").hidden = true;
  text.focus({ preventScroll: true });
});

drawLines();
markLines($("findings").querySelectorAll("[data-line]"));
if (own) bringBack(own);
else keep();
