import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { BoxArrowRight } from 'react-bootstrap-icons'
import { accountApi, type OwnSession } from '#contracts/account.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { useApi } from '#kit/api/queries.ts'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Rows } from '#kit/table/rows.tsx'

const ENDING = { icon: BoxArrowRight, danger: true }

function endOne({ sessionId, browser, isCurrent }: OwnSession): Action {
  const run = (): void =>
    confirmThen({
      title: 'End this session?',
      body: `${browser} will be signed out at once.`,
      confirmLabel: 'End session',
      doneLabel: 'Ended',
      danger: true,
      run: () => call(accountApi.endSession, { sessionId }),
    })
  return { ...ENDING, label: 'End session', allowed: !isCurrent, run }
}

function endOthers(count: number): Action {
  const run = (): void =>
    confirmThen({
      title: 'End all other sessions?',
      body: `${countOf(count, 'other session')} will be signed out at once. This one carries on.`,
      confirmLabel: 'End sessions',
      doneLabel: 'Ended',
      danger: true,
      run: () => call(accountApi.endOtherSessions, {}),
    })
  return { ...ENDING, label: 'End all others', prominence: 'button', allowed: count > 0, run }
}

export function SessionsSection(): ReactNode {
  const query = useApi(accountApi.sessions, {})
  return (
    <Section
      title="Active sessions"
      description="If you do not recognise one, end it and change your password."
      actions={[endOthers(query.data?.filter((session) => !session.isCurrent).length ?? 0)]}
      flush
    >
      <QueryState query={query}>
        {(sessions) => (
          <Rows
            label="Active sessions"
            rows={sessions}
            rowKey={(session) => session.sessionId}
            rowMenu={(session) => ({ name: session.browser, actions: [endOne(session)] })}
            columns={[
              {
                title: 'Browser',
                cell: ({ browser, isCurrent }) => (
                  <Group gap="xs">
                    {browser}
                    {isCurrent && <StatusBadge tone="info">This one</StatusBadge>}
                  </Group>
                ),
              },
              { title: 'Address', cell: (session) => session.address },
              { title: 'Began', tight: true, cell: (session) => formatInstant(session.createdAt) },
              { title: 'Last active', tight: true, cell: (session) => formatInstant(session.lastActiveAt) },
            ]}
          />
        )}
      </QueryState>
    </Section>
  )
}
