// Turns a note into a new rubric.

import * as api from "./api.js";
import { byId, fill } from "./dom.js";
import { notify, refresh } from "./progress.js";

export function openDraft(ticket, kind, note) {
  const form = byId("draft-form");
  form.reset();
  form.elements.note.value = note.replaceAll(/\s+/g, " ").trim();
  fill(byId("draft-problem"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const { name } = await api.draft({ ...Object.fromEntries(new FormData(form)), ticket, kind });
      byId("draft").close();
      notify("good", `${name} is added.`, `To grade with it, run: secondreader grade --rubric ${name}`);
      refresh();
    } catch (problem) {
      fill(byId("draft-problem"), problem.message);
    }
  };
  byId("draft").showModal();
  form.elements[note.trim() ? "question" : "note"].focus();
}
