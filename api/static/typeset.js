// Renders a reply as a story: paragraphs, lists and scene breaks. Reasoning and "furniture" (text that is not
// story, such as a status block) are folded away.

import { el } from "./dom.js";
import { EVIDENCE, MARKUP, SPEECH, curlQuotes, emphasise, flag, words } from "./inline.js";

const FOLDS = { furniture: "Aside", reasoning: "Reasoning" };
const LONE_TAG = /^(?:<\/?[a-z][^<>]*>){1,4}$/i;
const BREAK = /^\s*(?:[-=_*─━═] ?){3,}\s*$/;
const HEADING = /^#{1,6} (?=.*$)/;
const LIST_ITEM = /^\s*(?:[-*•]|(\d{1,3})[.)]) +(?=\S)/;

/** `evidence` is counted in code points. `unfold` opens the folds. */
export function typeset(pieces, { evidence = [], unfold = false } = {}) {
  const raw = pieces.map((piece) => piece.text).join("");
  const flags = new Uint8Array(raw.length);
  const folds = findFolds(pieces, raw, flags);
  markEvidence(raw, flags, evidence);
  const story = { text: curlQuotes(raw, flags), flags };
  const blocks = [];
  let at = 0;
  for (const fold of folds) {
    // A block that was never closed runs on over the story, so it is left open.
    const most = fold.end - fold.start > 0.8 * raw.length;
    const quoted = flags.subarray(fold.start, fold.end).some((style) => style & EVIDENCE);
    blocks.push(prose(story, at, fold.start), folded({ text: raw, flags }, fold, unfold || most || quoted));
    at = fold.end;
  }
  return [...blocks, prose(story, at, raw.length)].flat();
}

export const typesetText = (text) => typeset([{ kind: "narration", text }]);

function findFolds(pieces, raw, flags) {
  const folds = [];
  let end = 0;
  for (const { kind, text } of pieces) {
    const start = end;
    end += text.length;
    if (kind === "speech") flag(flags, start, end, SPEECH);
    if (!Object.hasOwn(FOLDS, kind)) continue;
    const last = folds.at(-1);
    if (kind === "furniture" && (BREAK.test(text) || HEADING.test(text))) continue;
    if (last?.kind === kind && !raw.slice(last.end, start).trim()) last.end = end;
    else if (kind === "furniture" && LONE_TAG.test(text)) flag(flags, start, end, MARKUP);
    else folds.push({ kind, start, end });
  }
  return folds;
}

function markEvidence(raw, flags, evidence) {
  if (!evidence.length) return;
  const units = [0];
  for (const character of raw) units.push(units.at(-1) + character.length);
  for (const { start, end } of evidence) flag(flags, units[start] ?? raw.length, units[end] ?? raw.length, EVIDENCE);
}

function folded(source, { kind, start, end }, open) {
  const gist = source.text.slice(start, Math.min(end, start + 600)).replace(/<[^<>]*>|[*`#]+/g, " ").trim();
  return el("details.fold", { open: open && "" },
    el("summary", el("b", { lang: "en" }, FOLDS[kind]), el("span", gist.slice(0, 160))),
    el("pre", words(source, start, end, EVIDENCE)));
}

function prose(story, start, end) {
  const blocks = [];
  let paragraph = null;
  let list = null;
  const set = (from, to) => (emphasise(story, from, to), words(story, from, to));
  const close = () => {
    if (paragraph) blocks.push(el("p", { dir: "auto" }, set(paragraph.from, paragraph.to)));
    paragraph = null;
  };
  let from = start;
  for (const line of story.text.slice(start, end).split("\n")) {
    const to = from + line.trimEnd().length;
    const item = LIST_ITEM.exec(line);
    const heading = HEADING.exec(line.trimEnd());
    if (!line.trim()) {
      close();
    } else if (BREAK.test(line) || heading) {
      close();
      list = null;
      blocks.push(heading ? el("p.heading", { dir: "auto" }, set(from + heading[0].length, to)) : el("hr"));
    } else if (item && !isAction(line)) {
      close();
      const tag = item[1] ? "ol" : "ul";
      if (list?.localName !== tag) blocks.push((list = el(tag, { dir: "auto" })));
      list.append(el("li", { value: item[1] }, set(from + item[0].length, to)));
    } else {
      list = null;
      paragraph = { from: paragraph?.from ?? to - line.trim().length, to };
    }
    from += line.length + 1;
  }
  close();
  return blocks;
}

/** `* she nods *` is an action, not a list item. */
const isAction = (line) => /^\s*\* [^*]*\*\s*$/.test(line);
