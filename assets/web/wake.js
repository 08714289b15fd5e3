// Keeps the screen lit while one is at a table, where the browser can: only over https.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

/** A lock is lost whenever the page is hidden, and a low battery may refuse one. */
function renew() {
  lock?.then((held) => held?.release());
  const asked = wanted && !document.hidden ? navigator.wakeLock?.request("screen") : undefined;
  lock = asked?.catch(() => undefined);
}

document.addEventListener("visibilitychange", renew);
