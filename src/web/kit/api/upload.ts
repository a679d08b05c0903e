import type { Transport } from './call.ts'

/** Sends a form as `fetch` would, but says what share of it has gone. The browser reads the file from disk as it goes. */
export function withProgress(onProgress: (share: number) => void, signal: AbortSignal): Transport {
  return (url, { method, headers, body }) =>
    new Promise((resolve, reject) => {
      const request = new XMLHttpRequest()
      request.open(method, url)
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
      request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total && loaded / total))
      request.addEventListener('loadend', () => {
        const { status, statusText, responseText } = request
        if (status === 0) reject(new Error('The upload was cut short'))
        else resolve(new Response(responseText || null, { status, statusText }))
      })
      signal.addEventListener('abort', () => request.abort())
      request.send(body)
    })
}

/** The body of a call to an endpoint that takes an upload. */
export function formOf(file: File): FormData {
  const form = new FormData()
  form.set('file', file)
  return form
}
