import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'
import { DEADLOCK, databaseErrorOf, FOREIGN_KEY_VIOLATION, UNIQUE_VIOLATION } from '../database/violations.ts'
import { InAnotherClient, Invalid, Refused, TooMany } from '../errors.ts'

/** Each was checked for beforehand, so reaching the database means that someone else got there first. */
const RACES = new Set([UNIQUE_VIOLATION, FOREIGN_KEY_VIOLATION, DEADLOCK])

/** Not a read with no session, which every visit to the sign-in page makes. */
function logIfSuspect({ status, message }: Refused, request: FastifyRequest): void {
  const { method, routeOptions, ip, actor, headers } = request
  const isFailedProof = status === 401 && (method !== 'GET' || headers.authorization !== undefined)
  if (!isFailedProof && status !== 403 && status !== 429) return
  const who = { address: ip, userId: actor?.userId, clientId: actor?.clientId }
  request.log.info(
    { status, method, route: routeOptions.url, ...who, reason: message },
    'A request was refused',
  )
}

export function replyToError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  if (error instanceof Refused) logIfSuspect(error, request)
  if (error instanceof Invalid) return reply.code(422).send({ errors: error.problems })
  if (error instanceof InAnotherClient)
    return reply.code(451).send({ error: error.message, clientId: error.clientId })
  if (error instanceof TooMany && error.waitMs) reply.header('retry-after', Math.ceil(error.waitMs / 1000))
  if (error instanceof Refused) return reply.code(error.status).send({ error: error.message })

  if (RACES.has(databaseErrorOf(error)?.code ?? '')) {
    request.log.warn({ err: error }, 'A write clashed with another')
    return reply
      .code(409)
      .send({ error: 'Someone else changed this at the same moment. Nothing was saved; try again' })
  }
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return reply.code(413).send({ error: 'The request is larger than the limit of 1 MB' })
  }
  if (error.statusCode && error.statusCode < 500) {
    return reply
      .code(error.statusCode)
      .send({ error: error.statusCode === 400 ? 'Cannot parse data' : error.message })
  }
  request.log.error({ err: error }, 'A request failed')
  return reply
    .code(500)
    .send({ error: `Something went wrong on our side. The log has it under ${request.id}` })
}
