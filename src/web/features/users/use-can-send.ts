import { systemApi } from '#contracts/system.ts'
import { useApi } from '#kit/api/queries.ts'

export const MAIL_IS_OFF =
  "This installation cannot send e-mail, so an invitation only waits in an outbox that the provider's staff can read."

/** Both are taken to work until the server says otherwise. */
export function useCanSend(): { mail: boolean; sms: boolean } {
  return useApi(systemApi.status, {}).data ?? { mail: true, sms: true }
}
