import { type ClientRequest, request } from 'node:http'
import { text } from 'node:stream/consumers'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { requestFor } from '#contracts/core/request.ts'
import type { Api, Refusal } from './api.ts'

export const END_OF_FORM = '\r\n--edge--\r\n'

interface OpenUpload {
  /** Takes the file's bytes, and then `END_OF_FORM`. */
  body: ClientRequest
  /** Its status is 0 if the connection ends first. */
  reply: Promise<Refusal>
}

/** Begins an upload that the caller sends by hand, at its own pace. */
export function beginUpload(
  { url, token }: Api,
  endpoint: Endpoint,
  input: object,
  headers: Record<string, number> = {},
): OpenUpload {
  const body = request(url + requestFor(endpoint, input).url, {
    method: endpoint.method,
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'multipart/form-data; boundary=edge',
      ...headers,
    },
  })
  const reply = new Promise<Refusal>((resolve) => {
    body.on('error', () => resolve({ status: 0 }))
    body.on('response', (response) => {
      resolve(
        text(response).then((json) => ({
          status: response.statusCode ?? 0,
          ...(JSON.parse(json) as object),
        })),
      )
    })
  })
  body.write('--edge\r\nContent-Disposition: form-data; name="file"; filename="large.bin"\r\n\r\n')
  return { body, reply }
}
