import { Button, Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { QuestionCircleFill } from 'react-bootstrap-icons'
import { Warning } from '#kit/page/warning.tsx'

interface QuestionProps {
  title: string
  text: ReactNode
  /** The ways to answer. */
  children: ReactNode
}

export function Question({ title, text, children }: QuestionProps): ReactNode {
  return (
    <Warning title={title} icon={<QuestionCircleFill aria-hidden />}>
      <Text size="sm" mb="sm">
        {text}
      </Text>
      {children}
    </Warning>
  )
}

export function Answers<Value extends string>({
  choices,
  onAnswer,
}: {
  choices: Record<Value, string>
  onAnswer(this: void, value: Value): void
}): ReactNode {
  return (
    <Group gap="xs">
      {Object.entries<string>(choices).map(([value, label]) => (
        <Button key={value} size="xs" variant="default" onClick={() => onAnswer(value as Value)}>
          {label}
        </Button>
      ))}
    </Group>
  )
}
