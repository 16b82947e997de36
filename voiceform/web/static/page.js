// The plain form works without this. With it, fields come and go as they apply, and nothing typed is lost.
// It runs before the body is drawn, so that a field which does not apply never flashes up.
document.documentElement.classList.add("scripted");

document.addEventListener("DOMContentLoaded", () => {
  const PAUSE = 250; // milliseconds after the last key
  const NONE = "[]"; // the box for "None of these"
  const form = document.querySelector("form");
  const sometimes = document.querySelectorAll("[data-sometimes]");
  const urgent = document.getElementById("urgent");
  const toChat = document.getElementById("to-chat");
  let edits = 0;

  async function post(url, body) {
    const response = await fetch(url, { method: "POST", body, headers: { Accept: "application/json" } });
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  }

  // Conditions are the server's to work out. While it cannot be asked, every field is shown.
  async function check(edit) {
    if (edit !== edits) return;
    const body = new URLSearchParams(new FormData(form));
    body.set("only-to", "check");
    const reply = await post(form.getAttribute("action") ?? location.href, body).catch(() => null);
    if (edit !== edits) return;
    document.documentElement.classList.toggle("scripted", reply !== null);
    if (!reply) return;
    for (const row of sometimes) row.classList.toggle("dormant", !reply.applying.includes(row.dataset.sometimes));
    if (reply.urgent) urgent.hidden = false;
  }

  function untickRivals(ticked) {
    for (const box of document.getElementsByName(ticked.name)) {
      if ((box.value === NONE) !== (ticked.value === NONE)) box.checked = false;
    }
  }

  document.addEventListener("input", (event) => {
    edits += 1;
    if (event.target.type === "checkbox") untickRivals(event.target);
    if (sometimes.length || urgent) setTimeout(check, event.inputType ? PAUSE : 0, edits);
  });

  // After Back or a reload, a browser puts back what had been typed, and says nothing.
  addEventListener("pageshow", () => sometimes.length && setTimeout(check, 0, edits));

  // Half a date, or a number with letters in it, would be sent as a blank.
  document.addEventListener("submit", (event) => {
    const inputs = document.querySelectorAll(".row:not(.dormant) input");
    const garbled = [...inputs].find((input) => input.validity.badInput);
    if (garbled && !event.submitter?.name) {
      event.preventDefault();
      garbled.reportValidity();
    }
  });

  for (const link of document.querySelectorAll(".languages a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const button = document.createElement("button");
      form.append(Object.assign(button, { name: "only-to", value: "draw", formAction: link.href, hidden: true }));
      button.click();
      button.remove();
    });
  }

  toChat.addEventListener("click", async () => {
    const { chat, token, warning } = toChat.dataset;
    if (edits && !confirm(warning)) return;
    try {
      if (token) await post(`${chat}/join`, new URLSearchParams({ token }));
      location.assign(`${chat}?language=${document.documentElement.lang}`);
    } catch {
      location.reload(); // which says why, if the link has expired
    }
  });
});
