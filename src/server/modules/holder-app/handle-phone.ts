import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { isBlocked } from '#domain/access/rules.ts'
import { findPhone, HOLDER, type Phone } from '#modules/phones/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, unauthenticated } from '#platform/errors.ts'
import { type ForDevice, type Handler, handleDevice, type PublicContext } from '#platform/http/handler.ts'
import type { Platform } from '#platform/platform.ts'

/** An entry's author outlasts an erasure, so the holder is named only by the entry's person. */

export interface PhoneContext extends PublicContext {
  phone: Phone
  /** Sees the phone's whole client, so a handler must itself keep to what is the holder's. Audited as theirs. */
  transaction<T>(this: void, run: (work: ClientWork) => Promise<T>): Promise<T>
}

/**
 * Handles an endpoint whose access is `device`. Its rate limit is for each phone. A blocked phone may be in a thief's
 * hands, so it is refused unless the handler asks for it.
 */
export function handlePhone<E extends ForDevice>(
  endpoint: E,
  run: (context: PhoneContext, input: ParsedInputOf<E>) => Promise<OutputOf<E>>,
  { evenIfBlocked = false } = {},
): Handler {
  async function identify(platform: Platform, secret: string): Promise<Phone> {
    const phone = await findPhone(platform, secret)
    if (!phone) throw unauthenticated('This phone’s key has been revoked, or moved to another phone')
    if (isBlocked(phone.status) && !evenIfBlocked) throw forbidden('This phone has been blocked')
    return phone
  }
  return handleDevice(endpoint, identify, (context, phone, input) => {
    const transaction: PhoneContext['transaction'] = (inside) =>
      context.platform.transactions.confined({ clientId: phone.clientId, siteIds: null }, HOLDER, inside)
    return run({ ...context, phone, transaction }, input)
  })
}
