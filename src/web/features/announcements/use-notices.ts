import { linkOptions } from '@tanstack/react-router'
import { clientApi } from '#contracts/clients.ts'
import { registrationApi } from '#contracts/registrations.ts'
import { type Notice, noticesFor } from '#domain/accounts/notices.ts'
import { toNewAddress } from '#features/clients/public/client-link.tsx'
import { openApplyModal } from '#features/registration/public/apply-modal.tsx'
import { useResend } from '#features/registration/public/use-resend.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import type { Remedy } from './banner.tsx'

/** Those about the user's own client are for those who manage it, while they are browsing it. */
export function useNotices(): (Notice & { remedy: Remedy | undefined })[] {
  const user = useCurrentUser()
  const canAct = useCan()('CLIENT_MANAGEOWN') && user.wayIn === 'home' && user.lockOut !== 'non-payment'
  const client = useApi(clientApi.own, canAct ? {} : undefined).data
  const registration = useApi(registrationApi.current, canAct ? {} : undefined).data
  const resend = useResend()

  const remedies: Partial<Record<Notice['kind'], Remedy>> = {
    'user-incomplete': { label: 'Complete my account', link: linkOptions({ to: '/account' }) },
    'client-incomplete': { label: 'Complete the details', link: linkOptions({ to: '/my-client' }) },
    'add-address': { label: 'Add an address', link: toNewAddress(user.homeClientId) },
    ...(registration && {
      verify: { label: 'Resend the e-mail', run: () => resend(registration.publicRegistrationId) },
      apply: { label: 'Apply', run: () => openApplyModal(registration) },
    }),
  }
  const notices = noticesFor({ user, ...(canAct && { client, registration }) })
  return notices.map((notice) => ({ ...notice, remedy: remedies[notice.kind] }))
}
