import { randomUUID } from 'node:crypto'
import { passkey } from '#schema/sign-on.ts'
import type { SweepPart } from './part.ts'

export const signOnPart: SweepPart = {
  async build({ inDatabase, clientId, userId, server }, name) {
    const passkeyId = randomUUID()
    const key = {
      credentialId: passkeyId,
      publicKey: '',
      counter: 0,
      relyingParty: 'localhost',
      isSynced: false,
    }
    await inDatabase(({ db, now }) =>
      db
        .insert(passkey)
        .values({ ...key, passkeyId, clientId, userId, name: name('passkey'), createdAt: now }),
    )
    // The test's own server, which the guard bars in any case.
    return { ids: { passkeyId }, values: { issuer: server.url } }
  },
  extras: {
    'PUT /single-sign-on': ({ values }) => ({
      issuer: values.issuer,
      clientIdentifier: 'lintel',
      clientSecret: 'secret',
    }),
  },
  open: [
    'POST /authentication/single-sign-on/offer',
    'POST /authentication/single-sign-on/begin',
    'POST /authentication/single-sign-on/finish',
    'POST /authentication/single-sign-on/second-step',
    'GET /authentication/passkey/site',
    'POST /authentication/passkey/begin',
    'POST /authentication/passkey/finish',
  ],
}
