import type {
  AuthenticationResponseJSON,
  PublicKeyCredentialCreationOptionsJSON,
  RegistrationResponseJSON,
} from '@simplewebauthn/browser'
import { passkeyApi } from '#contracts/ways-in.ts'
import { call } from '#kit/api/call.ts'

/** Throws the reason, if passkeys cannot work on this page. */
export async function requirePasskeys(): Promise<void> {
  const { origin } = await call(passkeyApi.site, {})
  if (origin === null) {
    throw new Error(
      'Passkeys cannot be tied to an IP address. Ask whoever runs Lintel to give it a host name',
    )
  }
  if (origin !== location.origin) throw new Error(`Passkeys work only at ${origin}. Open Lintel there`)
  if (!isSecureContext) throw new Error('Passkeys need HTTPS. Ask whoever runs Lintel to turn it on')
  if (!('PublicKeyCredential' in window)) throw new Error('This browser cannot use passkeys')
}

const REASONS: Record<string, string> = {
  NotAllowedError: 'No passkey was used. It was cancelled, took too long, or the device was not unlocked',
  InvalidStateError: 'This device already has a passkey for your account',
  ConstraintError: 'This device cannot keep a passkey behind a PIN, a fingerprint or a face',
}

function explain(error: Error): never {
  throw new Error(REASONS[error.name] ?? error.message)
}

export async function makePasskey(options: object): Promise<RegistrationResponseJSON> {
  const { startRegistration } = await import('@simplewebauthn/browser')
  return startRegistration({ optionsJSON: options as PublicKeyCredentialCreationOptionsJSON }).catch(explain)
}

async function answer(optionsJSON: { challenge: string }): Promise<AuthenticationResponseJSON> {
  const { startAuthentication } = await import('@simplewebauthn/browser')
  return startAuthentication({ optionsJSON }).catch(explain)
}

export async function signInWithPasskey(): Promise<void> {
  await requirePasskeys()
  const { id, response } = await answer(await call(passkeyApi.beginSignIn, {}))
  await call(passkeyApi.signIn, { id, response: { ...response, userHandle: response.userHandle ?? '' } })
}
