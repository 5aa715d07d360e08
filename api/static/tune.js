// The retuning page: starts and follows jobs, and moves between a rubric's versions.

import { ask, pause } from "./connection.js";
import { byId, el, fill } from "./dom.js";
import { fillFrom } from "./live.js";
import { editorFor } from "./tune-editor.js";
import { estimateView, resultView, spending, versionView, versionsView } from "./tune-views.js";
import { sentence } from "./words.js";

const POLL_MS = 600;

const asked = new URLSearchParams(location.search);
const name = asked.get("name") ?? "";
const rubric = `/v1/rubrics/${encodeURIComponent(name)}`;
const form = byId("options");
const fields = form.elements;
const editor = editorFor(name);
const state = { writers: [], listed: null, job: null, ready: false, turns: {} };

const forJudge = (more) => new URLSearchParams({ judge: fields.judge.value, ...more });
const underWay = (job) => ["queued", "running"].includes(job?.status);
const showError = (place, error) => fill(byId(place), error && sentence(error.message));

/** Wraps an event handler, and shows any error in `place`. */
const reporting = (work, place = "trouble") => async (event) => {
  if (event?.type === "submit") event.preventDefault();
  showError(place);
  try {
    await work(event);
  } catch (error) {
    showError(place, error);
  }
};

/** The response, or null if a newer request for `what` has been made since. */
async function latest(what, request) {
  const turn = (state.turns[what] = Symbol());
  const answer = await request;
  return state.turns[what] === turn ? answer : null;
}

function options() {
  const parts = [...fields.parts].filter((box) => box.checked).map((box) => box.value);
  const cap = (input) => (byId("caps").hidden || input.value === "" ? null : input.valueAsNumber);
  const reflector = parts.includes("wording") ? fields.reflector.value : null;
  return { judge: fields.judge.value, reflector, parts, max_calls: cap(fields.max_calls), budget: cap(fields.budget) };
}

function offerParts() {
  const chat = state.writers.includes(fields.judge.value);
  const possible = { wording: state.writers.length > 0, examples: chat, strictness: true, combiner: true };
  for (const box of fields.parts) {
    box.disabled = !possible[box.value];
    box.checked = box.value === "strictness" || (chat && box.value === "wording");
  }
  if (chat) fields.reflector.value = fields.judge.value;
}

function enable() {
  byId("start").disabled = !state.ready || underWay(state.job);
  byId("try").disabled = underWay(state.job);
  fields.judge.disabled = underWay(state.job);
}

async function estimate() {
  const { parts } = options();
  fields.reflector.disabled = !parts.includes("wording");
  byId("caps").hidden = !parts.includes("wording") && !state.writers.includes(fields.judge.value);
  state.ready = false;
  enable();
  const request = parts.length ? ask(`${rubric}/tune?dry_run=true`, { ...options(), max_calls: null }) : Promise.reject(new Error("Choose something to tune"));
  const found = await latest("estimate", request.catch((error) => ({ error })));
  if (!found) return;
  fill(byId("estimate"), found.error ? el("p.note", sentence(found.error.message)) : estimateView(found));
  state.ready = !found.error && !found.needed;
  enable();
}

/** A handler that changes the active version. */
const change = (path) => reporting(async ({ currentTarget: button }) => {
  button.disabled = true;
  await ask(`${rubric}/${path}?${forJudge()}`, {}).catch((problem) => {
    button.disabled = false;
    throw problem;
  });
  fill(byId("result"));
  await refresh();
  byId("version").focus();
});

async function showVersion(number) {
  const version = await latest("version", ask(`${rubric}/versions/${number}?${forJudge({ for_a_person: true })}`));
  if (!version) return;
  const show = (other) => reporting(() => showVersion(other).then(() => byId("version").focus()))();
  fill(byId("versions"), versionsView(state.listed, number, { show, rollBack: change("roll-back") }));
  fill(byId("version"), versionView(version, { activate: change(`versions/${number}/activate`), download: () => download(version) }));
  editor.show(version);
}

function download({ yaml, number }) {
  const href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  el("a", { href, download: `${name}-${number}.yaml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function refresh(number) {
  const listed = await latest("versions", ask(`${rubric}/versions?${forJudge()}`));
  if (!listed) return;
  state.listed = listed;
  await Promise.all([showVersion(number ?? listed.versions.find((each) => each.active).number), estimate(), fillFrom(byId("outdated"), `${rubric}/outdated?${forJudge()}`)]);
}

function showProgress(job) {
  const counted = job.total > 1 ? `: ${job.done} of ${job.total}` : "";
  const step = job.step ? job.step + counted : job.status === "queued" ? "Waiting its turn" : "Starting";
  if (byId("step").textContent !== step) fill(byId("step"), step);
  if (counted) byId("progress").value = job.done / job.total;
  else byId("progress").removeAttribute("value");
  fill(byId("spent"), [job.message, spending(job)].filter(Boolean).join(" "));
}

/** `edit` is the text that the job tries, if this page started it. */
async function follow(job, edit) {
  state.job = job;
  enable();
  fill(byId("result"));
  byId("running").hidden = byId("cancel").disabled = false;
  byId("running").scrollIntoView({ block: "nearest" });
  while (underWay(state.job)) {
    showProgress(state.job);
    await pause(POLL_MS);
    // The job outlives a restart of the service, so the page waits for it too.
    state.job = await ask(`/v1/jobs/${job.id}`).catch((error) => ({ ...state.job, message: error.message, ...(error.retryable || { status: "stopped" }) }));
  }
  byId("running").hidden = true;
  if (edit && state.job.result) editor.kept(edit);
  fill(byId("result"), resultView(state.job, { undo: change("roll-back") }));
  await refresh(state.job.result?.candidate);
}

async function load() {
  const [{ judges, reflectors }, { jobs }] = await Promise.all([ask("/v1/judges"), ask(`${rubric}/versions`)]);
  const running = jobs.findLast(underWay);
  const judge = [running?.options.judge, asked.get("judge"), jobs[0]?.options.judge].find((each) => judges.includes(each));
  const choices = (names) => names.map((each) => el("option", { value: each }, each));
  state.writers = reflectors;
  fill(fields.judge, choices(judges)).value = judge ?? judges[0];
  fill(fields.reflector, reflectors.length ? choices(reflectors) : el("option", "Nobody: this needs a chat judge"));
  offerParts();
  byId("everything").hidden = false;
  await refresh();
  if (running) await follow(running);
  else if (jobs[0]?.status === "stopped") fill(byId("result"), resultView(jobs[0]));
}

/** Its button stays off from the click on, so that a double click starts one job. */
async function start(path, body) {
  state.job = { status: "queued" };
  enable();
  const job = await ask(`${rubric}/${path}`, body).finally(() => {
    state.job = null;
    enable();
  });
  await reporting(() => follow(job, body.yaml))();
}

form.addEventListener("change", reporting(({ target }) => {
  if (target.type === "number") return null;
  if (target !== fields.judge) return estimate();
  offerParts();
  fill(byId("result"));
  return refresh();
}));
form.addEventListener("submit", reporting(() => start("tune", options())));
byId("edit").addEventListener("submit", reporting(() => start("try", { yaml: editor.text(), judge: fields.judge.value }), "misfit"));
byId("cancel").addEventListener("click", reporting(async () => {
  await ask(`/v1/jobs/${state.job.id}/cancel`, {});
  byId("cancel").disabled = true;
}));
reporting(load)();
