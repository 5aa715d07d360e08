// What the import page shows. Names and stories are only ever text nodes.

import { button, el, fill } from "./dom.js";
import { count } from "./words.js";

const MOST_FILES = 12;

const number = (value) => value.toLocaleString("en");
const card = (title, ...children) => el("section.card", el("h2.panel", title), ...children);
const tally = (counts) => Object.entries(counts).map(([name, value]) => `${name} (${number(value)})`).join(", ");

export const problemView = (detail) =>
  el("section.card.verdict.miss", { role: "alert" }, el("h2.panel", "Nothing was stored"), el("p.problem", detail));

function totals({ items, labels, verdicts }, besides = "") {
  return [count(items, "item") + besides, labels && count(labels, "label"), verdicts && count(verdicts, "outside verdict")].filter(Boolean).join(", ");
}

function cautions({ warnings, unmatched }) {
  const row = (each) => el("tr", [each.place, each.rubric, each.answer, each.why].map((text) => el("td", text)));
  return [
    ...warnings.map((text) => el("p.note", text)),
    unmatched.length > 0 &&
      el(
        "details.card",
        { open: unmatched.length <= 10 },
        el("summary", `${count(unmatched.length, "label")} cannot be stored`),
        el("table", el("thead", el("tr", ["Where", "Rubric", "Answer", "Why"].map((text) => el("th", text)))), el("tbody", unmatched.map(row))),
      ),
  ];
}

function filesView(files) {
  const each = (file) =>
    el("div.found", el("p", el("bdi", file.file), el("span.quiet", ` · ${file.title}`)), file.lines.map((line) => el("p.small.quiet", line)));
  const rest = files.slice(MOST_FILES);
  return card(
    "Files",
    files.slice(0, MOST_FILES).map(each),
    rest.length > 0 && el("details", el("summary", `and ${number(rest.length)} more`), rest.map(each)),
  );
}

function rubricsView(found) {
  const lacksAll = (fit) => Object.keys(fit.lacking).filter((need) => fit.lacking[need] === found.items);
  const pick = (fit) =>
    el(
      "label",
      el("input", { type: "checkbox", value: fit.rubric, checked: fit.items > 0 }),
      ` ${fit.rubric} `,
      fit.items > 0 && el("span.quiet", number(fit.items)),
    );
  const others = found.rubrics.filter((fit) => !fit.items);
  const possible = others.filter((fit) => !lacksAll(fit).length);
  const wanting = others.filter((fit) => lacksAll(fit).length);
  return card(
    "Rubrics",
    el("p.small.quiet", "Each is used on the items that it applies to. If you change the ticks, every ticked rubric is used on every item."),
    el("div.picks", found.rubrics.filter((fit) => fit.items).map(pick)),
    possible.length > 0 && el("details", el("summary", `${number(possible.length)} more, used only if ticked`), el("div.picks", possible.map(pick))),
    wanting.length > 0 &&
      el(
        "details",
        el("summary", `${number(wanting.length)} more need context that these items lack`),
        el("dl.facts", wanting.flatMap((fit) => [el("dt", fit.rubric), el("dd", lacksAll(fit).join(" and "))])),
      ),
  );
}

export function foundView(found, store) {
  if (!found.items) {
    const why = found.unmatched.length ? "None of these labels matches a stored item." : "There is no reply by a model here. Add a chat or a file of results.";
    return [el("section.card.verdict.need_labels", el("p.sentence", why)), cautions(found), filesView(found.files)];
  }
  const rubrics = rubricsView(found);
  const boxes = [...rubrics.querySelectorAll("input")];
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const grade = button(".button.primary", () => store(boxes.some((box) => box.checked !== box.defaultChecked) ? ticked() : []), "Import and grade");
  rubrics.addEventListener("change", () => (grade.disabled = !ticked().length));
  const facts = { Run: found.run, Models: tally(found.models), Presets: tally(found.presets), "Empty replies": found.empty && number(found.empty) };
  const { sample } = found;
  return [
    el(
      "section.card.verdict.assist",
      el("p.sentence", totals(found, ` in ${count(found.cases, "case")}`)),
      el("dl.facts", Object.entries(facts).filter(([, text]) => text).flatMap(([name, text]) => [el("dt", name), el("dd", text)])),
      el("div.actions", grade, button(".button", () => store(null), "Import only")),
    ),
    cautions(found),
    sample &&
      card(
        "The first item, as it was read",
        el("p.small.quiet", sample.place),
        sample.prompt ? el("p.passage.quiet", { dir: "auto" }, sample.prompt) : el("p.small.quiet", "It has no messages before it."),
        el("p.passage", { dir: "auto" }, sample.output),
      ),
    rubrics,
    filesView(found.files),
  ];
}

export function doneView(stored) {
  const progress = el("div");
  const known = stored.items - stored.new_items;
  const summary = el(
    "section.card.verdict.replace",
    el("p.sentence", "Run ", el("bdi", stored.id), `: ${totals(stored, known ? ` (${number(known)} already stored)` : "")}`),
    progress,
    el("div.actions", el("a.button.primary", { href: `/review?${new URLSearchParams({ queue: "run", run: stored.id })}` }, "Check the run"), el("a.button", { href: `/run?name=${encodeURIComponent(stored.id)}` }, "See the run")),
  );
  function update(state) {
    if (!state) return fill(progress, el("p.quiet", "Stored, and not graded."));
    const words = { queued: "Waiting for the judge.", grading: `Graded ${number(state.done)} of ${number(state.total)}. You can leave this page.`, done: state.ungraded ? `Not all of it could be graded: ${state.message}` : "Graded.", stopped: `Grading stopped. ${state.message}` };
    const unfinished = state.status === "stopped" || state.ungraded > 0;
    summary.classList.toggle("replace", !unfinished);
    summary.classList.toggle("need_labels", unfinished);
    fill(progress, el(unfinished ? "p.note" : "p.quiet", words[state.status]), state.status === "grading" && el("progress", { max: state.total, value: state.done, "aria-label": "Grading" }));
  }
  return { nodes: [summary, cautions(stored)], update };
}
