// The names that the pages show for choices and queues, and helpers that format text.

export const CHOICES = {
  pass: "Pass",
  fail: "Fail",
  not_applicable: "Not applicable",
  unsure: "Unsure",
  ungraded: "Ungraded",
};

export const QUEUES = {
  run: { name: "Run check", about: "Read a random sample of one run, until you know how far to trust the judge on the rest." },
  audit: { name: "Random audit", about: "Read replies from every run in random order, so that the judge can earn or keep a certificate on a rubric." },
  uncovered: { name: "Not covered", about: "Read the replies whose verdicts you cannot trust yet, the judge’s least sure first." },
  disagreements: { name: "Disagreements", about: "Look again where the raters disagree with the judge or with each other." },
};

export const title = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export const count = (n, one, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;

export const percent = (share) => `${Math.round(share * 100)}%`;

const LIST = new Intl.ListFormat("en-GB");
export const listed = (names) => LIST.format(names);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
