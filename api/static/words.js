// The names that the pages show for choices and queues, and helpers that format text.

export const CHOICES = {
  pass: "Pass",
  fail: "Fail",
  not_applicable: "Not applicable",
  unsure: "Unsure",
  ungraded: "Ungraded",
};

export const QUEUES = {
  run: { name: "Run check", about: "A blind random sample of one run, until it is known what the rest holds." },
  audit: { name: "Random audit", about: "Every run, blind and in random order, to earn or keep a rubric’s certificate." },
  uncovered: { name: "Not covered", about: "What no certificate or finished check covers, the judge’s least sure verdicts first." },
  disagreements: { name: "Disagreements", about: "Items that were not agreed on, for a second look." },
};

export const title = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export const count = (n, one, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;

export const percent = (share) => `${Math.round(share * 100)}%`;

const LIST = new Intl.ListFormat("en-GB");
export const listed = (names) => LIST.format(names);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
