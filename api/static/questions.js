// The rubrics' questions beside the story, and the bar of answer buttons under it.

import { button, byId, el, fill } from "./dom.js";
import { NUMBERED } from "./keys.js";
import { CHOICES, title } from "./words.js";

let faultsOpen = false;

export const chip = (choice) => el(`span.chip.${choice}`, CHOICES[choice]);

/** Several questions are a checklist: the rater marks those that fail, and passes the rest with one key. */
export function showQuestions(sheet, toggle) {
  byId("answering").hidden = !sheet;
  if (!sheet) return fill(byId("rubrics"));
  const { names, active, rubric, answers } = sheet;
  const several = names.length > 1;
  const row = ({ name, question }, at) => {
    const choice = answers.get(name);
    const node = button(".plain", () => toggle(name),
      el("span.box", { "aria-hidden": "true" }, choice === "fail" && "✕"),
      el("span", el("b", title(name), choice && chip(choice)), question),
      at < NUMBERED && el("kbd", String(at + 1)));
    node.ariaPressed = String(choice === "fail");
    node.ariaCurrent = String(name === active);
    return el("li", node);
  };
  fill(byId("rubrics"),
    several
      ? [el("h2.label", "Mark any that it fails"), el("ol.checklist", sheet.reading.rubrics.map(row)), el("p.label", title(active))]
      : [el("p.label", title(active)), el("h2", rubric.question)],
    definitions(rubric));
  fill(byId("asked"), several ? "Tap any that it fails." : rubric.question);
  fill(byId("marks"), several && names.map((name) => markButton(sheet, name, toggle)));
  showBlindness(sheet);
  const rest = names.length - answers.size;
  fill(byId("pass-words"), !several ? "Pass" : !answers.size ? "All pass" : rest ? "The rest pass" : "Done");
  fill(byId("fail-words"), several ? `Fail ${names.indexOf(active) + 1}` : "Fail");
  byId("note").value = sheet.notes.get(active) ?? "";
  byId("noting").hidden = !byId("note").value;
}

/** On a narrow screen the checklist is under the story, so these stand in for it beside the answer buttons. */
function markButton({ answers, active }, name, toggle) {
  const choice = answers.get(name);
  const node = button(choice ? `.${choice}` : "", () => toggle(name), title(name), choice && `: ${CHOICES[choice]}`);
  node.tabIndex = -1;
  node.ariaCurrent = String(name === active);
  return node;
}

function showBlindness({ reading, standing }) {
  byId("not-blind").hidden = reading.blind;
  const rule = "can count only against the judge, never for it.";
  fill(byId("not-blind"), standing
    ? [el("span", "You answered ", summary(standing.answers.map(([, choice]) => choice)), `. That stays on record, and a change ${rule}`),
      el("button", { type: "button", "data-do": "keep" }, "Keep my answer")]
    : el("span", `You may know the judge’s verdict here, so your answer ${rule}`));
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
  byId("reveal").hidden = !last || sheet?.reading.queue === "disagreements";
  byId("dock").hidden = byId("answering").hidden && !last;
  const choices = begun ? [...sheet.answers.values()] : (last?.answers.map(([, choice]) => choice) ?? []);
  fill(byId("last"), begun ? "So far " : "Last ", summary(choices));
}

function summary(choices) {
  if (choices.length <= 2) return choices.map(chip);
  const others = choices.filter((choice) => choice !== "pass");
  return !others.length ? chip("pass") : others.length > 2 ? `${choices.length} answers` : others.map(chip);
}
