// Values saved in the browser's storage. Where that is off or full, they are kept in memory instead.

function store(area, prefix) {
  const inMemory = new Map();
  return {
    get(key) {
      try {
        return inMemory.get(key) ?? JSON.parse(window[area].getItem(prefix + key));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        window[area].setItem(prefix + key, JSON.stringify(value));
        inMemory.delete(key);
      } catch {
        inMemory.set(key, value);
      }
    },
    remove(key) {
      inMemory.delete(key);
      try {
        window[area].removeItem(prefix + key);
      } catch {
        // It was only ever in `inMemory`.
      }
    },
    /** Whether this is one of its keys, as a `storage` event names them. */
    owns: (fullKey) => Boolean(fullKey?.startsWith(prefix)),
    all() {
      const keys = new Set(inMemory.keys());
      try {
        for (const key of Object.keys(window[area])) if (key.startsWith(prefix)) keys.add(key.slice(prefix.length));
      } catch {
        // Storage is off.
      }
      return [...keys].map((key) => this.get(key)).filter(Boolean);
    },
  };
}

export const saved = store("localStorage", "secondreader.");
export const thisTab = store("sessionStorage", "secondreader.");
// One key for each ticket, so that two tabs never write over each other.
export const unsent = store("localStorage", "secondreader-unsent.");
export const drafts = store("localStorage", "secondreader-draft.");
