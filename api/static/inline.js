// Renders the text of a paragraph. Styles are flags on each UTF-16 unit, because emphasis, speech and
// the judge's evidence overlap freely.

import { el } from "./dom.js";

export const SPEECH = 1;
export const MARKUP = 2;
export const EVIDENCE = 4;
const EM = 8;
const STRONG = 16;
const HIDDEN = 32;

const WRAPPERS = [[MARKUP, "code"], [EM, "em"], [STRONG, "strong"], [SPEECH, "span.speech"]];
const WORD = /[\p{L}\p{N}]/u;

export function flag(flags, start, end, style) {
  for (let at = start; at < Math.min(end, flags.length); at++) flags[at] |= style;
}

/** Pairs asterisks and underscores. An unpaired one stays visible, since it may be the fault. */
export function emphasise({ text, flags }, start, end) {
  const open = { "*": [], _: [] };
  for (const run of text.slice(start, end).matchAll(/\*+|_+/g)) {
    let at = start + run.index;
    let size = run[0].length;
    const before = at > start ? text[at - 1] : " ";
    const after = at + size < end ? text[at + size] : " ";
    const starred = run[0][0] === "*";
    if (size > 3 || flags[at] & MARKUP || (/\d/.test(before) && /\d/.test(after))) continue;
    const stack = open[run[0][0]];
    const opens = /\S/.test(after) && (starred || !WORD.test(before));
    const nests = opens && WORD.test(after) && /["“‘(—]/.test(before);
    const closes = /\S/.test(before) && !nests && (starred || !WORD.test(after));
    while (closes && size && stack.length) {
      const opener = stack.at(-1);
      const used = Math.min(2, size, opener.size);
      opener.size -= used;
      const from = opener.at + opener.size;
      flag(flags, from, at, used === 2 ? STRONG : EM);
      flag(flags, from, from + used, HIDDEN);
      flag(flags, at, at + used, HIDDEN);
      at += used;
      size -= used;
      if (!opener.size) stack.pop();
    }
    if (size && opens && stack.length < 8) stack.push({ at, size });
  }
}

/** Replaces straight quotation marks by curly ones, one for one so that offsets stay valid. */
export function curlQuotes(text, flags) {
  return text.replace(/["']/g, (mark, at) => {
    if (flags[at] & MARKUP) return mark;
    const before = text.slice(Math.max(0, at - 4), at).replace(/[*_]+$/, "").at(-1) ?? " ";
    const after = text[at + 1] ?? " ";
    const opening = /[\s([>]/.test(before) || (/[—–"“]/.test(before) && WORD.test(after));
    if (mark === '"') return opening ? "“" : "”";
    return opening && !/^(?:\d|(?:em|tis|twas|til|cause|bout)\b)/i.test(text.slice(at + 1, at + 8)) ? "‘" : "’";
  });
}

/** The nodes for a stretch of text, in the styles that `mask` lets through. */
export function words({ text, flags }, start, end, mask = 255) {
  const nodes = [];
  let mark = null;
  for (let from = start, to; from < end; from = to) {
    const style = flags[from] & mask;
    for (to = from + 1; to < end && (flags[to] & mask) === style; ) to++;
    if (style & HIDDEN) continue;
    let node = text.slice(from, to);
    for (const [bit, selector] of WRAPPERS) if (style & bit) node = el(selector, node);
    if (style & EVIDENCE) {
      if (!mark) nodes.push((mark = el("mark")));
      mark.append(node);
    } else {
      mark = null;
      nodes.push(node);
    }
  }
  return nodes;
}
