// Shows an item: the reply, the turn that it answers, and the rest of its context in sections that a key opens.

import { button, byId, el, fill, say } from "./dom.js";
import { saved } from "./saved.js";
import { typeset, typesetText } from "./typeset.js";
import { count, listed, title } from "./words.js";

const TURNS_AT_ONCE = 30;
const SHORT_CARD = 900; // characters; a longer one would push the reply off the page
const ROOM_FOR_REPLY = 280; // pixels, or about eight lines
const REPLY_HEADING = 50; // pixels
const SHOWN_APART = ["messages", "character", "examples", "secrets", "facts", "move"];

let parts = new Map();
let reply = null;
let placedAt = null; // where `scrollToReply` left the page

const closedParts = () => saved.get("closed-parts") ?? [];

/** Whether a rubric needs this part of the context, or mentions it. */
function matters(rubrics, need, word) {
  return rubrics.some((rubric) => rubric.needs.includes(need) || word?.test(`${rubric.question} ${rubric.fails}`));
}

/** `replies`, if given, is shown in place of the item's own reply. */
export function showScene({ item, rubrics }, replies) {
  const { messages, secrets, facts, character, background } = item;
  // An instruction may follow the turn that is being answered.
  const cut = Math.max(0, messages.findLastIndex((turn) => turn.role !== "system"));
  const known = listed([secrets.length && "secrets", facts.length && "facts"].filter(Boolean));
  const cardSize = character ? [character.description, ...character.examples].join("").length : 0;
  const cardMatters = matters(rubrics, "character") || matters(rubrics, "examples");
  const knownMatters =
    (secrets.length && matters(rubrics, "secrets", /\bsecret/i)) || (facts.length && matters(rubrics, "facts", /\bfacts?\b/i));
  const backgroundMatters = rubrics.some((rubric) =>
    rubric.needs.some((need) => !SHOWN_APART.includes(need)) || /\b(lore|promise|note|outline|topic|dead|right answer)/i.test(rubric.question));
  const all = [
    cardSize && part("C", "Card", () => card(item), cardMatters && cardSize <= SHORT_CARD),
    known && part("S", title(known), () => knowledge(item), knownMatters),
    background.length && part("B", "Background", () => backgroundView(item), backgroundMatters),
    cut && part("E", count(cut, "earlier turn"), () => earlier(item, cut), matters(rubrics, "messages")),
  ].filter(Boolean);
  parts = new Map(all.map((each) => [each.key, each]));

  const unfold = rubrics.some((rubric) => rubric.name === "well_formed");
  const set = el("div.prose", { lang: item.language }, typeset(item.pieces, { unfold }));
  if (!item.output.trim()) fill(set, el("p.nothing", { lang: "en" }, "The reply is empty."));
  const raw = el("pre.raw", { lang: item.language, dir: "auto", hidden: "" }, item.output);
  const toggle = button(".plain", toggleRaw, "As written", el("kbd", "W"));
  toggle.ariaPressed = "false";
  reply = { set, raw, toggle, node: replies ?? el("section.reply", el("header", el("h3", "The reply"), toggle), set, raw) };

  fill(byId("scene"),
    el("header", el("h2", { dir: "auto" }, [character?.name, item.user].filter(Boolean).join(" & ") || "A scene"),
      el("div.parts", all.map((each) => each.toggle))),
    all.map((each) => each.body),
    messages.slice(cut).map((each) => turn(each, item)),
    item.move && !messages.at(-1)?.pieces.map((piece) => piece.text).join("").includes(item.move) &&
      el("div.turn", el("h3", "The reader’s move"), el("div.prose", { lang: item.language }, typesetText(item.move))),
    reply.node,
    item.openings.length > 0 && el("div.inset", el("h3", "Next moves offered"),
      el("ul.known", item.openings.map((each) => el("li", { lang: item.language, dir: "auto" }, each)))));
}

/** The part of the window that neither the notices nor the answer buttons cover. */
function view() {
  const top = byId("notices").offsetHeight;
  return { top, height: innerHeight - top - byId("dock").offsetHeight };
}

/** One key passes a reply, so it must be in sight. The end of what it answers is left showing above it. */
export function scrollToReply() {
  const { top, height } = view();
  const offset = reply.node.getBoundingClientRect().top + scrollY - top;
  const room = height - Math.min(reply.node.offsetHeight, Math.max(0.4 * height, ROOM_FOR_REPLY));
  scrollTo(0, offset > room ? offset - Math.max(0, Math.min(room, 0.35 * height)) : 0);
  placedAt = scrollY;
}

/** Call when the view has changed size. It does nothing once the rater has scrolled. */
export const keepReplyInView = () => scrollY === placedAt && scrollToReply();

export function replyIsBelowView() {
  const { top, height } = view();
  return reply.node.getBoundingClientRect().top > top + height - REPLY_HEADING;
}

function part(key, name, build, open) {
  const body = el("section.part", { "aria-label": name, hidden: "" });
  const toggle = button(".plain", () => togglePart(key), name, el("kbd", key));
  const set = (shown) => {
    if (shown && !body.firstChild) fill(body, build());
    body.hidden = !shown;
    toggle.ariaExpanded = String(shown);
  };
  set(Boolean(open) && !closedParts().includes(key));
  return { key, body, toggle, set };
}

/** Opens a part, or brings it back into view; closes it if it is in view already. A closed part stays closed. */
export function togglePart(key) {
  if (!parts.has(key)) return say("This scene has none.");
  const { body, set } = parts.get(key);
  const open = body.hidden || body.getBoundingClientRect().bottom < 0;
  set(open);
  saved.set("closed-parts", closedParts().filter((each) => each !== key).concat(open ? [] : key));
  if (!open) return scrollToReply();
  placedAt = null;
  // Earlier turns are read backwards from where they end.
  if (key === "E" && body.offsetHeight > innerHeight / 2) body.nextElementSibling.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
}

export function toggleRaw() {
  reply.set.hidden = reply.raw.hidden;
  reply.raw.hidden = !reply.set.hidden;
  reply.toggle.ariaPressed = String(reply.set.hidden);
}

function card(item) {
  const { description, examples } = item.character;
  return el("div.inset",
    description && [el("h3", "Card"), el("div.prose", { lang: item.language }, typesetText(description))],
    examples.length > 0 && el("h3", "Example lines"),
    examples.map((example) => el("blockquote.prose", { lang: item.language }, typesetText(example))));
}

function knowledge(item) {
  const entry = (text, ...more) => el("li", el("span", { lang: item.language, dir: "auto" }, text), ...more);
  const who = ({ known_by, hidden_from }) =>
    [known_by.length && `Known to ${listed(known_by)}`, hidden_from.length && `Hidden from ${listed(hidden_from)}`]
      .filter(Boolean).join(" · ");
  return el("div.inset",
    item.secrets.length > 0 && [
      el("h3", item.secrets.length === 1 ? "Secret" : "Secrets"),
      el("ul.known", item.secrets.map((secret) => entry(secret.fact, el("small", who(secret))))),
    ],
    item.facts.length > 0 && [el("h3", "Established facts"), el("ul.known", item.facts.map((fact) => entry(fact)))]);
}

function backgroundView(item) {
  return el("div.inset", item.background.map(({ title, text, withheld }) => {
    const prose = el("div.prose", { lang: item.language }, typesetText(text));
    // The rest of a lorebook would push the reply off the page.
    return withheld && text.length > SHORT_CARD ? el("details", el("summary", title), prose) : [el("h3", title), prose];
  }));
}

function turn({ role, speaker, pieces }, item) {
  const text = el("div.prose", { lang: item.language }, typeset(pieces));
  if (role === "system") return el("details.turn", el("summary", "System prompt"), text);
  return el("div.turn", el("h3", { dir: "auto" }, speaker), text);
}

/** The latest turns before `end`. A long chat is rendered only as far back as someone reads. */
function earlier(item, end) {
  const start = Math.max(0, end - TURNS_AT_ONCE);
  const more = start > 0 && button(".plain.more", () => {
    const anchor = more.nextElementSibling;
    const top = anchor.getBoundingClientRect().top;
    more.replaceWith(...earlier(item, start));
    scrollBy(0, anchor.getBoundingClientRect().top - top);
    byId("page").focus({ preventScroll: true });
  }, `Further back (${count(start, "more turn")})`);
  return [more, ...item.messages.slice(start, end).map((each) => turn(each, item))].filter(Boolean);
}
