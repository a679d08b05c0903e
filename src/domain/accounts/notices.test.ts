import { describe, expect, it } from 'vitest'
import { noticesFor } from './notices.ts'

const user = { firstName: 'Ada', surname: 'Good', email: 'ada@example.org' }
const client = {
  name: 'Acme',
  email: 'a@example.org',
  bio: 'Doors',
  clientPictureId: 'logo',
  links: ['https://example.org'],
}
const registration = { email: user.email, hasAddress: true, hasTrialEnded: false }

describe('notices', () => {
  it('say nothing when all is in order, or could not be loaded', () => {
    expect([noticesFor({ user, client, registration: null }), noticesFor({ user })]).toEqual([[], []])
  })

  it('name what the user and their client are missing', () => {
    const notices = noticesFor({
      user: { ...user, surname: null, email: null },
      client: { ...client, bio: null, clientPictureId: null, links: [] },
    })
    expect(notices.map(({ message }) => message)).toEqual([
      'Your account is missing your surname and e-mail address.',
      'Acme is missing a bio, a logo and a link.',
    ])
  })

  it.each([
    [{ status: 'created' }, ['verify 3']],
    [{ status: 'created', hasAddress: false }, ['verify 3', 'add-address 1']],
    [{ status: 'verified', hasAddress: false }, ['add-address 1']],
    [{ status: 'verified', hasAddress: false, hasTrialEnded: true }, ['add-address 2']],
    [{ status: 'verified' }, ['apply 1']],
    [{ status: 'verified', hasTrialEnded: true }, ['apply 2']],
    [{ status: 'pending-approval', hasAddress: false }, ['awaiting-approval 1']],
    [{ status: 'approved' }, []],
    [{ status: 'completed' }, []],
    [{ status: 'cancelled', hasTrialEnded: true }, ['cancelled 2']],
  ])('for a registration that is %o are %o', (state, expected) => {
    const notices = noticesFor({ user, client, registration: { ...registration, ...state } })
    expect(notices.map(({ kind, type }) => `${kind} ${type}`)).toEqual(expected)
  })

  it('say when the trial ends', () => {
    const trial = { ...registration, status: 'verified', trialEndsAt: '2027-06-30T08:15:00Z' }
    expect(noticesFor({ user, client, registration: trial })[0].message).toBe(
      'Your trial ends on 30/06/2027 09:15. Apply for a full account to go on using Lintel.',
    )
  })

  it('ask a cancelled registrant for no more details', () => {
    const notices = noticesFor({
      user,
      client: { ...client, bio: null },
      registration: { ...registration, status: 'cancelled' },
    })
    expect(notices.map(({ kind }) => kind)).toEqual(['cancelled'])
  })

  it('tell an approved applicant what is left to complete', () => {
    const notices = noticesFor({
      user,
      client: { ...client, bio: null },
      registration: { ...registration, status: 'approved' },
    })
    expect(notices).toMatchObject([
      { type: 4, message: 'Your application has been approved. Acme is missing a bio.' },
    ])
  })
})
