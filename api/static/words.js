// The names that the pages show for choices and queues, and helpers that format text.

export const CHOICES = {
  pass: "Pass",
  fail: "Fail",
  not_applicable: "Not applicable",
  unsure: "Unsure",
  ungraded: "Ungraded",
};

export const QUEUES = {
  audit: { name: "Random audit", about: "Blind and in random order. This is what earns and keeps a certificate." },
  uncovered: { name: "Not covered", about: "What no certificate covers, the judge’s least sure verdicts first." },
  disagreements: { name: "Disagreements", about: "Items that were not agreed on, for a second look." },
};

export const title = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const percent = (share) => `${Math.round(share * 100)}%`;

const LIST = new Intl.ListFormat("en-GB");
export const listed = (names) => LIST.format(names);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
