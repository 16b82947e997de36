// The form has been sent, so its draft must not fill in the next one.
import { draftOf } from "./kept.js";

const draft = draftOf(document.querySelector("main").dataset.form);
if (draft.get()?.isSent) draft.set(null);
