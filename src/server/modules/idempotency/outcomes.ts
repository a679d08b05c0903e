import type { Problem } from '#contracts/core/problems.ts'
import { Invalid, Refused } from '#platform/errors.ts'
import type { Secrets } from '#platform/secrets.ts'

export interface Outcome {
  output?: unknown
  refusal?: { status: number; message: string; problems?: Problem[] }
}

export function outcomeOfRefusal(error: Refused): Outcome {
  const { status, message } = error
  return { refusal: { status, message, ...(error instanceof Invalid && { problems: error.problems }) } }
}

export function sealOutcome(secrets: Secrets, outcome: Outcome): string {
  return secrets.seal(JSON.stringify(outcome))
}

/** Returns or throws, as the first call did. */
export function replayOutcome(secrets: Secrets, sealed: string): unknown {
  const { output, refusal } = JSON.parse(secrets.open(sealed)) as Outcome
  if (!refusal) return output
  throw refusal.problems ? new Invalid(refusal.problems) : new Refused(refusal.status, refusal.message)
}
