import { DrizzleQueryError } from 'drizzle-orm'
import { type DestinationStream, type Logger, pino } from 'pino'

export type Log = Logger

/** Query errors quote their parameters, and PostgreSQL's `detail` quotes the row. Neither is logged. */
function describeError(error: unknown): object {
  if (error instanceof DrizzleQueryError) return { ...describeError(error.cause), query: error.query }
  if (!(error instanceof Error)) return { message: String(error) }
  const code = 'code' in error ? error.code : undefined
  return { type: error.constructor.name, message: error.message, code, stack: error.stack }
}

/** Log an error as `log.error({ err }, 'What failed')`. */
export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination,
  )
}
