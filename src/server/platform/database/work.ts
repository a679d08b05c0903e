import type { NodePgDatabase } from 'drizzle-orm/node-postgres'
import type * as z from 'zod'
import type { Feed } from '#contracts/core/hub.ts'
import type { RelationshipKind, ResidentAccess } from '#contracts/reach.ts'
import type { Job } from '../jobs/job.ts'
import type { Signal } from '../live/signals.ts'
import type { Secrets } from '../secrets.ts'
import type { AuditValues } from './tables.ts'

export type Db = NodePgDatabase

/** Whom audit entries name. */
export interface Author {
  userId: string | null
  displayName: string
}

export const SYSTEM: Author = { userId: null, displayName: 'Lintel' }

/** The rows that a confined transaction can reach. */
export interface Scope {
  clientId: string
  /** Null for every site. */
  siteIds: readonly string[] | null
  guest?: Guest | undefined
}

/** One client at work in another's, through a relationship. The records that it makes for itself are marked. */
export interface Guest {
  relationshipId: string
  kind: RelationshipKind
  residents: ResidentAccess
}

export function isLimited({ siteIds, guest }: Scope): boolean {
  return siteIds !== null || guest?.kind === 'contractor'
}

export interface AuditNote {
  entity: string
  action: string
  recordId: string | null
  label: string
  siteId?: string | null | undefined
  personId?: string | null | undefined
  before?: AuditValues
  after?: AuditValues
}

/** Who hears of a change: users limited to some sites hear only of those, and of what has no site. */
export interface Audience {
  siteId?: string | null
  /** Only this user. */
  userId?: string
}

/** One transaction. Everything asked of it commits with it, or not at all. */
export interface Work {
  db: Db
  /** When the transaction began, by the injected clock. */
  now: string
  secrets: Secrets
  enqueue<Payload extends object>(
    job: Job<Payload>,
    payload: Payload,
    options?: { startAfter?: string },
  ): void
  /** Tells every server instance, this one included. */
  signal<Payload>(signal: Signal<Payload>, payload: Payload): void
}

/** A transaction that row-level security confines to one client, and perhaps to some of its sites. */
export interface ClientWork extends Work, Scope {
  audit(note: AuditNote): void
  /** Writes the entries so far, which are otherwise held in memory until the commit. */
  flushAudit(): Promise<void>
  publish<Payload extends z.ZodType>(
    feed: Feed<Payload>,
    payload: z.output<Payload>,
    audience?: Audience,
  ): void
  /** Lifts every limit but the client: for uniqueness and in-use checks, which name nothing hidden. */
  wholeClient<T>(run: (work: ClientWork) => Promise<T>): Promise<T>
}

/** A transaction that sees every client. */
export interface OpenWork extends Work {
  /** Goes on within one client, in the same transaction. */
  withinClient<T>(clientId: string, author: Author, run: (work: ClientWork) => Promise<T>): Promise<T>
}

/** Every reason there is to look across clients. Adding one is a security decision. */
export type Crossing =
  | 'start-up'
  | 'set-up'
  | 'sign-in'
  | 'session'
  /** With a secret from a link, or from the command line. */
  | 'account-recovery'
  | 'help-ticket'
  | 'rate-limit'
  /** Whose a guest's link, or a phone's secret, is. */
  | 'invitation'
  | 'phone'
  /** Which board a screen's secret or pairing code is for. */
  | 'screen'
  | 'registration'
  /** Whether a username, an e-mail address, a client's name, a domain or a prefix is taken. */
  | 'uniqueness'
  /** The clients that a user may reach, and their relationships with the user's own. */
  | 'related-clients'
  | 'staff'
  /** Which order a message from the card processor is about. */
  | 'payment'
  /** A part's picture, which is one of the provider's files. */
  | 'catalogue'
  /** The provider's documents and software, some of which installers may read. */
  | 'downloads'
  | 'announcements'
  | 'messages'
  | 'agent-link'
  | 'scheduled-job'
  /** Counts for the metrics and the health page. */
  | 'monitoring'
  /** Whose an API key is. */
  | 'api-key'
  /** Whether a caller has sent this request before. */
  | 'idempotency'
  | 'webhooks'
  /** Only the owner of the tables can seal, erase or purge history. */
  | 'history'
  /** Making a restored database safe to serve. */
  | 'recovery'
  | 'demo'
  | 'test'
