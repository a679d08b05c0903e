import { TOTP } from 'otpauth'
import { twoFactorApi } from '#contracts/account.ts'
import type { Api } from './api.ts'
import { clock } from './clock.ts'
import { PASSWORD } from './tenant.ts'

export const STEP_MS = 30_000

/** What an authenticator app with this key shows, so many steps from now. */
export function appCode(key: string, steps = 0): string {
  return new TOTP({ secret: key }).generate({ timestamp: clock.now().getTime() + steps * STEP_MS })
}

export async function setUpApp(api: Api): Promise<{ key: string; recoveryCodes: string[] }> {
  const { ticket, app } = await api.call(twoFactorApi.begin, { type: 'app', currentPassword: PASSWORD })
  const key = app?.key ?? ''
  return { key, ...(await api.call(twoFactorApi.confirm, { ticket, pin: appCode(key) })) }
}

export async function setUpPin(api: Api, pin: string, currentPassword = PASSWORD): Promise<void> {
  const { ticket } = await api.call(twoFactorApi.begin, { type: 'pin', pin, currentPassword })
  await api.call(twoFactorApi.confirm, { ticket, pin })
}
