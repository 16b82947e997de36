// Runs the chat: one request at a time, and the server's reply says all that is to be drawn.
import * as attached from "./attached.js";
import { deliver, newKey } from "./delivery.js";
import * as draw from "./drawing.js";
import { kept } from "./kept.js";

const { part, phrases } = draw;
const LANGUAGE = document.documentElement.lang;
const MASK = "•••";
const POLL_PAUSE = 250; // milliseconds, for when the server is too busy to hold a request

const unsent = kept(`unsent ${location.pathname}`); // the message that is on its way
const begun = kept(`begun ${location.pathname}`); // the words in the box, and the turn that they answer
// A sensitive value can be typed at any question, and only the server can tell.
const mayKeepWords = !("hasSecrets" in phrases);

let after = 0; // the last turn that has been drawn in full
let busy = false;

async function request(action, values = {}, photos = []) {
  const url = `${phrases.here}/${action}?language=${LANGUAGE}`;
  let wasInTrouble = false;
  const reply = await deliver(url, { after, ...values }, photos, (reason) => {
    wasInTrouble = true;
    draw.showProblem(reason ?? phrases.offline);
  });
  if (wasInTrouble) draw.showProblem(null);
  return reply;
}

function setBusy(now) {
  busy = now;
  draw.showBusy(now);
}

/** Draws a reply, and any that follow while an agent or the owner's system has the turn. */
async function follow(reply) {
  while (reply.busy) {
    reply.messages.forEach(draw.addMessage);
    draw.scrollToEnd();
    [reply] = await Promise.all([request("wait"), new Promise((resolve) => setTimeout(resolve, POLL_PAUSE))]);
  }
  if (reply.page) return location.assign(`${phrases.here}/page?why=${reply.page}`);
  if (reply.language && reply.language !== LANGUAGE) return location.replace(phrases.here);
  setBusy(false);
  if (reply.status !== 200) return refused(reply);
  reply.messages.forEach(draw.addMessage);
  draw.showReceipt(reply.receipt);
  if (!reply.receipt) {
    after = reply.after;
    part("title").textContent = reply.title;
    attached.allow(reply.question?.photos ?? 0);
    draw.showProgress(reply.progress);
    draw.showCommands(reply.commands);
    draw.showQuestion(reply.question, answer);
  }
  draw.scrollToEnd();
}

function refused({ status, heading, advice }) {
  const isGone = status === 404 || status === 410;
  draw.showProblem(isGone ? phrases.gone : [heading, advice].filter(Boolean).join("\n"));
  part("controls").hidden = true;
}

async function open(values) {
  draw.showProblem(null);
  setBusy(true);
  await follow(await request("open", { "delivery-key": newKey(), ...values }));
}

async function answer(input, said, photos = []) {
  if (busy) return;
  const isSecret = draw.box() === part("secret");
  const message = { values: { ...input, after, "delivery-key": newKey() }, said: isSecret ? MASK : said };
  if (!isSecret && !photos.length && (mayKeepWords || input.keys)) unsent.set(message);
  await send(message, photos);
  if (!part("controls").hidden) draw.moveFocus();
}

async function send({ values, said }, photos = []) {
  const id = values["delivery-key"];
  draw.showProblem(null);
  draw.addMessage({ id, from: "respondent", text: said });
  setBusy(true);
  const reply = await request("say", values, photos);
  unsent.set(null);
  if (reply.status === 200) {
    attached.clear();
    return follow(reply);
  }
  // Refused: the words go back in the box, and the chat catches up with the server.
  draw.removeMessage(id);
  if (values.text) draw.box().value ||= values.text;
  draw.showProblem([reply.heading, reply.advice].filter(Boolean).join("\n"));
  await follow(await request("wait"));
}

part("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const box = draw.box();
  const text = box.value.trim();
  box.focus();
  const photos = attached.photos();
  if (busy || !(text || photos.length)) return;
  box.value = "";
  begun.set(null);
  answer({ text }, [...photos.map((photo) => photo.name), text].join("\n").trim(), photos);
});

part("words").addEventListener("input", ({ target }) => mayKeepWords && begun.set({ after, text: target.value }));

part("words").addEventListener("keydown", (event) => {
  // Safari reports the Enter that settles Japanese input by this code alone.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || event.shiftKey || isComposing) return;
  event.preventDefault();
  part("send").click();
});

for (const button of part("commands").children) {
  const text = button.textContent;
  // The second half of a double click would skip another question, or go back two.
  const isIgnored = (event) => event.detail > 1 || button.getAttribute("aria-disabled") === "true";
  button.addEventListener("click", (event) => isIgnored(event) || answer({ text }, text));
}

part("again").addEventListener("click", async () => {
  after = 0;
  part("log").replaceChildren();
  draw.showReceipt(null);
  await open({ again: "" });
  draw.moveFocus();
});

new ResizeObserver(draw.scrollToEnd).observe(part("scroller")); // as when a phone's keyboard comes up
addEventListener("pageshow", (event) => event.persisted && location.reload());
history.replaceState(null, "", location.pathname); // a language that was picked is now the session's

await open();
if (begun.get()?.after === after) part("words").value ||= begun.get().text;
const interrupted = unsent.get();
if (interrupted && !busy && !part("controls").hidden) await send(interrupted);
else unsent.set(null);
if (matchMedia("(pointer: fine)").matches && !part("controls").hidden) draw.box().focus();
