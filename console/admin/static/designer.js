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
      interview.replaceWith(latest);
      return latest.querySelector("[autofocus]")?.focus();
    }
  }
}

const thinking = document.querySelector("[data-ask-again]");
if (thinking) awaitReply(thinking);
