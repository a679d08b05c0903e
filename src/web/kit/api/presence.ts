const AWAY_AFTER_MS = 60_000

let lastInputAt = Date.now()

for (const type of ['pointerdown', 'keydown', 'wheel']) {
  addEventListener(
    type,
    () => {
      lastInputAt = Date.now()
    },
    { capture: true, passive: true },
  )
}

/** A page that updates itself on an empty desk must not keep the session alive. */
export function isUserAway(): boolean {
  return Date.now() - lastInputAt > AWAY_AFTER_MS
}
