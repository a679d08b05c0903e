import { Download } from 'react-bootstrap-icons'
import { type Endpoint, type InputOf } from '#contracts/core/endpoint.ts'
import { saveFile } from '../api/call.ts'
import type { Action } from './action.ts'
import { notifyFailure } from './notify.ts'

/** For a file too large for `saveFile` to hold. The browser writes it to disk as it comes, and shows its progress. */
export function downloadAction(url: string): Action {
  const run = (): void => Object.assign(document.createElement('a'), { href: url, download: '' }).click()
  return { label: 'Download', icon: Download, run }
}

/** Saves a file that the server makes, or says why it could not. */
export function download<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E>,
  failure = 'Download failed',
): void {
  saveFile(endpoint, input).catch((error: unknown) => notifyFailure(failure, error))
}
