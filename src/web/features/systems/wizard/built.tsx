import { Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { ClipboardCheck } from 'react-bootstrap-icons'
import type { BuiltSystem } from '#contracts/systems.ts'
import { toCommissioning } from '#features/comm-devices/public/comm-device-link.tsx'
import { EnrolCommand } from '#features/comm-devices/public/enrolment.tsx'
import type { Action } from '#kit/actions/action.ts'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { useCan } from '#kit/api/session.ts'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { useSystemActions } from '../public/system-actions.ts'

export function Built({ siteId, commDeviceId, controllerIds, doorIds, enrolment }: BuiltSystem): ReactNode {
  const { schematic, summary } = useSystemActions()({ siteId })
  const mayCommission = useCan()('COMMDEVICE_READ', 'COMMDEVICE_EDIT', 'DOOR_READ')
  const onward: Action[] = [schematic, summary].map((action) => ({ ...action, prominence: 'button' }))
  if (commDeviceId) {
    onward.unshift({
      label: 'Go on to commissioning',
      icon: ClipboardCheck,
      prominence: 'primary',
      allowed: mayCommission,
      link: toCommissioning(commDeviceId),
    })
  }
  return (
    <Page
      title="The system is built"
      description={`It has ${countOf(controllerIds.length, 'new controller')} and ${countOf(doorIds.length, 'new door')}.`}
      maxWidth={760}
    >
      {enrolment && (
        <Section title="Bring it online">
          <Stack gap="sm">
            <EnrolCommand command={enrolment.command} />
            <Text size="sm" c="dimmed">
              The code lasts until {formatInstant(enrolment.expiresAt)}. If you lose it, get another from the
              comm device's page.
            </Text>
          </Stack>
        </Section>
      )}
      <ActionBar actions={onward} />
    </Page>
  )
}
