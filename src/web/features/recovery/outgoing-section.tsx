import { Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Send, Trash } from 'react-bootstrap-icons'
import { type Restore, restoreApi } from '#contracts/recovery.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { countOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Section } from '#kit/page/section.tsx'

const DECISIONS = {
  send: {
    verb: 'Send',
    done: 'Queued',
    body: 'People may get them twice. A link or code in any of them no longer works.',
  },
  discard: {
    verb: 'Discard',
    done: 'Discarded',
    body: 'Any that had not gone before the restore will never be sent.',
  },
}

function settle(decision: keyof typeof DECISIONS, count: number): void {
  const { verb, done, body } = DECISIONS[decision]
  confirmThen({
    title: `${verb} ${countOf(count, 'held message')}?`,
    body,
    confirmLabel: verb,
    doneLabel: done,
    danger: decision === 'discard',
    run: () => call(restoreApi.settleMessages, { decision }),
  })
}

export function OutgoingSection({ restore: { messageCount, refundCount } }: { restore: Restore }): ReactNode {
  const offer = { prominence: 'button', allowed: messageCount > 0 } as const
  return (
    <Section
      title="Outgoing work"
      description="What was unsent at the backup, or fell due since, may already have gone. Anything new goes as usual."
      actions={[
        { ...offer, label: 'Send the messages', icon: Send, run: () => settle('send', messageCount) },
        { ...offer, label: 'Discard them', icon: Trash, run: () => settle('discard', messageCount) },
      ]}
    >
      <Stack gap="xs">
        <Text size="sm">
          {messageCount === 0 ? (
            'No mail, text, push or scheduled report is held.'
          ) : (
            <>
              Held: {countOf(messageCount, 'message')}. See them, or send one alone, in{' '}
              <TextLink to="/configuration/outbox" search={{ state: 'withheld' }} inherit underline="always">
                the outbox
              </TextLink>
              .
            </>
          )}
        </Text>
        <Text size="sm">
          {refundCount === 0 ? (
            'No refund is held.'
          ) : (
            <>
              Held: {countOf(refundCount, 'refund')}. In{' '}
              <TextLink to="/configuration/shop-order" inherit underline="always">
                the order queue
              </TextLink>{' '}
              you can refund each to its card, or mark it as repaid.
            </>
          )}
        </Text>
      </Stack>
    </Section>
  )
}
