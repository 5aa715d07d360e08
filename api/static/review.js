// The review page: shows a reading, takes its answers, and moves on.

import * as api from "./api.js";
import * as check from "./check.js";
import { byId, fill, say } from "./dom.js";
import { openDraft } from "./draft.js";
import { showEmpty, showFailure } from "./empty.js";
import { askAboutExports } from "./exports.js";
import { NUMBERED, listen } from "./keys.js";
import { loadSettings, openOptions, saveSettings, switchTheme } from "./options.js";
import * as outbox from "./outbox.js";
import { Prefetcher } from "./prefetch.js";
import * as progress from "./progress.js";
import { showLastAnswers, showQuestions } from "./questions.js";
import { showRevealed } from "./reveal.js";
import { thisTab } from "./saved.js";
import { scrollToReply, showScene, togglePart, toggleRaw } from "./scene.js";
import { Sheet } from "./sheet.js";
import { CHOICES } from "./words.js";

const POLL_MS = 5000;
const REFRESH_MS = 30_000;

let settings;
let prefetcher;
let sheet = null; // null while no reading can be answered
let last = thisTab.get("last"); // the item just labelled, for undo and reveal
let finished = false;
let busy = false;
let timer;
let errorNotice;

function setLast(value) {
  last = value;
  thisTab.set("last", value);
}

function choose(chosen) {
  if (last && last.rater !== chosen.rater) setLast(null);
  if (!last) progress.unfreezeForecast();
  settings = chosen;
  saveSettings(settings);
  document.body.classList.toggle("no-keys", !settings.keys);
  progress.useSettings(settings);
  check.useSettings(settings);
  prefetcher = new Prefetcher(settings);
  advance();
}

async function advance(preface = "") {
  const asked = prefetcher;
  clearTimeout(timer);
  sheet = null;
  byId("scene").ariaBusy = "true";
  showLastAnswers(sheet, last);
  const reading = await asked.take().catch((problem) => problem);
  if (asked !== prefetcher) return;
  if (reading.ticket && !mustAskAboutExports(reading)) return present(reading, preface);

  if (!(reading instanceof Error)) await check.refresh();
  if (asked !== prefetcher) return;
  const wasReading = !byId("scene").hidden;
  finished = !(reading.ticket || reading instanceof Error);
  if (reading.ticket) askAboutExports(reading.exports, settings.rater, () => choose(settings));
  else if (finished) showFinished();
  else showFailure(reading, () => advance());
  byId("scene").hidden = byId("not-blind").hidden = true;
  byId("empty").hidden = false;
  showSheet();
  if (wasReading) say(`${preface} ${byId("empty").firstChild.textContent.replace(/\w$/, "$&.")}`);
  if (reading.ticket) return;
  if (finished || reading.retryable || outbox.tickets(settings.rater).length) timer = setTimeout(advance, POLL_MS);
}

const showFinished = () => finished && showEmpty(settings, progress.current(), check.current(), choose);

const mustAskAboutExports = (reading) => reading.exports.length > 0 && settings.kind === "human";

/** A table may have been exported while this page was in the background, after its readings were fetched. */
async function lookForExports() {
  const reading = sheet && (await api.next(settings, outbox.tickets(settings.rater)).catch(() => null));
  if (reading && mustAskAboutExports(reading)) choose(settings);
}

function present(reading, preface, undone = false) {
  if (!byId("empty").hidden) refresh();
  clearTimeout(timer);
  finished = false;
  sheet = new Sheet(reading);
  showScene(reading);
  fill(byId("not-blind"), undone
    ? "This is no longer blind. A change can now count only against the judge, never for it."
    : "You may know the judge’s verdict on this reply, so your answer can count only against the judge, never for it.");
  byId("not-blind").hidden = reading.blind;
  byId("scene").hidden = false;
  byId("scene").ariaBusy = "false";
  byId("empty").hidden = true;
  showSheet();
  scrollToReply();
  // Someone who tabbed to a button keeps their place.
  if (!document.activeElement.matches(".answers button")) byId("page").focus({ preventScroll: true });
  say(`${preface} ${undone ? "" : "New item."} ${reading.blind ? "" : "Not blind."} ${reading.rubrics.map((each) => each.question).join(" ")}`);
}

function showSheet() {
  const lost = byId("rubrics").contains(document.activeElement);
  showQuestions(sheet, mark);
  showLastAnswers(sheet, last);
  progress.showFirst(sheet?.names ?? []);
  if (lost) (byId("rubrics").querySelector("[aria-current=true]") ?? byId("page")).focus({ preventScroll: true });
}

function change(edit, preface = "") {
  if (!sheet) return;
  edit();
  showSheet();
  say(`${preface} ${sheet.rubric.question}`);
}

function mark(name) {
  if (name) change(() => sheet.toggle(name), sheet.answers.get(name) === "fail" ? "Cleared." : "Fail.");
}

function refresh() {
  progress.refresh();
  check.refresh();
}

function answer(choice) {
  change(() => (choice === "pass" ? sheet.passTheRest() : sheet.answer(choice)), `${CHOICES[choice]}.`);
  if (!sheet.complete) return;
  const { ticket, item } = sheet.reading;
  const { rater, kind } = settings;
  progress.freezeForecast();
  outbox.add(ticket, rater, sheet.labels(kind));
  sheet.discard();
  setLast({ ticket, rater, answers: [...sheet.answers], notes: [...sheet.notes], pieces: item.pieces, language: item.language });
  advance(`${CHOICES[choice]}.`);
  if (settings.reveal) reveal();
}

/** Runs `job` once the last item's answers are saved. Keys are ignored meanwhile. */
async function withLast(failure, job) {
  if (!last) return say("Nothing has been labelled yet.");
  busy = true;
  errorNotice?.remove();
  try {
    await outbox.send();
    if (outbox.holds(last.ticket)) throw new api.Problem("Your answer has to be saved first.");
    await job();
  } catch (problem) {
    if (!(problem instanceof api.Problem)) throw problem;
    errorNotice = progress.notify("wait", failure, problem.message);
  } finally {
    busy = false;
  }
}

function undo() {
  const fromReveal = byId("revealed").open;
  byId("revealed").close();
  if (sheet?.answers.size && !fromReveal) return change(() => sheet.takeBack(), "Taken back.");
  withLast("It could not be undone.", async () => {
    const reading = await api.undo(last.ticket);
    const { notes } = last;
    setLast(null);
    progress.discardLatest();
    check.refresh();
    prefetcher = new Prefetcher(settings, reading.ticket);
    present(reading, "Undone.", true);
    for (const [name, text] of notes) sheet.note(text, name);
    showSheet();
  });
}

function reveal() {
  withLast("The verdict could not be shown.", async () => {
    showRevealed(await api.reveal(last.ticket), last);
    progress.unfreezeForecast();
    check.refresh();
  });
}

const WITH_A_READING = {
  ...Object.fromEntries(["pass", "fail", "not_applicable", "unsure"].map((choice) => [choice, () => answer(choice)])),
  ...Object.fromEntries(Array.from({ length: NUMBERED }, (_, at) => [`mark${at + 1}`, () => mark(sheet.names[at])])),
  down: () => change(() => sheet.step(1)),
  up: () => change(() => sheet.step(-1)),
  card: () => togglePart("C"),
  secrets: () => togglePart("S"),
  background: () => togglePart("B"),
  draft: () => openDraft(sheet.reading.ticket, settings.kind, byId("note").value),
  earlier: () => togglePart("E"),
  raw: toggleRaw,
  faults: () => byId("not-faults")?.toggleAttribute("open"),
  note() {
    byId("noting").hidden = false;
    byId("note").focus();
  },
};

const AT_ANY_TIME = {
  undo,
  reveal,
  theme: switchTheme,
  options: () => openOptions(settings, progress.current(), choose),
  help: () => byId("help").showModal(),
  close: () => document.querySelector("dialog[open]").close(),
  dismiss: () => fill(byId("news")),
  keep_note() {
    byId("page").focus({ preventScroll: true });
    byId("noting").hidden = !byId("note").value;
  },
};

listen((action) => busy || (AT_ANY_TIME[action] ?? (sheet && WITH_A_READING[action]))?.(), () => settings.keys);
byId("note").addEventListener("input", (event) => sheet?.note(event.target.value));
outbox.events.addEventListener("sent", refresh);
for (const source of [progress, check]) source.events.addEventListener("change", showFinished);
addEventListener("focus", lookForExports);
setInterval(() => document.hidden || refresh(), REFRESH_MS);

choose(loadSettings());
outbox.retry();
