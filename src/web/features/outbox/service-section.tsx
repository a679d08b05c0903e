import { Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { Send } from 'react-bootstrap-icons'
import { outboxApi, type Service, type ServiceChannel } from '#contracts/messages.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Fact, Facts, Mono } from '#kit/page/facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'

const SERVICES = {
  email: { title: 'Mail', test: 'Send a test mail', setting: 'LINTEL_SMTP_URL' },
  sms: { title: 'Texts', test: 'Send a test text', setting: 'LINTEL_TWILIO_ACCOUNT_SID' },
}

function TestMessage({ channel, close }: { channel: ServiceChannel; close(this: void): void }): ReactNode {
  const isMail = channel === 'email'
  const field = isMail ? 'email' : 'number'
  const form = useApiForm(isMail ? outboxApi.testMail : outboxApi.testText, {
    initialValues: { email: '', number: '' },
    toInput: ({ email, number }) => (isMail ? { email } : { number }),
  })

  return (
    <DialogForm form={form} submitLabel="Send" success="The test is in the outbox" close={close}>
      <TextInput
        label={isMail ? 'E-mail' : 'Number'}
        type={isMail ? 'email' : 'tel'}
        data-autofocus
        {...form.getInputProps(field)}
      />
    </DialogForm>
  )
}

export function ServiceSection({
  channel,
  service,
}: {
  channel: ServiceChannel
  service: Service
}): ReactNode {
  const { title, test, setting } = SERVICES[channel]
  const { sender, waiting, withheld, failed, lastSentAt } = service
  const run = (): void => openDialog(test, (close) => <TestMessage channel={channel} close={close} />)
  return (
    <Section
      title={title}
      actions={[{ label: test, icon: Send, prominence: 'button', allowed: sender !== null, run }]}
    >
      <Facts>
        <Fact label="Service">
          <StatusBadge tone={sender ? 'good' : 'warning'}>{sender ? 'Set up' : 'Off'}</StatusBadge>
        </Fact>
        <Fact label="From">{sender}</Fact>
        <Fact label={sender ? 'Waiting' : 'Held'}>{formatNumber(waiting)}</Fact>
        <Fact label="Held after a restore">{withheld > 0 && formatNumber(withheld)}</Fact>
        <Fact label="Failed">{failed > 0 && formatNumber(failed)}</Fact>
        <Fact label="Last sent">{lastSentAt && formatInstant(lastSentAt)}</Fact>
      </Facts>
      {!sender && (
        <Text size="sm" c="dimmed" mt="sm">
          Nothing is sent until the server is started with <Mono>{setting}</Mono> and its companion settings.
        </Text>
      )}
    </Section>
  )
}
