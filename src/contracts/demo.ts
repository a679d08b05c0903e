import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'

export const DEMO_USERNAMES = ['owner', 'office', 'installer', 'staff', 'other-owner'] as const
export type DemoUsername = (typeof DEMO_USERNAMES)[number]

/** These exist only when the server runs with --demo. */
export const demoApi = {
  signIn: endpoint({
    method: 'POST',
    path: '/demo/sign-in',
    summary: "Sign in as one of the demo's accounts, without its password",
    access: 'public',
    input: z.object({ username: z.enum(DEMO_USERNAMES) }),
    output: z.object({ token: z.string().optional() }),
    rateLimit: 120,
  }),
}
