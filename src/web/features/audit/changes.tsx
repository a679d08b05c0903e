import { Anchor, Text, VisuallyHidden } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { ArrowRight } from 'react-bootstrap-icons'
import type { Change } from '#contracts/audit.ts'
import { Muted } from '#kit/page/facts.tsx'

const SHOWN = 3

export function Changes({ action, changes }: { action: string; changes: readonly Change[] }): ReactNode {
  const [isWhole, setIsWhole] = useState(changes.length <= SHOWN + 1)
  if (changes.length === 0) return null
  // An update that only clears fields has nothing after it, and must not read as if it had set them.
  const hasAfter = action === 'update' || changes.some((it) => it.after !== null)
  const isEdit = hasAfter && changes.some((it) => it.before !== null)
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      {(isWhole ? changes : changes.slice(0, SHOWN)).map(({ field, before, after }) => (
        <Text key={field} inherit>
          <Muted>{field}:</Muted>{' '}
          {isEdit && before !== after ? <Edit before={before} after={after} /> : (after ?? before)}
        </Text>
      ))}
      {!isWhole && (
        <Anchor component="button" type="button" inherit mih={24} onClick={() => setIsWhole(true)}>
          Show {changes.length - SHOWN} more
        </Anchor>
      )}
    </div>
  )
}

function Edit({ before, after }: Omit<Change, 'field'>): ReactNode {
  return (
    <>
      {before ?? <Muted>blank</Muted>} <ArrowRight size={12} aria-hidden />
      <VisuallyHidden> changed to</VisuallyHidden> {after ?? <Muted>blank</Muted>}
    </>
  )
}
