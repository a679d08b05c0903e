import { Badge } from '@mantine/core'
import type { ReactNode } from 'react'
import {
  CheckCircleFill,
  DashCircleFill,
  ExclamationTriangleFill,
  type Icon,
  InfoCircleFill,
  XOctagonFill,
} from 'react-bootstrap-icons'

export type Tone = 'good' | 'bad' | 'warning' | 'info' | 'neutral'

const LOOKS: Record<Tone, { colour: string; icon: Icon }> = {
  good: { colour: 'green', icon: CheckCircleFill },
  bad: { colour: 'red', icon: XOctagonFill },
  warning: { colour: 'yellow', icon: ExclamationTriangleFill },
  info: { colour: 'brand', icon: InfoCircleFill },
  neutral: { colour: 'gray', icon: DashCircleFill },
}

/** A state in words, with a shape as well as a colour. */
export function StatusBadge({
  tone,
  icon,
  children,
}: {
  tone: Tone
  icon?: Icon
  children: ReactNode
}): ReactNode {
  const Shape = icon ?? LOOKS[tone].icon
  return (
    <Badge
      component="span"
      variant="light"
      color={LOOKS[tone].colour}
      radius="sm"
      tt="none"
      fw={550}
      fz="xs"
      h={22}
      px={8}
      miw="max-content"
      lts={0}
      leftSection={<Shape size={11} aria-hidden />}
    >
      {children}
    </Badge>
  )
}
