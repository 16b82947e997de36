// The photos that have been chosen in the chat, and are not sent yet.
import { element, part, phrases, showProblem } from "./drawing.js";

let chosen = [];
let most = 0;

export const photos = () => chosen;
export const clear = () => show([]);

/** Sets how many photos the open question takes. */
export function allow(count) {
  most = count;
  part("photos").hidden = !count;
  show(count ? chosen : []);
}

function show(files) {
  chosen = files;
  part("attached").hidden = !files.length;
  part("attached").replaceChildren(...files.map(item));
}

function item(file) {
  const name = element("span", { className: "unseen" }, ` ${file.name}`);
  const remove = element("button", { type: "button", className: "button quiet" }, phrases.remove, name);
  remove.onclick = () => {
    show(chosen.filter((other) => other !== file));
    part("attach").focus();
  };
  return element("li", {}, file.name, remove);
}

function objection(files) {
  if (files.length > most) return phrases.tooManyPhotos.replace("{count}", most);
  if (files.some((file) => file.size > phrases.photoBytes)) return phrases.tooLarge;
  return files.reduce((sum, file) => sum + file.size, 0) > phrases.allBytes ? phrases.tooMuch : null;
}

part("attach").addEventListener("click", () => part("files").click());

part("files").addEventListener("change", ({ target }) => {
  const files = [...chosen, ...target.files];
  target.value = "";
  showProblem(objection(files));
  if (objection(files)) return;
  show(files);
  part("send").focus();
});
