import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import classes from './page.module.css'

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={classes.facts}>{children}</dl>
}

interface FactProps {
  label: string
  /** What to say when there is no value. Without it, the fact is left out. */
  otherwise?: string
  /** Two columns, for an e-mail address or a few sentences. */
  wide?: boolean
  children: ReactNode
}

export function Fact({ label, otherwise, wide, children }: FactProps): ReactNode {
  const isBlank = children === null || children === undefined || children === false || children === ''
  if (isBlank && !otherwise) return null
  return (
    <div style={wide ? { gridColumn: 'span 2' } : undefined}>
      <dt>{label}</dt>
      <dd>{isBlank ? <Muted>{otherwise}</Muted> : children}</dd>
    </div>
  )
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text span inherit c="dimmed">
      {children}
    </Text>
  )
}

/** For identifiers, where 0 must not look like O. */
export function Mono({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text span inherit ff="monospace">
      {children}
    </Text>
  )
}

/** A lesser line in a cell. Nothing, if there is nothing to say. */
export function Detail({ children }: { children: ReactNode }): ReactNode {
  if (!children) return null
  return (
    <Text size="xs" c="dimmed" fw={400} maw={340} style={{ overflowWrap: 'anywhere' }}>
      {children}
    </Text>
  )
}
