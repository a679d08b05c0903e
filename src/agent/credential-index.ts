import { type Credential, prepareCredential } from '#domain/access/decide.ts'
import type { CredentialRules, Grant } from '#domain/access/rules.ts'

export type Identifiers = Partial<Pick<CredentialRules, 'keycode' | 'numberPlate' | 'pinDigest'>>

interface Holding {
  credential: Credential
  /** While a keycode passes from one fob to another, both may hold it. The later is right. */
  earlier: Holding | undefined
}

type Index = Map<string, Holding>

function without(holding: Holding | undefined, fobId: string): Holding | undefined {
  if (!holding) return undefined
  const { credential, earlier } = holding
  return credential.fobId === fobId ? earlier : { credential, earlier: without(earlier, fobId) }
}

/** Fobs by what a reader finds them by, ready to be decided on, so that a read parses nothing. */
export class CredentialIndex {
  readonly #byKeycode: Index = new Map()
  readonly #byPlate: Index = new Map()
  readonly #byLonePin: Index = new Map()
  /** Thousands of fobs have the same few grants between them, so each is held once. */
  readonly #grants = new Map<string, Grant>()

  find({ keycode, numberPlate, pinDigest }: Identifiers): Credential | undefined {
    if (keycode) return this.#byKeycode.get(keycode)?.credential
    if (numberPlate) return this.#byPlate.get(numberPlate)?.credential
    return pinDigest ? this.#byLonePin.get(pinDigest)?.credential : undefined
  }

  add(rules: CredentialRules): void {
    const credential = prepareCredential({ ...rules, grants: rules.grants.map((it) => this.#shared(it)) })
    for (const [index, key] of this.#placesOf(rules)) index.set(key, { credential, earlier: index.get(key) })
  }

  remove(rules: CredentialRules): void {
    for (const [index, key] of this.#placesOf(rules)) {
      const others = without(index.get(key), rules.fobId)
      if (others) index.set(key, others)
      else index.delete(key)
    }
  }

  /** A PIN counts only where there is nothing else. */
  #placesOf({ keycode, numberPlate, pinDigest }: Identifiers): [Index, string][] {
    const places: [Index, string][] = []
    if (keycode) places.push([this.#byKeycode, keycode])
    if (numberPlate) places.push([this.#byPlate, numberPlate])
    if (pinDigest && places.length === 0) places.push([this.#byLonePin, pinDigest])
    return places
  }

  #shared(grant: Grant): Grant {
    const key = JSON.stringify(grant)
    const shared = this.#grants.get(key) ?? grant
    this.#grants.set(key, shared)
    return shared
  }
}
