import { linkOptions, useNavigate } from '@tanstack/react-router'
import { ArrowRepeat, XOctagon } from 'react-bootstrap-icons'
import { type ApiKey, apiKeyApi } from '#contracts/api-keys.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { formatInstant } from '#kit/page/format.ts'
import type { Destination } from '#kit/page/links.tsx'
import { showSecret } from './new-secret.tsx'

const TO_KEYS = linkOptions({ to: '/settings/api-keys' })
export const toApiKey = (apiKeyId: string): Destination =>
  linkOptions({ to: '/settings/api-key/$apiKeyId', params: { apiKeyId } })

export function apiKeyCrumbs(key?: ApiKey): Crumb[] {
  const list = { label: 'API keys', link: TO_KEYS }
  return key ? [list, { label: key.name, link: toApiKey(key.apiKeyId) }] : [list]
}

function replaceSecret({ apiKeyId, name }: ApiKey): void {
  confirmThen({
    title: `Replace the secret of ${name}`,
    body: 'The old secret stops at once, so have the program that uses it ready. You become the owner of the key, and it then depends on your rights.',
    confirmLabel: 'Replace the secret',
    doneLabel: 'Replaced',
    danger: true,
    run: async () => showSecret(await call(apiKeyApi.replaceSecret, { apiKeyId })),
  })
}

function revoke({ apiKeyId, name, lastUsedAt }: ApiKey, leave: () => Promise<void>): void {
  const use = lastUsedAt ? `It was last used on ${formatInstant(lastUsedAt)}.` : 'It has never been used.'
  confirmThen({
    title: `Revoke ${name}`,
    body: `${use} It stops at once, and so do any door invitations that it made. This cannot be undone.`,
    confirmLabel: 'Revoke',
    doneLabel: 'Revoked',
    danger: true,
    async run() {
      await call(apiKeyApi.revoke, { apiKeyId })
      await leave()
    },
  })
}

export function useApiKeyActions(): (key: ApiKey) => Action[] {
  const navigate = useNavigate()
  const isVisitingStaff = useCurrentUser().wayIn === 'staff'
  const mayAdd = useCan()('APIKEY_ADD') && !isVisitingStaff
  return (key) => {
    const params = { apiKeyId: key.apiKeyId }
    return [
      editAction(key.can.edit, linkOptions({ to: '/settings/api-key/$apiKeyId/edit', params })),
      {
        label: 'Replace the secret',
        icon: ArrowRepeat,
        allowed: key.can.edit && mayAdd,
        run: () => replaceSecret(key),
      },
      {
        label: 'Revoke',
        icon: XOctagon,
        danger: true,
        allowed: key.can.delete,
        run: () => revoke(key, () => navigate(TO_KEYS)),
      },
    ]
  }
}
