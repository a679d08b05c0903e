import type { Problem } from '#contracts/core/problems.ts'

/** A call that failed. A status of 0 means that no reply came. */
export class ApiError extends Error {
  readonly status: number
  readonly problems: Problem[]
  /** With a 451, the client that would show the record. */
  clientId: string | undefined

  constructor(status: number, message: string, problems: Problem[] = []) {
    super(message)
    this.status = status
    this.problems = problems
  }
}

function parseBody(text: string): { error?: unknown; errors?: Problem[]; clientId?: string } | undefined {
  try {
    const body: unknown = JSON.parse(text)
    return typeof body === 'object' && body !== null ? body : undefined
  } catch {
    return undefined
  }
}

export async function errorFrom(response: Response): Promise<ApiError> {
  const { status, statusText } = response
  const text = await response.text().catch(() => '')
  const body = parseBody(text)
  if (status === 422 && body?.errors) return new ApiError(status, 'The input is not valid', body.errors)
  if (typeof body?.error === 'string')
    return Object.assign(new ApiError(status, body.error), { clientId: body.clientId })
  const showsBody = status === 400 || status === 500
  return new ApiError(status, (showsBody && text) || statusText || 'The request failed')
}

/** What to show for anything that was thrown, a line for each cause. */
export function errorLines(error: unknown): string[] {
  if (error instanceof ApiError && error.problems.length > 0) {
    // An upload's refusal already says that it is about the file.
    return error.problems.map(({ property, message }) =>
      property === 'file' ? message : `${property}: ${message}`,
    )
  }
  if (!(error instanceof Error)) return ['Error type not recognised']
  return [error.message || 'The error is not available']
}
