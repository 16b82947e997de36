// Keeps a running campaign's page current, and refuses a list that is too large before it is sent.

const REFRESH_MS = 5000;

document.addEventListener("change", ({ target }) => {
  const most = Number(target.dataset.most);
  if (!most) return;
  target.setCustomValidity(target.files[0]?.size > most ? `A list may have up to ${most / 1e6} MB. Split it.` : "");
  target.reportValidity();
});

async function refresh() {
  const live = document.querySelector("#live");
  if (document.hidden) return;
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("#live");
  if (!fresh) return;
  // The buttons and the reason for a pause lie outside it.
  if (fresh.dataset.state !== live.dataset.state) location.reload();
  else if (!live.contains(document.activeElement) && !fresh.isEqualNode(live)) live.replaceWith(fresh);
}

function keepRefreshing() {
  setTimeout(() => refresh().catch(() => {}).finally(keepRefreshing), REFRESH_MS); // a restart of the server passes
}

if (document.querySelector('#live:is([data-state="running"], [data-state="paused"])')) keepRefreshing();
