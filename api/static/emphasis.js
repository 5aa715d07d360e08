// Sets the emphasis of the replies that a report page quotes, as the review page does.

import { EVIDENCE, emphasise, flag, words } from "./inline.js";

for (const quote of document.querySelectorAll("blockquote.story")) {
  const text = quote.textContent;
  if (!/[*_]/.test(text)) continue;
  const story = { text, flags: new Uint8Array(text.length) };
  let at = 0;
  for (const node of quote.childNodes) {
    const end = at + node.textContent.length;
    if (node.nodeName === "MARK") flag(story.flags, at, end, EVIDENCE);
    at = end;
  }
  // Asterisks do not pair across lines, or across a cut in an excerpt.
  for (const part of text.matchAll(/(?:(?! … ).)+/g)) emphasise(story, part.index, part.index + part[0].length);
  quote.replaceChildren(...words(story, 0, text.length));
}
