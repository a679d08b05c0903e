import './app/no-eval.ts'
import './app/chunk-errors.ts'
import '@fontsource-variable/inter/wght.css'
import '@mantine/core/styles.layer.css'
import '@mantine/dates/styles.layer.css'
import '@mantine/notifications/styles.layer.css'
import './app/theme/global.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { ApiError } from '#kit/api/api-error.ts'
import { App } from './app/app.tsx'

/** A refusal has a page of its own, and is no fault of ours. */
function onCaughtError(error: unknown): void {
  if (!(error instanceof ApiError && error.status >= 400 && error.status < 500)) console.error(error)
}

const root = document.getElementById('root')
if (root) {
  createRoot(root, { onCaughtError }).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
}
