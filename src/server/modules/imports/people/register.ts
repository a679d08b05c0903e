import type { CustomValues } from '#domain/custom-values.ts'
import type { fob } from '#schema/credentials.ts'
import type { person } from '#schema/people.ts'
import { nameKey } from './names.ts'
import { nameOf, type PERSON_DETAILS } from './row-draft.ts'

export type PersonRow = Pick<
  typeof person.$inferSelect,
  'personId' | 'siteId' | 'version' | 'customValues' | PersonField
>
export type FobRow = Pick<
  typeof fob.$inferSelect,
  | 'fobId'
  | 'siteId'
  | 'version'
  | 'personId'
  | 'keycode'
  | 'reference'
  | 'status'
  | 'pinDigest'
  | 'validFrom'
  | 'validTo'
  | 'customValues'
>

export type PersonField = (typeof PERSON_DETAILS)[number] | 'validFrom' | 'validTo'
export type GivenField = PersonField | `custom:${string}`
export type PersonValues = Partial<Record<PersonField, string | null>> & {
  firstName: string
  surname: string
  customValues: CustomValues
}

/** An activation, in force or ended. */
export interface Link {
  /** The area or the group. */
  targetId: string
  isArea: boolean
  siteId: string | null
  isPrimary: boolean
  isEnded: boolean
}

/** Someone who exists, or whom an earlier row will create. */
export interface KnownPerson {
  personId: string
  siteId: string | null
  /** As stored. A new person has none. */
  before: PersonRow | undefined
  /** As they will be after the rows so far. */
  values: PersonValues
  /** The row that first gave each value. */
  givenIn: Partial<Record<GivenField, number>>
  isVisible: boolean
  links: Link[]
  /** Those of all the fobs that they hold. */
  fobLinks: Link[]
}

export interface KnownFob {
  before: FobRow
  isVisible: boolean
  links: Link[]
}

/** The records that a file might mean, from the whole client, as the rows so far will leave them. */
export class Register {
  readonly fobsByKeycode = new Map<string, KnownFob>()
  /** By reference in lower case. */
  readonly keycodesByReference = new Map<string, string | null>()
  readonly peopleById = new Map<string, KnownPerson>()
  readonly peopleByEmail = new Map<string, KnownPerson>()
  readonly #peopleByName = new Map<string, Set<KnownPerson>>()

  /** Call again after a change. Their old e-mail stays theirs, as it is still taken when others are written. */
  index(known: KnownPerson): void {
    const { values, links, fobLinks } = known
    this.peopleById.set(known.personId, known)
    if (values.email) this.peopleByEmail.set(values.email, known)
    if (!known.isVisible) return

    const name = nameKey(nameOf(values))
    const areaIds = [...links, ...fobLinks].filter((link) => link.isArea).map((link) => link.targetId)
    this.#peopleByName.get(`${name}\nnone`)?.delete(known)
    this.#file(name, known)
    for (const areaId of areaIds.length > 0 ? areaIds : ['none']) this.#file(`${name}\n${areaId}`, known)
  }

  /** Those with a name: anywhere, or at one area, or at `none`. Having once lived there counts. */
  named(name: string, areaId?: string): ReadonlySet<KnownPerson> {
    return this.#peopleByName.get(areaId ? `${nameKey(name)}\n${areaId}` : nameKey(name)) ?? NOBODY
  }

  #file(key: string, known: KnownPerson): void {
    this.#peopleByName.set(key, (this.#peopleByName.get(key) ?? new Set<KnownPerson>()).add(known))
  }
}

const NOBODY: ReadonlySet<KnownPerson> = new Set()
