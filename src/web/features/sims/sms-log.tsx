import { Box, Button, Group, Stack, Text, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { ArrowDownLeft, ChatLeftText, Send } from 'react-bootstrap-icons'
import type { MessageState } from '#contracts/messages.ts'
import { type Sim, type SimText, simApi, simTextChanged } from '#contracts/sims.ts'
import { formatSimNumber } from '#domain/identifiers/sim-number.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, refreshAll } from '#kit/api/queries.ts'
import { useServices } from '#kit/api/services.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'

const STATES: Record<MessageState, [label: string, tone: Tone, why?: string]> = {
  held: ['Not sent', 'warning', 'No text service is set up'],
  waiting: ['Waiting', 'neutral'],
  sending: ['Sending', 'neutral'],
  sent: ['Sent', 'info'],
  delivered: ['Delivered', 'good'],
  failed: ['Failed', 'bad'],
  expired: ['Not sent', 'bad', 'It could not be sent in time'],
  withheld: ['Held', 'warning', 'It may have been sent before a restore'],
  discarded: ['Discarded', 'neutral', 'It may have been sent before a restore'],
}

function Direction({ text: { state, problem } }: { text: SimText }): ReactNode {
  if (!state) {
    return (
      <StatusBadge tone="neutral" icon={ArrowDownLeft}>
        Received
      </StatusBadge>
    )
  }
  const [label, tone, why] = STATES[state]
  return (
    <Stack gap={2} align="flex-start">
      <StatusBadge tone={tone}>{label}</StatusBadge>
      {(problem ?? why) && (
        <Text size="xs" c="dimmed">
          {problem ?? why}
        </Text>
      )}
    </Stack>
  )
}

export function SmsLog({ sim: { simId, phoneNumber, dataNumber, can } }: { sim: Sim }): ReactNode {
  const number = phoneNumber ?? dataNumber
  useLiveRefresh(
    simTextChanged,
    () => refresh(simApi.texts),
    (change) => change.simId === simId,
  )
  return (
    <Section title="SMS log" description="Texts to this SIM, and its replies." flush>
      {can.text && number && <SendText simId={simId} number={number} />}
      <DataTable
        name="sms"
        label="SMS log"
        endpoint={simApi.texts}
        fixed={{ simId }}
        exportable
        defaultSort="-at"
        searchLabel="Search the texts"
        filters={
          <ChoiceFilter
            name="direction"
            label="Direction"
            options={{ sent: 'Sent', delivered: 'Delivered', received: 'Received' }}
          />
        }
        rowKey={(text) => text.simTextId}
        columns={[
          { title: 'When', sort: 'at', tight: true, cell: (text) => formatInstant(text.at) },
          { title: 'Direction', cell: (text) => <Direction text={text} /> },
          {
            title: 'Message',
            cell: (text) => (
              <span style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text.body}</span>
            ),
          },
          { title: 'From', cell: (text) => text.senderName ?? formatSimNumber(text.number) },
        ]}
        empty={
          <EmptyState icon={ChatLeftText} title="No texts yet">
            {!number && 'Give the SIM a phone number or a data number, and it can be texted.'}
          </EmptyState>
        }
      />
    </Section>
  )
}

function SendText({ simId, number }: { simId: string; number: string }): ReactNode {
  const canText = useServices().sms
  const form = useApiForm(simApi.sendText, {
    initialValues: { message: '' },
    toInput: (values) => ({ ...values, simId }),
  })
  function onSaved(): Promise<void> {
    form.reset()
    return refreshAll()
  }
  const buttons = (
    <Group>
      <Button
        type="submit"
        variant="default"
        leftSection={<Send aria-hidden />}
        loading={form.submission.isPending}
      >
        Send the text
      </Button>
    </Group>
  )
  return (
    <Box p="md" maw={640}>
      <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
        <Textarea
          label={`Text to ${formatSimNumber(number)}`}
          description={
            !canText && 'No text service is set up, so it will wait in the outbox and not be sent.'
          }
          rows={2}
          spellCheck={false}
          autoCapitalize="none"
          {...form.getInputProps('message')}
        />
      </Form>
    </Box>
  )
}
