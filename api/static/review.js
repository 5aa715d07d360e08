// The review page: shows a reading, takes its answers, and moves on.

import * as answered from "./answered.js";
import * as api from "./api.js";
import * as check from "./check.js";
import { byId, fill, say } from "./dom.js";
import { openDraft } from "./draft.js";
import { showEmpty, showFailure, showGrading } from "./empty.js";
import { askAboutExports } from "./exports.js";
import { NUMBERED, listen } from "./keys.js";
import { hint, patiently } from "./notices.js";
import { loadSettings, openOptions, saveSettings, switchTheme } from "./options.js";
import * as outbox from "./outbox.js";
import { Prefetcher } from "./prefetch.js";
import * as progress from "./progress.js";
import { showLastAnswers, showQuestions } from "./questions.js";
import { showDisagreement, showRevealed } from "./reveal.js";
import { unsent } from "./saved.js";
import { keepReplyInView, replyIsBelowView, scrollToReply, showScene, togglePart, toggleRaw } from "./scene.js";
import { Sheet } from "./sheet.js";
import { CHOICES } from "./words.js";

const POLL_MS = 3000;
const REFRESH_MS = 15_000;
const SETTLE_MS = 700; // nobody reads a reply this fast, so an earlier key was meant for the one before

let settings;
let prefetcher;
let sheet = null; // null while no reading can be answered
let settling = null; // the animation that dims the answer buttons when one reply takes another's place
let waitForGrading = true;
let finished = false;
let busy = false;
let timer;

function choose(chosen) {
  answered.keepOnlyBy(chosen.rater);
  if (!answered.last()) progress.unfreezeForecast();
  settings = chosen;
  saveSettings(settings);
  document.body.classList.toggle("no-keys", !settings.keys);
  progress.useSettings(settings);
  check.useSettings(settings);
  prefetcher = new Prefetcher(settings);
  waitForGrading = true;
  advance();
}

/** Shows the next reading, or else why there is none. */
async function advance(preface = "") {
  const asked = prefetcher;
  clearTimeout(timer);
  sheet = null;
  byId("scene").ariaBusy = "true";
  showLastAnswers(sheet, answered.last());
  const grading = waitForGrading && (await patiently(check.refresh())) && check.isGrading();
  if (asked !== prefetcher) return;
  if (grading) return showState(() => showGrading(readNow), preface, true);

  const reading = await patiently(asked.take()).catch((problem) => problem);
  if (asked !== prefetcher) return;
  if (reading instanceof Error) {
    return showState(() => showFailure(reading, restart), preface, reading.retryable || outbox.tickets(settings.rater).length);
  }
  if (reading.ticket && !mustAskAboutExports(reading)) return present(reading, preface);
  if (reading.ticket) return showState(() => askAboutExports(reading.exports, settings.rater, restart), preface, false);

  await patiently(check.refresh());
  if (asked !== prefetcher) return;
  waitForGrading = true;
  showState(() => showEmpty(settings, choose), preface, true);
  finished = true;
}

const restart = () => choose(settings);

function readNow() {
  prefetcher = new Prefetcher(settings);
  waitForGrading = false;
  advance();
}

const mustAskAboutExports = ({ exports }) => exports.length > 0 && settings.kind === "human";

function showState(draw, preface, poll) {
  const wasReading = !byId("scene").hidden;
  finished = false;
  byId("scene").hidden = true;
  byId("empty").hidden = false;
  draw();
  showDisagreement(null);
  showSheet();
  if (wasReading) say(`${preface} ${byId("empty").firstChild.textContent.replace(/\w$/, "$&.")}`);
  if (poll) timer = setTimeout(advance, POLL_MS);
}

function present(reading, preface, undone = null) {
  if (!byId("empty").hidden) refresh();
  if (!byId("scene").hidden && !undone) settling = byId("answers").animate({ opacity: [0.45, 0.45, 1] }, SETTLE_MS);
  clearTimeout(timer);
  finished = waitForGrading = false;
  sheet = new Sheet(reading, undone);
  showScene(reading);
  byId("scene").hidden = false;
  byId("scene").ariaBusy = "false";
  byId("empty").hidden = true;
  showDisagreement(null);
  showSheet();
  scrollToReply();
  // Someone who tabbed to a button keeps their place.
  if (!document.activeElement.matches(".answers button")) byId("page").focus({ preventScroll: true });
  say(`${preface} ${undone ? "" : "New reply."} ${reading.blind ? "" : "Not blind."} ${reading.rubrics.map((each) => each.question).join(" ")}`);
  if (reading.queue === "disagreements") fetchDisagreement();
  if (reading.queue === "uncovered") dropStale();
}

async function fetchDisagreement() {
  const shown = sheet;
  const revealed = await api.reveal(shown.reading.ticket).catch(() => null); // `R` asks again, and reports the failure
  if (sheet === shown) showDisagreement(revealed, settings.rater);
}

/** Since its readings were fetched, another tab may have answered them, or a table may have been exported. */
async function dropStale() {
  if (!sheet || busy) return;
  const [shown, { held }] = [sheet, prefetcher];
  const { ticket, queue } = shown.reading;
  const unsaved = (each) => outbox.tickets(settings.rater).includes(each);
  const found = unsaved(ticket) ? null : await api.stillOpen(settings, held).catch(() => null);
  if (sheet !== shown || busy) return;
  if (found && mustAskAboutExports(found)) return restart();
  const stale = held.filter((each) => unsaved(each) || (found && !found.tickets.includes(each)));
  prefetcher.drop(stale);
  const mayBeCovered = queue === "uncovered" && found;
  if (!stale.includes(ticket) || shown.standing || (mayBeCovered && shown.begun)) return;
  shown.discard();
  hint("Here is the next reply.", `The last one was answered in another tab${mayBeCovered ? ", or no longer needs reading" : ""}.`);
  refresh();
  advance();
}

function showSheet() {
  const lost = byId("rubrics").contains(document.activeElement);
  showQuestions(sheet, mark);
  showLastAnswers(sheet, answered.last());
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
  if (settling && settling.playState !== "finished") return say("That was too soon to be meant for this reply.");
  if (replyIsBelowView()) {
    hint("Here is the reply.", "It was out of sight, so nothing was answered.");
    return scrollToReply();
  }
  change(() => (choice === "pass" ? sheet.passTheRest() : sheet.answer(choice)), `${CHOICES[choice]}.`);
  if (!sheet.complete) return;
  progress.freezeForecast();
  outbox.add(sheet.reading.ticket, settings.rater, sheet.labels(settings.kind));
  moveOn(sheet.record(settings.rater), `${CHOICES[choice]}.`);
  if (settings.reveal) revealLast();
}

function moveOn(record, preface) {
  sheet.discard();
  answered.add(record);
  hint();
  advance(preface);
}

/** Runs `job` on a sheet's record, once its answers are saved. Keys are ignored meanwhile. */
async function withSaved(record, failure, job) {
  if (!record) return say("You have not answered anything yet.");
  busy = true;
  hint();
  try {
    await outbox.send();
    if (outbox.holds(record.ticket)) throw new api.Problem("Your answer has to be saved first.");
    await patiently(job(record));
  } catch (problem) {
    if (!(problem instanceof api.Problem)) throw problem;
    hint(failure, problem.message);
  } finally {
    busy = false;
  }
}

function undo() {
  const fromReveal = byId("revealed").open;
  byId("revealed").close();
  if (fromReveal && byId("change").hidden) return;
  if (sheet?.answers.size && !fromReveal) return change(() => sheet.takeBack(), "Taken back.");
  withSaved(answered.last(), "It could not be undone.", async (record) => {
    const reading = await api.undo(record.ticket);
    answered.removeLast();
    progress.discardLatest();
    check.refresh();
    prefetcher = new Prefetcher(settings, reading.ticket);
    present(reading, "Undone.", record);
  });
}

function revealLast() {
  withSaved(answered.last(), "The verdict could not be shown.", async (record) => {
    showRevealed(await api.reveal(record.ticket), record, { undoable: true });
    progress.unfreezeForecast();
    check.refresh();
  });
}

function revealDisagreement() {
  withSaved(sheet.record(settings.rater), "The verdict could not be shown.", async (record) => {
    showRevealed(await api.reveal(record.ticket), record, { undoable: false });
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
  keep: () => moveOn(sheet.standing, "Kept."),
  raw: toggleRaw,
  faults: () => byId("not-faults")?.toggleAttribute("open"),
  note() {
    byId("noting").hidden = false;
    byId("note").focus();
  },
};

const AT_ANY_TIME = {
  undo,
  reveal: () => (sheet?.reading.queue === "disagreements" ? revealDisagreement() : revealLast()),
  theme: switchTheme,
  options: () => openOptions(settings, progress.current(), choose),
  help: () => byId("help").showModal(),
  close: () => document.querySelector("dialog[open]").close(),
  dismiss: () => (hint(), fill(byId("news"))),
  keep_note() {
    byId("page").focus({ preventScroll: true });
    byId("noting").hidden = !byId("note").value;
  },
};

listen((action) => busy || (AT_ANY_TIME[action] ?? (sheet && WITH_A_READING[action]))?.(), () => settings.keys);
byId("note").addEventListener("input", (event) => sheet?.note(event.target.value));
outbox.events.addEventListener("sent", refresh);
for (const source of [progress, check]) source.events.addEventListener("change", () => finished && showEmpty(settings, choose));
for (const name of ["focus", "visibilitychange"]) addEventListener(name, dropStale);
addEventListener("storage", (event) => unsent.owns(event.key) && dropStale());
setInterval(() => document.hidden || (refresh(), dropStale()), REFRESH_MS);
for (const id of ["notices", "dock"]) new ResizeObserver(keepReplyInView).observe(byId(id));

choose(loadSettings());
outbox.retry();
