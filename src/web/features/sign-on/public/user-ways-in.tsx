import type { ReactNode } from 'react'
import { Trash } from 'react-bootstrap-icons'
import type { User } from '#contracts/users.ts'
import { type WaysIn, waysInApi } from '#contracts/ways-in.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'

function actionsFor({ userId, displayName }: User, { passkeys, link }: WaysIn): Action[] {
  const removing = (label: string, what: string, endpoint: typeof waysInApi.unlinkUser): Action => ({
    label,
    icon: Trash,
    danger: true,
    run: () =>
      confirmThen({
        title: `${label}?`,
        body: `${displayName} will lose ${what}, and be signed out everywhere. Their password stays as it is.`,
        confirmLabel: 'Remove',
        doneLabel: 'Removed',
        danger: true,
        run: () => call(endpoint, { userId }),
      }),
  })
  return [
    {
      ...removing('Remove passkeys', countOf(passkeys.length, 'passkey'), waysInApi.removePasskeysOfUser),
      allowed: passkeys.length > 0,
    },
    { ...removing('Remove single sign-on link', 'their link', waysInApi.unlinkUser), allowed: link !== null },
  ]
}

export function UserWaysIn({ user }: { user: User }): ReactNode {
  const query = useApi(waysInApi.ofUser, { userId: user.userId })
  const isOwn = useCurrentUser().userId === user.userId
  const actions = query.data && user.can.edit && !isOwn ? actionsFor(user, query.data) : []
  return (
    <Section title="Other ways in" actions={actions}>
      <QueryState query={query}>
        {({ passkeys, provider, link }) => (
          <Facts>
            <Fact wide label="Passkeys" otherwise="None">
              {passkeys.map(({ name }) => name).join(', ')}
            </Fact>
            <Fact wide label="Single sign-on">
              {link?.account ?? (provider && 'Not linked')}
            </Fact>
          </Facts>
        )}
      </QueryState>
    </Section>
  )
}
