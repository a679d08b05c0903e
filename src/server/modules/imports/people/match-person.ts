import type { PersonImportOptions } from '#contracts/person-imports.ts'
import { asReadBack } from '#platform/spreadsheets/sheet.ts'
import type { Place } from './area-finder.ts'
import { nameKey } from './names.ts'
import type { KnownFob, KnownPerson, Register } from './register.ts'
import { fault, nameOf, type RowDraft } from './row-draft.ts'

interface Clues {
  draft: RowDraft
  /** The row's fobs that already exist. */
  fobs: KnownFob[]
  place: Place | undefined
  namesakes: PersonImportOptions['namesakes']
}

const agrees = (given: string | null, stored: string): boolean =>
  !given || nameKey(asReadBack(given)) === nameKey(asReadBack(stored))

function describe({ values, before, givenIn }: KnownPerson): string {
  return before ? nameOf(values) : `${nameOf(values)} in row ${givenIn.surname}`
}

/**
 * Whom a row means: by an export's id, then keycode, then e-mail, then name with area. It gives nobody for a new person,
 * and puts an error on the row where there is doubt.
 */
export function matchPerson(register: Register, clues: Clues): KnownPerson | undefined {
  const { draft, fobs } = clues
  const byEmail = register.peopleByEmail.get(draft.values.email ?? '')
  if (byEmail && !byEmail.isVisible) return fault(draft, 'email', 'E-mail is already used by another person')

  const holderIds = new Set(fobs.flatMap(({ before }) => before.personId ?? []))
  if (holderIds.size > 1) return fault(draft, 'keycode', 'The fobs on this row belong to different people')
  const holder = register.peopleById.get([...holderIds][0] ?? '')
  const identified = register.peopleById.get(draft.personId)
  if (identified?.isVisible && identified !== holder)
    return checkIdentified(draft, identified, holder, byEmail)
  if (holder) return checkHolder(register, clues, holder, byEmail)
  if (!byEmail) return matchByName(register, clues)

  // A couple may share an address, so it proves nothing against a different first name.
  if (agrees(draft.values.firstName, byEmail.values.firstName)) return byEmail
  const message = `E-mail ${draft.values.email} belongs to ${describe(byEmail)}. Two people cannot share one`
  return fault(draft, 'email', message)
}

/** A row may have been copied, id and all, to add someone else. */
function checkIdentified(
  draft: RowDraft,
  identified: KnownPerson,
  holder: KnownPerson | undefined,
  byEmail: KnownPerson | undefined,
): KnownPerson | undefined {
  const isAnothers = holder !== undefined || (byEmail !== undefined && byEmail !== identified)
  if (!isAnothers && agrees(draft.values.firstName, identified.values.firstName)) return identified
  const differs = holder ? 'does not hold this fob' : `has another ${isAnothers ? 'e-mail' : 'first name'}`
  const message = `Lintel ID is that of ${describe(identified)}, who ${differs}. For someone else, leave it blank`
  return fault(draft, 'personId', message)
}

/** A new name beside an old keycode may be a marriage, or the next tenant. */
function checkHolder(
  register: Register,
  { draft, fobs, place }: Clues,
  holder: KnownPerson,
  byEmail: KnownPerson | undefined,
): KnownPerson | undefined {
  const { firstName, surname, email } = draft.values
  const sameFirstName = agrees(firstName, holder.values.firstName)
  const sameSurname = agrees(surname, holder.values.surname)
  const homes = [...holder.links, ...holder.fobLinks].filter((link) => link.isArea)
  const looksLikeAnother =
    Boolean(email && holder.values.email) ||
    register.named(nameOf(draft.values)).size > 0 ||
    (place !== undefined && homes.length > 0 && !homes.some((link) => link.targetId === place.areaId))
  const isSame = byEmail
    ? byEmail === holder && (sameFirstName || sameSurname)
    : sameFirstName && (sameSurname || !looksLikeAnother)
  if (isSame && holder.isVisible) return holder

  if (byEmail && byEmail !== holder && sameFirstName && sameSurname) {
    return fault(
      draft,
      'email',
      `E-mail ${email} belongs to ${describe(byEmail)}, who does not hold this fob`,
    )
  }
  const keycode = fobs.find(({ before }) => before.personId !== null)?.before.keycode
  const who = holder.isVisible ? nameOf(holder.values) : 'someone else'
  const message = `Fob ${keycode} belongs to ${who}. An import never moves a fob: change its holder on the fob's page first`
  return fault(draft, 'keycode', message)
}

function matchByName(register: Register, { draft, place, namesakes }: Clues): KnownPerson | undefined {
  const { firstName, surname, email, keycodes } = draft.values
  if (!firstName) fault(draft, 'firstName', 'First name is required')
  if (!surname) fault(draft, 'surname', 'Surname is required')
  if (!firstName || !surname) return undefined

  const name = nameOf(draft.values)
  const atHome = place ? [...register.named(name, place.areaId)] : []
  if (atHome.length > 0) return chooseAtHome(draft, atHome, namesakes)

  // With nothing but a name, the row is the one that made a person with no area, and must not make another.
  const homeless = register.named(name, 'none')
  const isBare = !place && !email && keycodes.length === 0
  if (isBare && homeless.size > 0) return theOnly(draft, firstTwo(homeless, email))
  if (namesakes === 'different') return undefined

  const candidates = firstTwo(place ? homeless : register.named(name), email)
  const [first] = candidates
  if (!first) return undefined
  if (namesakes === 'same') return theOnly(draft, candidates)
  const message = `This may or may not be ${describe(first)}${first.before ? ', who is already listed' : ''}: only the name is the same`
  return fault(draft, 'surname', message, 'namesakes')
}

/** Two e-mails at one address are two people within a file. Against the list, one may simply be new. */
function chooseAtHome(
  draft: RowDraft,
  atHome: KnownPerson[],
  namesakes: Clues['namesakes'],
): KnownPerson | undefined {
  const candidates = firstTwo(atHome, draft.values.email)
  if (candidates.length > 0) return theOnly(draft, candidates)
  const unclaimed = atHome.filter(({ givenIn }) => givenIn.email === undefined)
  if (unclaimed.length === 0 || namesakes === 'different') return undefined
  if (namesakes === 'same') return theOnly(draft, unclaimed)
  const message = `Someone called ${nameOf(draft.values)} is already listed here, with a different e-mail`
  return fault(draft, 'email', message, 'namesakes')
}

/** Of those whom the row's e-mail does not rule out. */
function firstTwo(people: Iterable<KnownPerson>, email: string | null): KnownPerson[] {
  const found: KnownPerson[] = []
  for (const known of people) {
    if (!email || !known.values.email) found.push(known)
    if (found.length === 2) break
  }
  return found
}

function theOnly(draft: RowDraft, candidates: KnownPerson[]): KnownPerson | undefined {
  if (candidates.length === 1) return candidates[0]
  const message = `More than one person is called ${nameOf(draft.values)}. Add an e-mail or a keycode that says which`
  return fault(draft, 'surname', message)
}
