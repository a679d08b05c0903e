import * as z from 'zod'
import { endpoint, noInput } from './core/endpoint.ts'

export const systemApi = {
  status: endpoint({
    method: 'GET',
    path: '/system/status',
    summary: 'Say whether this installation has been set up, is a demo, and can send mail and texts',
    access: 'public',
    input: noInput,
    output: z.object({ needsSetup: z.boolean(), demo: z.boolean(), mail: z.boolean(), sms: z.boolean() }),
  }),
  about: endpoint({
    method: 'GET',
    path: '/system/about',
    summary: 'Read the version of Lintel and the kind of database',
    access: 'session',
    input: noInput,
    output: z.object({ version: z.string(), database: z.enum(['embedded', 'server']) }),
  }),
}
