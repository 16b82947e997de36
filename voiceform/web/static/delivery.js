// Gets the chat's requests to the server, however poor the connection. The server takes each key once.
const LONGEST_PAUSE = 8000; // milliseconds
const PATIENCE = 20000;
const UPLOAD_PATIENCE = 300000;

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function bodyFor(values, photos) {
  if (!photos.length) return new URLSearchParams(values);
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) body.append(name, value);
  for (const photo of photos) body.append("photos", photo);
  return body;
}

/** Posts until the server has taken the request or refused it. `onTrouble` hears of each failure. */
export async function deliver(url, values, photos, onTrouble) {
  for (let pause = 500; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
    try {
      const response = await fetch(url, {
        method: "POST",
        body: bodyFor(values, photos),
        headers: { Accept: "application/json" },
        signal: AbortSignal.timeout?.(photos.length ? UPLOAD_PATIENCE : PATIENCE),
      });
      if (response.status < 500) return { status: response.status, ...(await bodyOf(response)) };
      onTrouble((await response.json()).heading);
    } catch {
      onTrouble();
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

// A proxy's refusal is not JSON, and is a refusal all the same.
function bodyOf(response) {
  return response.ok ? response.json() : response.json().catch(() => ({ advice: response.statusText }));
}
