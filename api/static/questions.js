// The rubrics' questions beside the story, and the bar of answer buttons under it.

import { button, byId, el, fill } from "./dom.js";
import { CHOICES, title } from "./words.js";

let faultsOpen = false;

export const chip = (choice) => el(`span.chip.${choice}`, CHOICES[choice]);

export function showQuestions(sheet, select) {
  byId("answering").hidden = !sheet;
  if (!sheet) return fill(byId("rubrics"));
  const { names, active, rubric } = sheet;
  const several = names.length > 1;
  const tab = (name) => {
    const choice = sheet.answers.get(name);
    const node = button(".plain", () => select(name), el("span", title(name)), choice && chip(choice));
    node.ariaCurrent = String(name === active);
    return el("li", node);
  };
  fill(byId("rubrics"),
    several ? el("ol.tabs", names.map(tab)) : el("p.label", title(active)),
    el("h2", rubric.question),
    definitions(rubric));
  fill(byId("asked"), several && el("b", `${names.indexOf(active) + 1} of ${names.length}`), rubric.question);
  byId("note").value = sheet.notes.get(active) ?? "";
  byId("noting").hidden = !byId("note").value;
}

function definitions(rubric) {
  const row = (choice, text) => text && el("div", el(`dt.${choice}`, CHOICES[choice]), el("dd", text));
  const toggle = (event) => (faultsOpen = event.target.open);
  return [
    el("dl",
      row("pass", rubric.passes ?? "The answer is yes."),
      row("fail", rubric.fails ?? "The answer is no."),
      row("not_applicable", rubric.not_applicable)),
    rubric.do_not_flag.length > 0 && el("details", { id: "not-faults", open: faultsOpen && "", toggle },
      el("summary", "What is not a fault", el("kbd", "D")),
      el("ul", rubric.do_not_flag.map((text) => el("li", text)))),
    rubric.guidance && el("details", el("summary", "What else the judge is told"), el("ul", el("li", rubric.guidance))),
  ];
}

/** Shows the answers that undo and reveal would act on. */
export function showLastAnswers(sheet, last) {
  const begun = sheet?.answers.size > 0;
  byId("behind").hidden = !last && !begun;
  byId("reveal").hidden = !last;
  byId("dock").hidden = byId("answering").hidden && !last;
  const choices = begun ? [...sheet.answers.values()] : (last?.answers.map(([, choice]) => choice) ?? []);
  fill(byId("last"), begun ? "So far " : "Last ", choices.length > 2 ? `${choices.length} answers` : choices.map(chip));
}
