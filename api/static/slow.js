// Notices when a call to the service takes long.

const SLOW_MS = 4000;

/** Makes a function that waits for a call. `show` is told whether any such call is slow, whenever that may change. */
export function slowCallWatcher(show) {
  const slow = new Set();
  return async (call) => {
    const timer = setTimeout(() => show(slow.add(call).size > 0), SLOW_MS);
    try {
      return await call;
    } finally {
      clearTimeout(timer);
      if (slow.delete(call)) show(slow.size > 0);
    }
  };
}
