// The answer sheet for one item, saved in the browser until every rubric on it is answered.

import { drafts } from "./saved.js";

export class Sheet {
  /** `undone` is what the rater answered before, if they have come back to this reading. */
  constructor(reading, undone = null) {
    this.reading = reading;
    this.standing = reading.blind ? null : undone; // only a blind answer can be withdrawn
    this.names = reading.rubrics.map((rubric) => rubric.name);
    const draft = drafts.get(reading.ticket);
    // In the order given, for undo. Maps, because a rubric may be called `constructor`.
    this.answers = new Map(draft?.answers.filter(([name]) => this.names.includes(name)));
    this.notes = new Map(draft?.notes ?? undone?.notes);
    this.active = this.names.includes(draft?.active) ? draft.active : (this.#unanswered() ?? this.names[0]);
  }

  get rubric() {
    return this.reading.rubrics[this.names.indexOf(this.active)];
  }

  get begun() {
    return this.answers.size + this.notes.size > 0;
  }

  get complete() {
    return this.answers.size === this.names.length;
  }

  answer(choice) {
    this.answers.delete(this.active);
    this.answers.set(this.active, choice);
    this.select(this.#unanswered() ?? this.active);
  }

  passTheRest() {
    for (const name of this.names) if (!this.answers.has(name)) this.answers.set(name, "pass");
  }

  /** Marks a rubric as failed, or clears its mark. */
  toggle(name) {
    const failed = this.answers.get(name) === "fail";
    this.answers.delete(name);
    if (!failed) this.answers.set(name, "fail");
    this.select(name);
  }

  takeBack() {
    const name = [...this.answers.keys()].at(-1);
    this.answers.delete(name);
    this.select(name);
  }

  note(text) {
    this.notes.set(this.active, text);
    this.#save();
  }

  select(name) {
    this.active = name;
    this.#save();
  }

  step(by) {
    this.select(this.names.at((this.names.indexOf(this.active) + by) % this.names.length));
  }

  labels(kind) {
    return this.names.map((rubric) => {
      const choice = this.answers.get(rubric);
      const note = this.notes.get(rubric)?.trim().toWellFormed();
      const given = choice === "pass" || choice === "fail" ? { passed: choice === "pass" } : { answer: choice };
      return { ticket: this.reading.ticket, rubric, kind, ...given, ...(note && { note }) };
    });
  }

  /** What undo and reveal need, once it has been sent. */
  record(rater) {
    const { ticket, item: { pieces, language } } = this.reading;
    return { ticket, rater, pieces, language, answers: [...this.answers], notes: [...this.notes] };
  }

  discard() {
    drafts.remove(this.reading.ticket);
  }

  #unanswered() {
    const from = this.names.indexOf(this.active) + 1;
    return [...this.names.slice(from), ...this.names].find((name) => !this.answers.has(name));
  }

  #save() {
    drafts.set(this.reading.ticket, { answers: [...this.answers], notes: [...this.notes], active: this.active });
  }
}
