// The blind A/B page: one key picks a reply, and brings the next pair.

import { isOwner } from "./account.js";
import { call } from "./api.js";
import { button, byId, el, fill, say } from "./dom.js";
import { keyOf } from "./keys.js";
import { saved } from "./saved.js";
import { scrollToReply, showScene } from "./scene.js";
import { typeset } from "./typeset.js";
import { count, sentence } from "./words.js";

const READING_MS = 700; // nobody reads a pair this fast, so an earlier key is the last pick's, pressed twice
const ENOUGH = 30; // picks, after which the result is worth a look
const KEYS = { a: "first", ArrowLeft: "first", b: "second", ArrowRight: "second", t: "tie", z: "undo" };
const PICKED = { first: "Picked A.", second: "Picked B.", tie: "A tie." };

const link = new URLSearchParams(location.search);
const settings = saved.get("settings") ?? {};
const id = link.get("id") ?? "";
const rater = link.get("rater")?.trim() || "me";
const resultAddress = `/ranking?${new URLSearchParams({ id, rater })}`;
const send = (route, body) => call(`/v1/rankings/${encodeURIComponent(id)}/${route}?${new URLSearchParams({ rater })}`, body);

let pair = null;
let busy = false;
let ready = false;
let readyTimer = 0;
let lastAction = null;
let sawSecond = false;

function setReady(value) {
  clearTimeout(readyTimer);
  ready = value;
  byId("answers").ariaDisabled = String(!value);
}

function notify(tone, words, ...more) {
  fill(byId("notices"), words && el(`div.notice.${tone}`, el("p", words), more));
}

const resultLink = () => isOwner && el("a", { href: resultAddress }, "See the result");

function show(next) {
  const newlySettled = next.settled && !pair?.settled;
  pair = next;
  const { ticket, scene, replies, picks, left } = next;
  byId("scene").hidden = byId("answers").hidden = !ticket;
  byId("empty").hidden = Boolean(ticket);
  byId("dock").hidden = false;
  byId("undo").hidden = !next.last;
  fill(byId("question"), next.question);
  fill(byId("picked"), count(picks, "pick"), left < ENOUGH && `, ${left} left`);
  if (ticket && newlySettled) notify("good", "Your picks have settled which is the best. You can stop here.", resultLink());
  else if (ticket && picks === ENOUGH) notify("wait", `That is ${ENOUGH} picks, which is enough for a first result.`, resultLink());
  else if (!(ticket && next.settled)) notify();
  if (ticket) {
    const reply = (name, pieces) => el("section.reply", { "aria-label": name }, el("header", el("h3", name)), el("div.prose", { lang: scene.language }, typeset(pieces)));
    showScene({ item: scene, rubrics: [] }, el("div.pair", reply("Reply A", replies[0]), reply("Reply B", replies[1])));
    scrollToReply();
    sawSecond = false;
    noteSecond();
  } else {
    fill(byId("empty"), el("h2", "No pairs are left."), el("p", "You have picked every pair in this ranking."), el("div.ways", resultLink()));
  }
  readyTimer = setTimeout(setReady, READING_MS, true);
}

const secondReply = () => document.querySelector(".pair > :last-child .prose");

/** On a phone the second reply is below the first, and may not have been on the screen yet. */
function noteSecond() {
  sawSecond ||= secondReply()?.getBoundingClientRect().top < byId("dock").getBoundingClientRect().top - 20;
}

async function load(request, then) {
  busy = true;
  setReady(false);
  try {
    const next = await request();
    if (byId("notices").querySelector(".bad")) notify();
    show(next);
    then?.();
  } catch (problem) {
    if (problem.status === 409) await load(() => send("next"));
    notify("bad", sentence(problem.message), problem.retryable && button("", () => busy || load(request, then), "Try again"));
    if (problem.status !== 409) setReady(true);
  } finally {
    busy = false;
  }
}

function act(action) {
  // A slip can be undone at once, but a second Z must not undo a pick that nobody looked at.
  if (busy || !pair || !(ready || (action === "undo" && lastAction !== "undo"))) return;
  const { ticket, last } = pair;
  if (action === "undo" ? !last : !ticket) return;
  lastAction = action;
  if (action === "undo") return load(() => send("undo", { ticket: last }), () => say("Undone."));
  if (sawSecond) return load(() => send("picks", { ticket, pick: action }), () => say(PICKED[action]));
  secondReply().parentElement.scrollIntoView();
  sawSecond = true;
  setReady(false);
  readyTimer = setTimeout(setReady, READING_MS, true);
  say("Here is reply B. Pick once you have read it.");
}

addEventListener("scroll", noteSecond, { passive: true });
addEventListener("resize", noteSecond);

addEventListener("keydown", (event) => {
  if (!event.key || event.ctrlKey || event.metaKey || event.altKey || settings.keys === false) return;
  if (event.repeat && event.target.matches("button")) event.preventDefault(); // a held Enter would click again
  const action = KEYS[keyOf(event)];
  if (action && !event.repeat) act(action);
});

addEventListener("click", (event) => {
  const action = event.target.closest("[data-do]")?.dataset.do;
  if (!action) return;
  if (event.detail) byId("page").focus({ preventScroll: true }); // or the space bar would press it again
  act(action);
});

byId("result").href = resultAddress;
byId("result").hidden = !isOwner;
load(() => send("next"));
