import { NumberInput, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { retentionApi } from '#contracts/retention.ts'
import { FEWEST_DAYS, GRACE_HOURS, MOST_DAYS } from '#domain/history/retention.ts'
import { askToGoOn } from '#kit/actions/ask.tsx'
import { call } from '#kit/api/call.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { ExpiredList } from './expired-list.tsx'

type Typed = number | string

const inDays = (typed: Typed) => ({
  suffix: Number(typed) === 1 ? ' day' : ' days',
  allowNegative: false,
  allowDecimal: false,
  hideControls: true,
})
const daysOrForEver = (typed: Typed): number | null => (typed === '' ? null : Number(typed))

async function confirmDeleting(change: InputOf<typeof retentionApi.update>): Promise<boolean> {
  const { expired } = await call(retentionApi.preview, change)
  if (expired.every(({ count }) => count === 0)) return true
  return askToGoOn({
    title: 'Delete old history?',
    confirmLabel: 'Save and delete',
    body: (
      <Stack gap="xs">
        These will be deleted for good, and more each night as they grow old.
        <ExpiredList expired={expired} none="" />
        After a period is shortened, nothing is deleted for {GRACE_HOURS} hours. Until then you can change
        your mind.
      </Stack>
    ),
  })
}

export function PeriodsForm(): ReactNode {
  const { eventDays, stillDays, auditDays, version } = useLoaded(retentionApi.get, {})
  const initialValues: Record<'eventDays' | 'stillDays' | 'auditDays', Typed> = {
    eventDays: eventDays ?? '',
    stillDays,
    auditDays: auditDays ?? '',
  }
  const form = useApiForm(retentionApi.update, {
    initialValues,
    toInput: (values) => ({
      eventDays: daysOrForEver(values.eventDays),
      stillDays: Number(values.stillDays),
      auditDays: daysOrForEver(values.auditDays),
      version,
    }),
    confirm: confirmDeleting,
  })
  return (
    <RouteForm
      form={form}
      title="Change how long history is kept"
      crumbs={[{ label: 'Retention', link: { to: '/settings/retention' } }]}
      success="Retention saved"
    >
      <NumberInput
        label="Events"
        description={`With their alarms, roll calls and attendance. At least ${FEWEST_DAYS.events} days, or blank for ever.`}
        placeholder="For ever"
        {...inDays(form.values.eventDays)}
        {...form.getInputProps('eventDays')}
      />
      <NumberInput
        label="Camera stills"
        description={`Up to ${MOST_DAYS.stills} days, and no longer than events.`}
        required
        {...inDays(form.values.stillDays)}
        {...form.getInputProps('stillDays')}
      />
      <NumberInput
        label="Audit entries"
        description={`At least ${FEWEST_DAYS.audit} days, or blank for ever.`}
        placeholder="For ever"
        {...inDays(form.values.auditDays)}
        {...form.getInputProps('auditDays')}
      />
      <Text size="sm" c="dimmed">
        Before it is saved, you are shown what would be deleted.
      </Text>
    </RouteForm>
  )
}
