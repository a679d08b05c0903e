import * as z from 'zod'
import { download, endpoint, noOutput } from './core/endpoint.ts'
import { id } from './core/fields.ts'

// Apart from the rest of a client's contract, so that the shell can show a logo without loading it.

const logo = { path: '/client/{clientId}/logo', input: z.object({ clientId: id }) }

export const clientLogoApi = {
  get: endpoint({
    ...logo,
    method: 'GET',
    summary: 'Fetch the logo of any client that the user can reach',
    access: 'session',
    output: download,
  }),
  set: endpoint({
    ...logo,
    method: 'PUT',
    summary: 'Replace the logo of a client that the user may edit, with a JPEG, PNG, WebP or BMP',
    access: 'user',
    upload: { maxMegabytes: 10 },
    output: noOutput,
  }),
  remove: endpoint({
    ...logo,
    method: 'DELETE',
    summary: 'Remove the logo of a client that the user may edit',
    access: 'user',
    output: noOutput,
  }),
}
