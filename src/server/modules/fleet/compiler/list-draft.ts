import type { ControllerRules, CredentialRules } from '#domain/access/rules.ts'
import type { accessList } from '#schema/access-lists.ts'
import { EMPTY_CHECKSUM, toggleInChecksum } from '#system/list-checksum.ts'
import type { EntryChange, NumberedChange } from './entries.ts'

type ListValues = Omit<
  typeof accessList.$inferSelect,
  'controllerId' | 'clientId' | 'siteId' | 'epoch' | 'rules'
>

interface ListOwner {
  controllerId: string
  siteId: string
  deviceId: string
}

/** One controller's list while a chunk is compiled. Its totals move by each change, and are never recounted. */
export class ListDraft {
  readonly owner: ListOwner
  readonly values: ListValues
  /** Its rules are missing, or may hold the wrong time profiles. */
  needsRules: boolean
  /** Set only if they have changed, as most changes to a list need neither read nor write them. */
  newRules: string | undefined
  readonly #firstRevision: number

  constructor(owner: ListOwner, stored: ListValues | null) {
    this.owner = owner
    this.values = stored ?? {
      revision: 0,
      rulesRevision: 0,
      checksum: EMPTY_CHECKSUM,
      fobCount: 0,
      profileUses: {},
    }
    this.needsRules = !stored
    this.#firstRevision = this.values.revision
  }

  get hasChanged(): boolean {
    return this.values.revision > this.#firstRevision
  }

  changeEntry(change: EntryChange): NumberedChange {
    this.#count(change.after, 1)
    this.#count(change.before, -1)
    return { ...change, siteId: this.owner.siteId, revision: ++this.values.revision }
  }

  /** Keeps only the time profiles that its entries and its doors name. */
  setRules(
    { timeZone, doors, timeProfiles, holidays, wiring }: ControllerRules,
    stored: string | undefined,
  ): void {
    const { values } = this
    const used = timeProfiles.filter(
      ({ timeProfileId }) =>
        timeProfileId in values.profileUses || doors.some((it) => it.holdOpenProfileId === timeProfileId),
    )
    const text = JSON.stringify({
      timeZone,
      doors,
      timeProfiles: used,
      holidays,
      wiring,
    } satisfies ControllerRules)
    if (text === stored) return
    values.checksum = toggleInChecksum(toggleInChecksum(values.checksum, stored), text)
    this.newRules = text
    values.rulesRevision = ++values.revision
  }

  #count(entry: string | null, step: 1 | -1): void {
    if (entry === null) return
    const { values } = this
    values.checksum = toggleInChecksum(values.checksum, entry)
    values.fobCount += step
    for (const profileId of profilesNamedIn(entry)) {
      const before = values.profileUses[profileId] ?? 0
      if (before + step > 0) values.profileUses[profileId] = before + step
      else delete values.profileUses[profileId]
      if (before === 0 || before + step === 0) this.needsRules = true
    }
  }
}

function profilesNamedIn(entry: string): Set<string> {
  // Most name none, and parsing each shows in a bulk action.
  if (!entry.includes('"timeProfileId":"')) return new Set()
  const rules = JSON.parse(entry) as CredentialRules
  return new Set([rules, ...rules.grants].flatMap(({ timeProfileId }) => timeProfileId ?? []))
}
