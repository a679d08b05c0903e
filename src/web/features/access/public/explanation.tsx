import { Alert, Box, Group, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { CheckCircleFill, type Icon, InfoCircle, XOctagonFill } from 'react-bootstrap-icons'
import type { Explanation } from '#contracts/access.ts'
import { REASON_LABELS } from '#domain/access/rules.ts'

type Steps = Explanation['steps']

const MARKS: Record<Steps[number]['outcome'], { icon: Icon; colour: string; label: string }> = {
  passed: { icon: CheckCircleFill, colour: 'var(--mantine-color-green-light-color)', label: 'Passed' },
  failed: { icon: XOctagonFill, colour: 'var(--mantine-color-red-text)', label: 'Failed' },
  note: { icon: InfoCircle, colour: 'var(--mantine-color-dimmed)', label: 'Note' },
}

export function Verdict({
  explanation: { granted, reason, summary },
}: {
  explanation: Explanation
}): ReactNode {
  const Shape = MARKS[granted ? 'passed' : 'failed'].icon
  return (
    <Alert
      role="status"
      color={granted ? 'green' : 'red'}
      icon={<Shape size={20} aria-hidden />}
      title={granted ? 'Granted' : `Refused: ${REASON_LABELS[reason]}`}
    >
      {summary}
    </Alert>
  )
}

/** Each check that the door makes, in order. */
export function ExplanationSteps({ steps }: { steps: Steps }): ReactNode {
  return (
    <Stack component="ol" aria-label="How it is decided" gap={10} p={0} m={0}>
      {steps.map(({ outcome, text }, index) => {
        const { icon: Shape, colour, label } = MARKS[outcome]
        return (
          <Group key={index} component="li" gap="sm" wrap="nowrap" align="flex-start">
            <Box c={colour} pt={2} lh={1} role="img" aria-label={label}>
              <Shape size={16} aria-hidden />
            </Box>
            <Text size="sm" fw={outcome === 'failed' ? 600 : undefined} miw={0}>
              {text}
            </Text>
          </Group>
        )
      })}
    </Stack>
  )
}
