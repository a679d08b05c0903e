import type { Problem } from '#contracts/core/problems.ts'

/** A refusal that the caller can act on. Its message is safe to show. */
export class Refused extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

export class Invalid extends Refused {
  readonly problems: Problem[]

  constructor(problems: Problem[]) {
    super(422, problems.map(({ property, message }) => `${property}: ${message}`).join('; '))
    this.problems = problems
  }
}

/** The record is in a client that the user may switch to. */
export class InAnotherClient extends Refused {
  readonly clientId: string

  constructor({ clientId, name }: { clientId: string; name: string }) {
    super(451, `This belongs to ${name}, which is not the client that you are browsing`)
    this.clientId = clientId
  }
}

export class TooMany extends Refused {
  /** How long the caller must wait, where that is known. */
  readonly waitMs: number | undefined

  constructor(message: string, waitMs?: number) {
    super(429, message)
    this.waitMs = waitMs
  }
}

/** A reason that the program cannot start or go on. It is printed as it stands, without a stack. */
export class OperatorError extends Error {}

export const invalid = (property: string, message: string): Invalid => new Invalid([{ property, message }])
export const unauthenticated = (message = 'Please sign in'): Refused => new Refused(401, message)
export const forbidden = (message: string): Refused => new Refused(403, message)
export const conflict = (message: string): Refused => new Refused(409, message)
export const tooLarge = (message: string): Refused => new Refused(413, message)
export const tooMany = (message: string, waitMs?: number): Refused => new TooMany(message, waitMs)

export function notFound(noun: string): Refused {
  return new Refused(404, `${noun.charAt(0).toUpperCase()}${noun.slice(1)} not found`)
}

/** For the one row that a query was sure to return. */
export function only<Row>(rows: readonly Row[]): Row {
  const [row] = rows
  if (row === undefined) throw new Error('Expected the query to return a row')
  return row
}
