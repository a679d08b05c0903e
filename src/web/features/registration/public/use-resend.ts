import { useMutation } from '@tanstack/react-query'
import { registrationApi } from '#contracts/registrations.ts'
import { systemApi } from '#contracts/system.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll } from '#kit/api/queries.ts'

export const NO_MAIL =
  "This server does not send e-mail. The message that verifies your address is in its outbox, where the provider's staff can find it for you."

/** Sends a new verification link, and says how that went. */
export function useResend(): (publicRegistrationId: string) => void {
  const resend = useMutation({
    mutationFn: (publicRegistrationId: string) =>
      Promise.all([call(registrationApi.resend, { publicRegistrationId }), call(systemApi.status, {})]),
    onSuccess([{ email }, { mail }]) {
      notifySuccess(mail ? `A new link is on its way to ${email}` : NO_MAIL)
      return refreshAll()
    },
    onError: (error) => notifyFailure('The e-mail was not sent', error),
  })
  return (publicRegistrationId) => {
    if (!resend.isPending) resend.mutate(publicRegistrationId)
  }
}
