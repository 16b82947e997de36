// Draws the chat. Whatever comes from the server or the respondent is set as text, never as HTML.
export const part = (id) => document.getElementById(id);
export const phrases = part("chat").dataset;

const SLOW = 1500; // milliseconds of waiting that are worth telling a screen reader about
let slowTimer;

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const box = () => (part("secret").hidden ? part("words") : part("secret"));

export function addMessage({ id, from, text, language, urgent, summary }) {
  if (part(`message-${id}`)) return;
  const speaker = element("span", { className: "unseen" }, `${from === "assistant" ? phrases.assistant : phrases.you}: `);
  const words = element("span", { id: `words-${id}`, dir: "auto", ...(language && { lang: language }) });
  words.append(...(summary ? text.split("\n").map((line) => element("span", { className: "line" }, line)) : [text]));
  const className = `bubble ${from}${urgent ? " urgent" : ""}`;
  part("log").append(element("p", { id: `message-${id}`, className }, speaker, words));
  if (from === "assistant") part("options").setAttribute("aria-labelledby", words.id);
}

export function removeMessage(id) {
  part(`message-${id}`)?.remove();
}

export function showProblem(text) {
  if (part("problem").textContent !== (text ?? "")) part("problem").textContent = text ?? "";
}

export function showBusy(busy) {
  part("typing").hidden = !busy;
  part("send").setAttribute("aria-disabled", busy);
  part("chat").classList.toggle("busy", busy);
  part("status").textContent = "";
  clearTimeout(slowTimer);
  if (!busy) return;
  slowTimer = setTimeout(() => (part("status").textContent = phrases.typing), SLOW);
  for (const id of ["options", "photos", "attached"]) part(id).hidden = true;
  scrollToEnd();
}

export function showProgress({ done, total }) {
  Object.assign(part("progress"), { max: total || 1, value: done });
  part("count").textContent = phrases.count.replace("{done}", done).replace("{total}", total);
}

export function showCommands(useful) {
  for (const button of part("commands").children) button.setAttribute("aria-disabled", !useful.includes(button.value));
}

/** Shows the ways to answer. `onAnswer` gets what to send, and what to show as said. */
export function showQuestion(question, onAnswer) {
  const { options = [], declines = [], several, sensitive = false, autocomplete } = question ?? {};
  const hadFocus = document.activeElement === box();
  if (part("secret").hidden === sensitive) part("secret").value = "";
  part("secret").hidden = !sensitive;
  part("words").hidden = sensitive;
  part("words").autocomplete = autocomplete ?? "off";
  const declining = buttons(declines.map((label) => ({ label })), onAnswer);
  part("options").replaceChildren(...(several ? toggles : buttons)(options, onAnswer), ...declining);
  part("options").hidden = !part("options").children.length;
  if (hadFocus) box().focus();
}

function buttons(options, onAnswer) {
  return options.map(({ key, label, language }) => {
    const button = element("button", { type: "button", className: "button", ...(language && { lang: language }) }, label);
    // The second half of a double click would land on the next question's button.
    button.onclick = (event) => event.detail > 1 || onAnswer(key ? { keys: key, label } : { text: label }, label);
    return button;
  });
}

function toggles(options, onAnswer) {
  const boxes = options.map(() => element("input", { type: "checkbox" }));
  const done = element("button", { type: "button", className: "button primary" }, phrases.done);
  done.onclick = (event) => {
    const chosen = options.filter((_, index) => boxes[index].checked);
    const joined = (property, between) => chosen.map((option) => option[property]).join(between);
    const label = joined("label", ", ");
    if (event.detail > 1) return;
    if (chosen.length) onAnswer({ keys: joined("key", ","), label }, label);
    else onAnswer({ text: phrases.none }, phrases.none);
  };
  return [...options.map(({ label }, index) => element("label", { className: "button" }, boxes[index], label)), done];
}

export function showReceipt(receipt) {
  part("receipt").hidden = !receipt;
  for (const id of ["controls", "to-page", "count"]) part(id).hidden = Boolean(receipt);
  part("chat").classList.toggle("finished", Boolean(receipt));
  if (!receipt) return;
  showProgress({ done: 1, total: 1 });
  part("receipt").querySelector(".badge").hidden = !receipt.is_good_news;
  part("reference").hidden = !receipt.reference;
  part("closing").textContent = receipt.closing;
  part("again").hidden = !receipt.may_start_again;
  Object.assign(part("call"), { hidden: !receipt.phone, href: `tel:${receipt.phone}`, textContent: receipt.call });
  part("reference").lastElementChild.textContent = receipt.reference;
  part("receipt").focus();
}

/** The button that was pressed has gone, so the focus goes to where the next answer is given. */
export function moveFocus() {
  if (document.activeElement === box()) return;
  (part("options").hidden ? box() : part("options")).focus({ preventScroll: true });
}

/** Goes to the end, but never so far that the start of the question is lost above a long list of options. */
export function scrollToEnd() {
  const scroller = part("scroller");
  const bubble = part("log").lastElementChild;
  const last = bubble?.querySelector(".line:last-child") ?? bubble; // a summary's question is its last line
  const isAsking = last && part("typing").hidden && part("receipt").hidden;
  scroller.scrollTop = isAsking ? last.offsetTop - 16 : scroller.scrollHeight;
}
