// Fetches the next readings ahead of time, so that the rater never waits. A reading is one item to label.

import * as api from "./api.js";
import * as outbox from "./outbox.js";

const AHEAD = 2;

export class Prefetcher {
  #settings;
  #current;
  #ahead = [];
  #fetching = Promise.resolve();

  /** `current` is the ticket that is on the page already, if there is one. */
  constructor(settings, current = null) {
    this.#settings = settings;
    this.#current = current;
    if (current) this.#topUp();
  }

  /** The next reading. Its ticket is null at the end of the queue. */
  async take() {
    const reading = this.#ahead.shift() ?? (await this.#inTurn(async () => this.#ahead.shift() ?? this.#fetchNow()));
    this.#current = reading.ticket;
    if (reading.ticket) this.#topUp();
    return reading;
  }

  /** The tickets of the reading on the page, and of those that are fetched. */
  get held() {
    return [this.#current, ...this.#ahead.map((reading) => reading.ticket)];
  }

  drop(tickets) {
    this.#ahead = this.#ahead.filter((reading) => !tickets.includes(reading.ticket));
  }

  #fetch() {
    return api.next(this.#settings, [...new Set([...outbox.tickets(this.#settings.rater), ...this.held])]);
  }

  /** Whether a run check needs another reply can depend on the answers that are still on their way. */
  async #fetchNow() {
    const reading = await this.#fetch();
    if (reading.ticket || this.#settings.queue !== "run") return reading;
    await outbox.send();
    return this.#fetch();
  }

  /** Runs one request at a time, since two at once would get the same ticket. */
  #inTurn(job) {
    const result = this.#fetching.then(job);
    this.#fetching = result.catch(() => {}); // `take` asks again, and reports the failure
    return result;
  }

  #topUp() {
    this.#inTurn(async () => {
      if (this.#ahead.length >= AHEAD) return;
      const reading = await this.#fetch();
      if (!reading.ticket) return;
      this.#ahead.push(reading);
      this.#topUp();
    });
  }
}
