/** How handing a message to an outside service went. */
export type Handover =
  | { outcome: 'accepted'; reference?: string }
  /** The service is down, busy or wrongly set up. The same message may yet go. */
  | { outcome: 'deferred'; reason: string }
  /** The service will never take this message. */
  | { outcome: 'refused'; reason: string }
