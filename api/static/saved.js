// What the browser remembers. Where storage is off or full, it lasts until the page is closed.

function store(area, prefix) {
  const spare = new Map();
  return {
    get(key) {
      try {
        return spare.get(key) ?? JSON.parse(window[area].getItem(prefix + key));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        window[area].setItem(prefix + key, JSON.stringify(value));
        spare.delete(key);
      } catch {
        spare.set(key, value);
      }
    },
    remove(key) {
      spare.delete(key);
      try {
        window[area].removeItem(prefix + key);
      } catch {
        // It was only ever in `spare`.
      }
    },
    all() {
      const keys = new Set(spare.keys());
      try {
        for (const key of Object.keys(window[area])) if (key.startsWith(prefix)) keys.add(key.slice(prefix.length));
      } catch {
        // Likewise.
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
