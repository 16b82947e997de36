// While the Designer thinks, fetch the page again until its reply is there.

const PAUSE = 800;

async function awaitReply(interview) {
  interview.querySelector(".typing").scrollIntoView({ block: "nearest" });
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    const response = await fetch(interview.dataset.askAgain).catch(() => null);
    if (!response || response.status >= 500) continue; // the server may be restarting
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const latest = page.getElementById("interview");
    if (!latest) return location.reload(); // signed out, or discarded
    if (!latest.dataset.askAgain) {
      for (const typed of interview.querySelectorAll("textarea, [name=name]")) {
        const same = latest.querySelector(`${typed.tagName}[name=${typed.name}]`);
        if (same) same.value = typed.value;
        else if (typed.value) latest.querySelector(".talk").after(typed.form);
      }
      interview.replaceWith(latest);
      return latest.querySelector("[autofocus]")?.focus();
    }
  }
}

const thinking = document.querySelector("[data-ask-again]");
if (thinking) awaitReply(thinking);
