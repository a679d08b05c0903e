// Says so when a page of the installer's app cannot be fetched. It keeps nothing, as an old state of a door would mislead.

/** One bar of signal can leave a request neither answered nor failed. */
const PATIENCE_MS = 15_000
/** A phone can say that it is online before a request gets through, or never say that it was not. */
const CHECK_MS = 3000

const NO_SIGNAL = `<!doctype html>
<html lang="en-GB">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="theme-color" content="#0c2231" />
  <title>No signal | Lintel</title>
  <style>
    body { margin: 0; color: #fff; background: #0c2231; font: 17px/1.5 system-ui, sans-serif }
    main { display: flex; flex-direction: column; box-sizing: border-box; min-height: 100dvh; max-width: 440px; margin: auto; padding: 20dvh 24px 24px }
    h1, p { margin: 0 0 12px }
    button { margin-top: auto; padding: 16px; color: #fff; background: #0076a0; font: inherit; font-weight: 600; border: 0; border-radius: 8px }
  </style>
  <main>
    <h1>No signal</h1>
    <p>Lintel cannot be reached from here. Move to where there is a signal, and try again.</p>
    <p>Doors go on working as before, and keep their events.</p>
    <button onclick="location.reload()">Try again</button>
  </main>
  <script>
    const check = () => fetch('/healthz').then(({ ok }) => ok && location.reload(), () => {})
    addEventListener('online', check)
    setInterval(check, ${CHECK_MS})
  </script>
</html>`

async function fetchPage(request) {
  const tooLong = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))
  const response = await Promise.race([fetch(request).catch(() => {}), tooLong])
  return response ?? new Response(NO_SIGNAL, { headers: { 'content-type': 'text/html; charset=utf-8' } })
}

self.addEventListener('install', () => self.skipWaiting())

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.respondWith(fetchPage(event.request))
})
