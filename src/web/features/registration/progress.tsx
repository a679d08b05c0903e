import { Group, SimpleGrid, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { CheckCircleFill, Circle, XOctagonFill } from 'react-bootstrap-icons'
import type { OwnRegistration } from '#contracts/registrations.ts'
import { formatInstant } from '#kit/page/format.ts'

interface Milestone {
  label: string
  /** When it was reached, or just that it has been. */
  reached: string | boolean | null
  isBad?: boolean
}

function milestonesOf(registration: OwnRegistration): Milestone[] {
  const { cancelDatetime } = registration
  return [
    { label: 'Registered', reached: registration.createDatetime },
    { label: 'E-mail verified', reached: registration.verifyDatetime },
    { label: 'Address given', reached: registration.hasAddress },
    { label: 'Applied', reached: registration.applyDatetime },
    ...(cancelDatetime
      ? [{ label: 'Cancelled', reached: cancelDatetime, isBad: true }]
      : [
          { label: 'Approved', reached: registration.approveDatetime },
          { label: 'Completed', reached: registration.completeDatetime },
        ]),
  ]
}

export function Progress({ registration }: { registration: OwnRegistration }): ReactNode {
  return (
    <SimpleGrid component="ol" cols={{ base: 2, sm: 3, lg: 6 }} m={0} p={0}>
      {milestonesOf(registration).map(({ label, reached, isBad }) => {
        const Shape = (isBad && XOctagonFill) || (reached ? CheckCircleFill : Circle)
        const colour = (isBad && 'red-light-color') || (reached ? 'green-light-color' : 'dimmed')
        return (
          <Group key={label} component="li" gap={8} wrap="nowrap" align="flex-start">
            <Shape
              size={16}
              color={`var(--mantine-color-${colour})`}
              style={{ flex: 'none', marginTop: 2 }}
              aria-hidden
            />
            <div>
              <Text size="sm" fw={550}>
                {label}
              </Text>
              <Text size="xs" c="dimmed">
                {typeof reached === 'string' ? formatInstant(reached) : (reached && 'Done') || 'Not yet'}
              </Text>
            </div>
          </Group>
        )
      })}
    </SimpleGrid>
  )
}
