// Asks a rater whether they have read the tables of verdicts that were exported.

import * as api from "./api.js";
import { button, byId, el, fill } from "./dom.js";

const when = (at) => new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
const ids = (exports) => exports.map((each) => each.id);

/** Calls `done` once the service has the answer. */
export function askAboutExports(exports, rater, done) {
  const byRun = [...new Set(exports.map((each) => each.run))].map((run) => exports.filter((each) => each.run === run));
  const boxes = byRun.map(() => el("input", { type: "checkbox", checked: "", hidden: byRun.length === 1 && "" }));
  const problem = el("p", { role: "alert" });
  const send = (read) =>
    api.exportsRead(rater, ids(read), ids(exports.filter((each) => !read.includes(each))))
      .then(done, (refusal) => fill(problem, refusal.message));
  const run = (ofRun, at) =>
    el("label.choice", boxes[at], el("span", el("bdi", ofRun[0].run ?? "A deleted run"), el("small", `Exported ${when(ofRun.at(-1).at)}`)));

  fill(byId("empty"),
    el("h2", "Have you read the exported verdicts?"),
    el("p", "The judge’s verdicts were exported as a table, such as a CSV or Excel file."),
    el("div.exports", byRun.map(run)),
    el("p", "If you have looked at them, your labels on those replies are not blind, and a certificate will need another rater or a new run. ",
      "If you have not, leave the file closed until your audit is done. You are asked once, as ", el("bdi", `“${rater}”`), "."),
    el("div.ways",
      button("", () => send([]), "No, I have not"),
      button("", () => send(byRun.filter((_, at) => boxes[at].checked).flat()), byRun.length > 1 ? "Yes, those that are ticked" : "Yes, I have")),
    problem);
}
