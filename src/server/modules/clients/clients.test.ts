import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { clientLogoApi } from '#contracts/client-logos.ts'
import { clientApi } from '#contracts/clients.ts'
import { formWith, problemWith } from '#testing/api.ts'
import { aPicture } from '#testing/estate.ts'
import { newKeycode } from '#testing/records.ts'
import { engineerOf, guestOf } from '#testing/relationships.ts'
import { newInstaller, newStaff, newTenant } from '#testing/tenant.ts'

const NO_ACCESS = { status: 403, error: 'no access to edit Site Owner details' }
const TERMS = {
  isEngineer: true,
  featureIds: [],
  monthlyBilling: true,
  managedService: true,
  lockedOutForNonPayment: true,
}
const SECURITY = {
  domain: 'example.org',
  twoFactorRequired: false,
  requiredPasswordStrength: 'weak',
  sharedResources: true,
}
const PRIVATE = [...Object.keys({ ...TERMS, ...SECURITY }).slice(1), 'features', 'trialEndsAt', 'userCount']
const newName = () => `Client ${randomUUID()}`
const privateFieldsOf = (client) => PRIVATE.filter((key) => key in client)

describe("a client's own record", () => {
  it('keeps every field, tidied', async () => {
    const { api, clientId } = await newTenant()
    const unique = newKeycode()
    const fields = {
      name: newName(),
      type: 'care',
      bio: '<b>Since 1974</b>',
      links: ['https://example.org/about?a=1&b=2', 'http://example.org'],
      offlineCommsReportEmail: 'desk@example.org',
      offlineCommsReportFrequency: 'twice-weekly',
      signOffFormText: 'Tested in full',
      requiredPasswordStrength: 'strong',
      sharedResources: true,
    }
    await api.call(clientApi.update, {
      clientId,
      ...fields,
      email: 'Hello@Example.org',
      phone: '07700 900123',
      domain: `@${unique}.Example.org`,
      cloudTokenPrefix: unique.toLowerCase(),
    })
    expect(await api.call(clientApi.own)).toMatchObject({
      ...fields,
      view: 'full',
      email: 'hello@example.org',
      phone: '+447700900123',
      domain: `${unique.toLowerCase()}.example.org`,
      cloudTokenPrefix: unique,
      features: expect.arrayContaining([{ featureId: expect.any(String), name: 'Unlock doors' }]),
      can: { edit: true, editSecurity: true, editTerms: false, delete: true },
    })
  })

  it.each([
    'javascript:alert(1)',
    'ftp://example.org',
    '//example.org',
    'example.org',
    'https://',
    'https://bank.example@example.org',
  ])('refuses the link %s', async (link) => {
    const { api, clientId } = await newTenant()
    expect(await api.refusal(clientApi.update, { clientId, links: [link] })).toEqual(
      problemWith('links.0', 'A link must be a web address that starts with https:// or http://'),
    )
  })

  it('refuses other bad input, and a stale edit', async () => {
    const { api, clientId } = await newTenant()
    const faultOf = async (input) =>
      (await api.refusal(clientApi.update, { clientId, ...input })).errors[0].message
    expect(await faultOf({ name: ' ' })).toBe('Name is required')
    expect(await faultOf({ domain: 'me@example.org' })).toMatch(/^Not a valid domain/)
    expect(await faultOf({ cloudTokenPrefix: 'A-1' })).toBe(
      'Cloud token prefix must be 2 to 8 letters or digits',
    )
    expect(await faultOf({ offlineCommsReportFrequency: 'daily' })).toBe(
      'Offline comms report e-mail is required',
    )
    expect(await faultOf({ trialEndsAt: null })).toBe('trialEndsAt is not a field that can be set here')

    const { version } = await api.call(clientApi.own)
    await api.call(clientApi.update, { clientId, version, bio: 'First' })
    expect((await api.refusal(clientApi.update, { clientId, version, bio: 'Second' })).status).toBe(409)
  })

  it.each([
    ['name', clientApi.validateName, newName(), 'Client name is already in use'],
    [
      'domain',
      clientApi.validateDomain,
      `${randomUUID()}.example.org`,
      'Domain is already in use by another client',
    ],
    [
      'cloudTokenPrefix',
      clientApi.validateCloudTokenPrefix,
      newKeycode(),
      'Cloud token prefix already in use by another client',
    ],
  ])('has a %s that no other client can take', async (field, check, value, message) => {
    const [first, second, staff] = [await newTenant(), await newTenant(), await newStaff()]
    expect(await second.api.call(check, { [field]: value })).toEqual({ valid: true, message: null })
    await first.api.call(clientApi.update, { clientId: first.clientId, [field]: value })

    const taken = { [field]: value.toLowerCase() }
    expect((await first.api.call(check, { ...taken, clientId: first.clientId })).valid).toBe(true)
    // Naming the holder must not tell an outsider who it is.
    expect(await second.api.call(check, { ...taken, clientId: first.clientId })).toEqual({
      valid: false,
      message,
    })
    expect(await second.api.refusal(clientApi.update, { ...taken, clientId: second.clientId })).toEqual(
      problemWith(field, message),
    )
    expect(await staff.api.refusal(clientApi.create, { name: newName(), ...taken })).toEqual(
      problemWith(field, message),
    )
  })

  it('shows less to a user who does not manage it, and least to one who is limited to a site', async () => {
    const owner = await newTenant()
    const { siteId } = await engineerOf(owner)
    const office = await owner.addUser({ roleName: 'Office staff' })
    const limited = await owner.addUser({ siteIds: [siteId] })
    for (const [{ api }, view] of [
      [office, 'working'],
      [limited, 'public'],
    ]) {
      const seen = await api.call(clientApi.own)
      expect([seen.view, privateFieldsOf(seen), seen.can.edit, seen.can.delete]).toEqual([
        view,
        [],
        false,
        false,
      ])
      expect((await api.refusal(clientApi.update, { clientId: owner.clientId, bio: 'x' })).status).toBe(403)
    }
  })

  it.each(Object.entries(TERMS))('does not let its administrator set %s', async (field, value) => {
    const { api, clientId } = await newTenant()
    expect((await api.refusal(clientApi.update, { clientId, [field]: value })).status).toBe(403)
  })
})

describe('another client', () => {
  it('is listed only if it can be reached, with the way in', async () => {
    const [owner, stranger] = [await newTenant(), await newTenant()]
    const installer = await engineerOf(owner)
    const made = await installer.api.call(clientApi.create, { name: newName() })
    const waysIn = async (query) =>
      Object.fromEntries(
        (await installer.api.call(clientApi.list, query)).datums.map((it) => [it.clientId, it.wayIn]),
      )

    const customers = { [owner.clientId]: 'engineer', [made.clientId]: 'setting-up' }
    expect(await waysIn({})).toEqual({ ...customers, [installer.clientId]: 'home' })
    expect(await waysIn({ isCustomer: true })).toEqual(customers)
    expect(await waysIn({ isEngineer: true })).toEqual({ [installer.clientId]: 'home' })
    expect(await waysIn({ query: made.name })).toEqual({ [made.clientId]: 'setting-up' })
    expect((await installer.api.refusal(clientApi.list, { standing: 'non-payment' })).status).toBe(403)
    expect((await installer.api.refusal(clientApi.get, { clientId: stranger.clientId })).status).toBe(404)
    expect((await owner.api.refusal(clientApi.get, { clientId: installer.clientId })).status).toBe(404)
  })

  it('hides billing, features and security from an engineer and a contractor, in the list too', async () => {
    const owner = await newTenant()
    const { clientId } = owner
    for (const [guest, view] of [
      [await engineerOf(owner, true), 'working'],
      [await guestOf(owner, 'contractor'), 'public'],
    ]) {
      const seen = await guest.api.call(clientApi.get, { clientId })
      expect([seen.view, privateFieldsOf(seen), 'addresses' in seen]).toEqual([view, [], view === 'working'])
      expect((await guest.api.call(clientApi.list)).datums).toContainEqual(seen)
      expect((await guest.api.refusal(clientApi.consequences, { clientId })).status).toBe(403)
    }
  })

  it('is edited by an engineer only if the owner allows, and never its security', async () => {
    const owner = await newTenant()
    const edit = { clientId: owner.clientId, bio: 'From the installer' }
    expect(await (await engineerOf(owner)).api.refusal(clientApi.update, edit)).toEqual(NO_ACCESS)
    expect(await (await guestOf(owner, 'contractor')).api.refusal(clientApi.update, edit)).toEqual(NO_ACCESS)

    const { api } = await engineerOf(owner, true)
    expect(await api.call(clientApi.update, edit)).toMatchObject({
      bio: edit.bio,
      can: { editSecurity: false },
    })
    for (const [field, value] of Object.entries({ ...SECURITY, ...TERMS })) {
      expect((await api.refusal(clientApi.update, { ...edit, [field]: value })).status, field).toBe(403)
    }
  })

  it('is run by its manager, apart from its terms and deleting it', async () => {
    const owner = await newTenant()
    const { clientId } = owner
    const { api } = await guestOf(owner, 'managing')
    expect(
      await api.call(clientApi.update, { clientId, requiredPasswordStrength: 'moderate' }),
    ).toMatchObject({
      view: 'full',
      requiredPasswordStrength: 'moderate',
      can: { edit: true, editSecurity: true, editTerms: false, delete: false },
    })
    expect((await api.refusal(clientApi.update, { clientId, monthlyBilling: true })).status).toBe(403)
    expect((await api.refusal(clientApi.remove, { clientId })).status).toBe(403)
  })

  it("leaves the user's own client as their own while they browse it", async () => {
    const owner = await newTenant()
    const { api, userId, clientId } = await guestOf(owner, 'contractor')
    await api.call(authenticationApi.setBrowsingClient, { userId, clientId: owner.clientId })
    await api.call(clientApi.update, { clientId, bio: 'Ours' })
    expect(await api.call(clientApi.own)).toMatchObject({ clientId, bio: 'Ours', wayIn: 'home' })
  })
})

describe('adding a client', () => {
  it('lets staff add any kind', async () => {
    const { api } = await newStaff()
    const values = { name: newName(), isEngineer: true, monthlyBilling: true, managedService: true }
    expect(await api.call(clientApi.create, values)).toMatchObject({
      ...values,
      wayIn: 'staff',
      trialEndsAt: null,
      userCount: 0,
    })

    const name = newName()
    expect(await api.refusal(clientApi.create, { name, featureIds: [randomUUID()] })).toEqual(
      problemWith('featureIds', 'Feature not found'),
    )
    expect((await api.call(clientApi.validateName, { name })).valid).toBe(true)
  })

  it('lets an approved installer add a site owner, and nobody else add anything', async () => {
    const { api } = await newInstaller()
    expect(await api.call(clientApi.create, { name: newName(), isEngineer: false })).toMatchObject({
      isEngineer: false,
      wayIn: 'setting-up',
      can: { edit: true, delete: true, editTerms: false },
    })
    for (const [field, value] of Object.entries(TERMS)) {
      expect((await api.refusal(clientApi.create, { name: newName(), [field]: value })).status, field).toBe(
        403,
      )
    }
    const onTrial = await newTenant(undefined, { isEngineer: true, trialEndsAt: '2999-01-01T00:00:00Z' })
    for (const other of [onTrial, await newTenant()]) {
      expect((await other.api.refusal(clientApi.create, { name: newName() })).status).toBe(403)
    }
  })
})

describe('a logo', () => {
  it('is seen by everyone who can reach the client, and changed by those who can edit it', async () => {
    const owner = await newTenant()
    const key = { clientId: owner.clientId }
    expect((await owner.api.refusal(clientLogoApi.get, key)).status).toBe(404)
    expect((await owner.api.refusal(clientLogoApi.set, key, formWith('logo.png', '<svg/>'))).status).toBe(422)
    await owner.api.call(clientLogoApi.set, key, aPicture())

    const engineer = await engineerOf(owner)
    const readers = [
      engineer,
      await guestOf(owner, 'contractor'),
      await owner.addUser({ permissions: [], siteIds: [engineer.siteId] }),
    ]
    for (const { api } of readers) {
      expect((await api.call(clientLogoApi.get, key)).contentType).toBe('image/webp')
      expect((await api.refusal(clientLogoApi.set, key, aPicture())).status).toBe(403)
      expect((await api.refusal(clientLogoApi.remove, key)).status).toBe(403)
    }
    expect((await (await newTenant()).api.refusal(clientLogoApi.get, key)).status).toBe(404)

    await (await engineerOf(owner, true)).api.call(clientLogoApi.remove, key)
    expect((await owner.api.call(clientApi.own)).clientPictureId).toBeNull()
  })
})
