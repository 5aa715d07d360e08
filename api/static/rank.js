// Starts a ranking, and keeps its page up to date while the judge reads.

import { call } from "./api.js";
import { byId, fill } from "./dom.js";
import { count, sentence } from "./words.js";

const POLL_MS = 1000;

const form = byId("new-ranking");

function refuse(problem) {
  byId("refused").hidden = !problem;
  fill(byId("refused"), problem && sentence(problem.message));
}

function request() {
  const fields = new FormData(form);
  if (!fields.has("runs")) throw new Error("Tick at least one run.");
  const judge = fields.get("judge") || null;
  return { runs: fields.getAll("runs"), question: fields.get("question"), judge, no_judge: !judge };
}

let estimates = 0;

async function showCost() {
  const number = ++estimates;
  try {
    const { costs, dollars } = await call("/v1/rankings?dry_run=true", request());
    if (number !== estimates) return;
    const calls = costs.reduce((sum, each) => sum + each.calls, 0);
    const money = dollars ? `, for about $${dollars.toFixed(dollars < 0.1 ? 3 : 2)}` : "";
    fill(byId("cost"), calls ? `The judge makes at most ${count(calls, "call")}${money}. It stops early once the order is clear.` : "It costs nothing.");
    refuse(null);
  } catch (problem) {
    if (number !== estimates) return;
    fill(byId("cost"));
    refuse(problem);
  }
}

async function start(event) {
  event.preventDefault();
  try {
    const { id, judge, picks } = await call("/v1/rankings", request());
    location.assign(`${judge || picks ? "/ranking" : "/pick"}?id=${id}`);
  } catch (problem) {
    refuse(problem);
  }
}

async function redraw() {
  const response = await fetch(location.href, { cache: "no-store" });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("ranking");
  if (!fresh) location.reload();
  else if (!fresh.isEqualNode(byId("ranking"))) byId("ranking").replaceWith(fresh);
}

async function follow() {
  while (byId("ranking")?.hasAttribute("data-active")) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    await redraw().catch(() => refuse(new Error("The service cannot be reached. The ranking carries on when it is back.")));
  }
}

addEventListener("click", async ({ target }) => {
  const action = target.closest("#ranking [data-do]")?.dataset.do;
  if (!action) return;
  const { id, request: again } = byId("ranking").dataset;
  try {
    await (action === "cancel" ? call(`/v1/rankings/${id}/cancel`, {}) : call("/v1/rankings", JSON.parse(again)));
    location.reload();
  } catch (problem) {
    refuse(problem);
  }
});

if (form) {
  form.addEventListener("change", showCost);
  form.addEventListener("submit", start);
  showCost();
}
follow();
