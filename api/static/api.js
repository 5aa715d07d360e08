// The service's review routes.

const TIMEOUT_MS = 60_000;

export class Problem extends Error {
  constructor(detail, status = 0) {
    super(detail);
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get retryable() {
    return this.status < 400 || this.status >= 500 || [401, 408, 429].includes(this.status);
  }
}

/** `options` are those of `fetch`. */
export async function call(path, body, options) {
  const posting = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response;
  try {
    response = await fetch(path, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS), ...posting, ...options });
  } catch {
    throw new Problem("The service cannot be reached.");
  }
  const answer = await response.json().catch(() => null);
  if (response.status === 401) location.assign("/login");
  if (response.ok && answer) return answer;
  throw new Problem(answer?.detail ?? `The service’s answer (${response.status}) could not be read.`, response.status);
}

function query(fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  return new URLSearchParams(pairs.filter(([, value]) => value));
}

export function next({ rater, queue, rubrics, run, judge }, after) {
  const fields = { rater, queue, rubric: rubrics, run: queue !== "audit" && run, judge, repeats: true, after };
  return call(`/v1/review/next?${query(fields)}`);
}

export const check = ({ rater, run }) => call(`/v1/review/check?${query({ rater, run })}`);
export const progress = ({ rater, judge, queue }) => call(`/v1/review/progress?${query({ rater, judge, queue })}`);
export const stillOpen = ({ rater }, ticket) => call(`/v1/review/open?${query({ rater, ticket })}`);
export const exportsRead = (rater, read, unread) => call(`/v1/review/exports?${query({ rater })}`, { read, unread });
export const label = (labels) => call("/v1/labels", { labels });
export const undo = (ticket) => call(`/v1/review/${encodeURIComponent(ticket)}/undo`, {});
export const reveal = (ticket) => call(`/v1/review/${encodeURIComponent(ticket)}/reveal`, {});
export const draft = (rubric) => call("/v1/rubrics", rubric);
