import { signOnApi, signOnSettingsApi } from '#contracts/sign-on.ts'
import { passkeyApi, waysInApi } from '#contracts/ways-in.ts'
import { atHome } from '#modules/identity/index.ts'
import { findUser } from '#modules/users/index.ts'
import { SIGN_ON_COOKIE } from '#platform/http/credentials.ts'
import { type Handler, handlePublic, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { addPasskey, beginAddingPasskey } from './add-passkey.ts'
import { endCeremonies, purgeCeremonies } from './ceremonies.ts'
import { beginLink, beginSignOn, readOffer } from './leave-for-provider.ts'
import { unlink } from './links.ts'
import { removeOwnPasskey, removePasskeys, renamePasskey } from './passkeys.ts'
import { relyingPartyAt } from './relying-party.ts'
import { finishSignOn, takeSecondStep } from './return-from-provider.ts'
import { checkSettings, readSettings, removeSettings, saveSettings } from './settings.ts'
import { beginPasskeySignIn, signInWithPasskey } from './sign-in-with-passkey.ts'
import { readWaysIn, removeWaysIn, takeFromUser, unlinkOwn } from './ways-in.ts'

const boundToBrowser = (handler: Handler): Handler => ({ ...handler, deviceCookie: SIGN_ON_COOKIE })

const signOnHandlers = [
  handleWaiting(signOnSettingsApi.get, readSettings),
  handleWaiting(signOnSettingsApi.save, saveSettings),
  handleWaiting(signOnSettingsApi.check, checkSettings),
  handleWaiting(signOnSettingsApi.remove, removeSettings),
  handlePublic(signOnApi.offer, readOffer),
  boundToBrowser(handlePublic(signOnApi.begin, beginSignOn)),
  boundToBrowser(handleWaiting(signOnApi.beginLink, beginLink)),
  boundToBrowser(handlePublic(signOnApi.finish, finishSignOn)),
  boundToBrowser(handlePublic(signOnApi.secondStep, takeSecondStep)),
]

const passkeyHandlers = [
  handlePublic(passkeyApi.site, async ({ platform }) => ({
    origin: relyingPartyAt(platform.publicUrl())?.origin ?? null,
  })),
  handlePublic(passkeyApi.beginSignIn, beginPasskeySignIn),
  handlePublic(passkeyApi.signIn, signInWithPasskey),
  handleWaiting(passkeyApi.beginAdding, beginAddingPasskey),
  handleWaiting(passkeyApi.add, addPasskey),
  handleWaiting(passkeyApi.rename, renamePasskey),
  handleWaiting(passkeyApi.remove, removeOwnPasskey),
]

const waysInHandlers = [
  handleWaiting(waysInApi.own, (context) =>
    atHome(context, (home) => readWaysIn(context.platform, home, context.actor.userId)),
  ),
  handleWaiting(waysInApi.unlinkOwn, unlinkOwn),
  handleWaiting(waysInApi.ofUser, ({ platform, transaction }, { userId }) =>
    transaction(async (work) => readWaysIn(platform, work, (await findUser(work, userId)).userId)),
  ),
  handleWaiting(waysInApi.unlinkUser, takeFromUser(unlink)),
  handleWaiting(waysInApi.removePasskeysOfUser, takeFromUser(removePasskeys)),
]

export const signOnManifest: Manifest = {
  name: 'sign-on',
  handlers: [...signOnHandlers, ...passkeyHandlers, ...waysInHandlers],
  jobs: [purgeCeremonies],
  afterRestore: endCeremonies,
  afterPasswordSet: removeWaysIn,
  transfer: staying('identity_provider', 'sign_on_link', 'passkey'),
  personalData: {
    ...impersonal('CLIENT_MANAGEOWN', 'identity_provider'),
    ...impersonal('USER_READ', 'sign_on_link'),
    ...impersonal(null, 'passkey', 'ceremony'),
  },
}
