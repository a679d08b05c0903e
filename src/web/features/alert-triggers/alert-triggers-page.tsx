import { Stack, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Bell, ClockHistory, PersonPlus } from 'react-bootstrap-icons'
import { alertLogApi } from '#contracts/alert-log.ts'
import { alertPersonApi } from '#contracts/alert-people.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import type { Action } from '#kit/actions/action.ts'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { TriggerTable } from './public/trigger-table.tsx'

export function AlertTriggersPage(): ReactNode {
  const can = useCan()
  const add: Action = addAction(
    'Add a trigger',
    can(...alertTriggerApi.create.access),
    linkOptions({ to: '/monitoring/alert-trigger/create' }),
  )
  const log: Action = {
    label: 'Alert log',
    icon: ClockHistory,
    prominence: 'button',
    allowed: can(...alertLogApi.firings.access),
    link: linkOptions({ to: '/notifications/alert-trigger' }),
  }
  return (
    <Page
      title="Alert triggers"
      description="Which events raise an alarm or an alert, and who is told."
      actions={[log, add]}
    >
      <SilenceWarning />
      <Section flush>
        <TriggerTable
          empty={
            <EmptyState icon={Bell} title="No triggers" actions={[add]}>
              A forced door still raises an alarm on screen, but nobody is sent word of it.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}

function SilenceWarning(): ReactNode {
  const can = useCan()
  const silent = useApi(alertTriggerApi.list, { tellsNobody: true, per_page: 1 }).data?.totalCount
  const on = useApi(alertTriggerApi.list, { enabled: true, per_page: 1 }).data?.totalCount
  if (!silent || on === undefined) return null
  const addPerson: Action = {
    label: 'Add an alert person',
    icon: PersonPlus,
    prominence: 'button',
    allowed: can(...alertPersonApi.create.access),
    link: linkOptions({ to: '/monitoring/alert-person/create' }),
  }
  return (
    <Warning
      role="status"
      title={
        silent === on
          ? 'Nobody is being told yet'
          : `${countOf(silent, 'trigger tells', 'triggers tell')} nobody`
      }
    >
      <Stack gap="xs" align="flex-start">
        <Text inherit>
          What {silent === 1 ? 'it raises' : 'they raise'} shows on screen, but no e-mail, text or
          notification goes out. Add someone and tick what they should hear of, or edit a trigger.
        </Text>
        <ActionBar actions={[addPerson]} small />
      </Stack>
    </Warning>
  )
}
