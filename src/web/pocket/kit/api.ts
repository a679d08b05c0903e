import type { Endpoint, InputOf, Method, OutputOf } from '#contracts/core/endpoint.ts'
import type { Problem } from '#contracts/core/problems.ts'

/** Longer than the server waits for a door, so that its own answer comes first. */
const PATIENCE_MS = 15_000
const NO_CONNECTION = 'There is no connection. Check your signal and try again'

/** A refusal, or with status 0 no reply at all. Its message can be shown. */
export class CallFailed extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

/** The link or the key itself was refused, which no second try will change. */
export const isFinal = ({ status }: CallFailed): boolean => status === 401 || status === 403

export function asFailure(error: unknown): CallFailed {
  return error instanceof CallFailed ? error : new CallFailed(500, 'Something went wrong. Please try again')
}

/**
 * A typed call: `caller<typeof unlockMyDoor>('POST', '/holder/door/{doorId}/unlock')`. The method and path are
 * repeated because the contract itself would bring its schemas into the bundle. A GET takes no query.
 */
export function caller<E extends Endpoint>(
  method: Method,
  path: string,
): (input?: InputOf<E>) => Promise<OutputOf<E>> {
  return async (input) => {
    const fields: Record<string, unknown> = input ?? {}
    const url = path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(fields[name])))
    const hasBody = method !== 'GET' && method !== 'DELETE'
    const response = await fetch(`/api${url}`, {
      method,
      headers: { 'x-application': 'website', ...(hasBody && { 'content-type': 'application/json' }) },
      body: hasBody ? JSON.stringify(fields) : undefined,
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => {
      throw new CallFailed(0, NO_CONNECTION)
    })
    if (!response.ok) throw await refusalOf(response)
    return (response.status === 204 ? undefined : await response.json()) as OutputOf<E>
  }
}

async function refusalOf(response: Response): Promise<CallFailed> {
  const { error, errors } = (await response.json().catch(() => ({}))) as {
    error?: string
    errors?: Problem[]
  }
  const message = error ?? errors?.[0]?.message ?? 'Lintel is not answering. Try again in a moment'
  return new CallFailed(response.status, message)
}
