import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from '@simplewebauthn/server'
import { decodeAttestationObject, decodeClientDataJSON } from '@simplewebauthn/server/helpers'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { passkeyApi } from '#contracts/ways-in.ts'
import type { UserRow } from '#modules/identity/index.ts'
import { CEREMONY_MS } from './ceremonies.ts'
import type { PasskeyRow } from './passkeys.ts'
import type { RelyingParty } from './relying-party.ts'

// A wrong answer gives undefined. Each verifier takes the answer's own challenge as right, so spend that first.

type Options = OutputOf<typeof passkeyApi.beginSignIn>

/** EdDSA, ES256 and RS256. The library's own list depends on the release of Node, and instances may differ. */
const ALGORITHMS = [-8, -7, -257]

const bytesOf = (encoded: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(Buffer.from(encoded, 'base64url'))

export function challengeIn({ clientDataJSON }: { clientDataJSON: string }): string {
  try {
    return decodeClientDataJSON(clientDataJSON).challenge
  } catch {
    return ''
  }
}

export async function askToCreate(
  party: RelyingParty,
  row: UserRow,
  held: readonly PasskeyRow[],
): Promise<Options> {
  const options = await generateRegistrationOptions({
    rpName: 'Lintel',
    rpID: party.id,
    userID: new TextEncoder().encode(row.userId),
    userName: row.username,
    userDisplayName: row.displayName,
    timeout: CEREMONY_MS,
    excludeCredentials: held.map(({ credentialId }) => ({ id: credentialId })),
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    supportedAlgorithmIDs: ALGORITHMS,
  })
  return { ...options }
}

/** No attestation is asked for. Given a certificate, the library would fetch whatever revocation list it named. */
export function hasCertificate({ attestationObject }: { attestationObject: string }): boolean {
  try {
    const attestation = decodeAttestationObject(bytesOf(attestationObject))
    const format = attestation.get('fmt')
    return format !== 'none' && (format !== 'packed' || attestation.get('attStmt').get('x5c') !== undefined)
  } catch {
    return false
  }
}

export async function verifyCreated(
  party: RelyingParty,
  { id, response }: ParsedInputOf<typeof passkeyApi.add>,
): Promise<Pick<PasskeyRow, 'credentialId' | 'publicKey' | 'counter' | 'isSynced'> | undefined> {
  try {
    const { registrationInfo: made } = await verifyRegistrationResponse({
      response: { id, rawId: id, type: 'public-key', response, clientExtensionResults: {} },
      expectedChallenge: challengeIn(response),
      expectedOrigin: party.origin,
      expectedRPID: party.id,
      requireUserVerification: true,
      supportedAlgorithmIDs: ALGORITHMS,
    })
    if (made?.credential.id !== id) return undefined
    return {
      credentialId: id,
      publicKey: Buffer.from(made.credential.publicKey).toString('base64url'),
      counter: made.credential.counter,
      isSynced: made.credentialBackedUp,
    }
  } catch {
    return undefined
  }
}

export async function askToSign(party: RelyingParty): Promise<Options> {
  const options = await generateAuthenticationOptions({
    rpID: party.id,
    userVerification: 'required',
    timeout: CEREMONY_MS,
  })
  return { ...options }
}

export async function verifySigned(
  party: RelyingParty,
  { id, response }: ParsedInputOf<typeof passkeyApi.signIn>,
  { userId, publicKey, counter }: PasskeyRow,
): Promise<Pick<PasskeyRow, 'counter' | 'isSynced'> | undefined> {
  if (Buffer.from(response.userHandle, 'base64url').toString() !== userId) return undefined
  try {
    const { verified, authenticationInfo: used } = await verifyAuthenticationResponse({
      response: { id, rawId: id, type: 'public-key', response, clientExtensionResults: {} },
      expectedChallenge: challengeIn(response),
      expectedOrigin: party.origin,
      expectedRPID: party.id,
      credential: { id, publicKey: bytesOf(publicKey), counter },
      requireUserVerification: true,
    })
    return verified ? { counter: used.newCounter, isSynced: used.credentialBackedUp } : undefined
  } catch {
    return undefined
  }
}
