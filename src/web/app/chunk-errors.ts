// The router answers the browser's own message by reloading, which with the server out of reach
// would swap the app for the browser's error page. Renamed, the failure is shown like any other.
addEventListener('vite:preloadError', ({ payload }) => {
  payload.message = payload.message.includes('CSS') ? 'Loading CSS chunk failed' : 'Loading chunk failed'
})
