// What the import page shows. Names and stories are only ever text nodes.

import { el } from "./dom.js";
import { count, listed, sentence } from "./words.js";

const MOST_FILES = 12;

const number = (value) => value.toLocaleString("en");
const card = (title, ...children) => el("section.card", el("h2.panel", title), ...children);
const tally = (counts) => Object.entries(counts).map(([name, value]) => `${name} (${number(value)})`).join(", ");

export const problemView = (detail) =>
  el("section.card.verdict.miss", { role: "alert" }, el("h2.panel", "Nothing was stored"), el("p.problem", detail));

/** One sentence on what a dry run found. */
export function headline({ items, cases, labels, verdicts, unmatched }) {
  if (!items) return unmatched.length ? "None of these labels belongs to a stored reply." : "There is no reply here yet. Add a chat, or a file of results.";
  const found = [`${count(items, "reply", "replies")} in ${count(cases, "case")}`, labels && count(labels, "label"), verdicts && count(verdicts, "verdict")];
  return `Found ${listed(found.filter(Boolean))}.`;
}

function cautions({ warnings, unmatched }) {
  const row = (each) => el("tr", [each.place, each.rubric, each.answer, each.why].map((text) => el("td", text)));
  return [
    ...warnings.map((text) => el("p.note", sentence(text))),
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

/** `ticked` are the rubrics that the user has chosen, or null for each reply's own. */
function rubricsView(found, ticked) {
  const lacksAll = (fit) => Object.keys(fit.lacking).filter((need) => fit.lacking[need] === found.items);
  const pick = (fit) =>
    el(
      "label",
      el("input", { type: "checkbox", value: fit.rubric, checked: ticked?.includes(fit.rubric) ?? fit.items > 0, "data-usual": fit.items > 0 }),
      ` ${fit.rubric} `,
      fit.items > 0 && el("span.quiet", number(fit.items)),
    );
  const others = found.rubrics.filter((fit) => !fit.items);
  const possible = others.filter((fit) => !lacksAll(fit).length);
  const wanting = others.filter((fit) => lacksAll(fit).length);
  return card(
    "Rubrics",
    el("p.small.quiet", "Each rubric is one question about a reply, and is asked of as many replies as it suits. If you change the ticks, every ticked rubric is asked of every reply."),
    el("div.picks", found.rubrics.filter((fit) => fit.items).map(pick)),
    possible.length > 0 && el("details", { open: possible.some((fit) => ticked?.includes(fit.rubric)) }, el("summary", `${number(possible.length)} more, used only if ticked`), el("div.picks", possible.map(pick))),
    wanting.length > 0 &&
      el(
        "details",
        el("summary", `${number(wanting.length)} more need something that these files lack`),
        el("dl.facts", wanting.flatMap((fit) => [el("dt", fit.rubric), el("dd", lacksAll(fit).join(" and "))])),
      ),
  );
}

function sampleView({ sample, models, presets, empty }) {
  const facts = { Models: tally(models), Presets: tally(presets), "Empty replies": empty && number(empty) };
  return card(
    "What was read",
    el("dl.facts", Object.entries(facts).flatMap(([name, text]) => text && [el("dt", name), el("dd", text)])),
    sample && [
      el("p.small.quiet", `This is the first reply, from ${sample.place}, ${sample.prompt ? "after the message that it answers" : "with no message before it"}.`),
      sample.prompt && el("p.passage.quiet", { dir: "auto" }, sample.prompt),
      el("p.passage", { dir: "auto" }, sample.output),
    ],
  );
}

export const foundView = (found, ticked) =>
  [cautions(found), found.items && [sampleView(found), rubricsView(found, ticked)], filesView(found.files)];

/** For an import that has something to say which its preview could not. */
export const storedView = (stored, next) =>
  [el("section.card.verdict.replace", el("p.sentence", "It is imported."), el("p.actions", el("a.button.primary", { href: next }, "Go on to the run"))), cautions(stored)];
