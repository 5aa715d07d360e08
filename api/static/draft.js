// Turns a note into a new rubric.

import * as api from "./api.js";
import { runLink } from "./check.js";
import { byId, fill } from "./dom.js";
import { notify } from "./notices.js";
import { refresh } from "./progress.js";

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
      notify("good", `${name} is added.`, ["The judge has not graded this run with it yet. ", runLink("", "Go to the run to grade it")]);
      refresh();
    } catch (problem) {
      fill(byId("draft-problem"), problem.message);
    }
  };
  byId("draft").showModal();
  form.elements[note.trim() ? "question" : "note"].focus();
}
