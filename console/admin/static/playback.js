// A streamed prompt plays at speaking pace, so that it can be talked over.

const WORD_MILLISECONDS = 350; // as in the simulator

// The call's latest prompt, unless it is whole or has been cut off.
const playing = (state) => state.call.findLast((entry) => entry.playsFrom);

const played = (entry) => Math.floor((Date.now() - entry.playsFrom) / WORD_MILLISECONDS);
const length = (entry) => entry.lines.flatMap((line) => line.words).length;

// Stops the prompt where it is. Gives the number of words that were heard, unless that is all of them.
export function interrupt(state) {
  const entry = playing(state);
  if (!entry) return undefined;
  if (played(entry) < length(entry)) entry.cutAfter = played(entry);
  delete entry.playsFrom;
  return entry.cutAfter;
}

export function drawPlayback(log, state) {
  log.querySelectorAll("li:not(.typing)").forEach((item, at) => {
    const entry = state.call[at];
    const isCut = entry.cutAfter !== undefined;
    const heard = entry.playsFrom ? played(entry) : (entry.cutAfter ?? Infinity);
    item.querySelectorAll(".word").forEach((word, index) => {
      word.classList.toggle("to-come", index >= heard && !isCut);
      word.classList.toggle("unheard", index >= heard && isCut);
    });
    if (isCut && !item.querySelector(".cut")) {
      const textContent = `Cut off after ${heard} of ${length(entry)} words`;
      item.append(Object.assign(document.createElement("small"), { className: "cut", textContent }));
    }
  });
}
