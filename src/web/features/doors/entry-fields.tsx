import { Checkbox, Radio, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { fobApi } from '#contracts/fobs.ts'
import { readerApi } from '#contracts/wiring.ts'
import { TimeProfilePicker } from '#features/time-profiles/public/time-profile-picker.tsx'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { FieldHeading } from '#kit/form/form.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'
import { type Values } from './door-values.ts'

interface EntryFieldsProps {
  form: Fields<Values>
  doorId: string | undefined
  areaName: string | undefined
}

export function EntryFields({ form, doorId, areaName }: EntryFieldsProps): ReactNode {
  return (
    <>
      <FieldHeading>Who gets through</FieldHeading>
      <OpenedByField form={form} areaName={areaName} />
      <ReadsOutField form={form} doorId={doorId} />
      <Checkbox
        label="Asks for a PIN"
        description="A fob with no PIN cannot come in."
        {...form.getInputProps('requiresPin', { type: 'checkbox' })}
      />
      <Checkbox
        label="Refuses remote unlocks"
        description="No browser, phone or invitation can open it. Someone must be at its reader."
        {...form.getInputProps('refusesRemoteUnlock', { type: 'checkbox' })}
      />
      <HoldOpenField form={form} />
    </>
  )
}

function ReadsOutField({ form, doorId }: { form: Fields<Values>; doorId: string | undefined }): ReactNode {
  const maySee = useCan()('CONTROLLER_READ')
  const readers = useApi(readerApi.list, doorId && maySee ? { doorId } : undefined).data?.datums ?? []
  const hasOutReader = readers.some(({ direction }) => direction === 'out')
  const followsReaders = readers.length > 0 && hasOutReader === form.getInitialValues().readsOut
  return (
    <Checkbox
      label="Reads in and out"
      description={
        followsReaders
          ? 'This follows its readers. Add or delete an out reader to change it.'
          : 'It has a reader on the inside too. Leaving is never refused to a fob that it knows.'
      }
      disabled={followsReaders}
      {...form.getInputProps('readsOut', { type: 'checkbox' })}
    />
  )
}

/** A plant room must not open to every resident by oversight, so the form asks, with the number. */
function OpenedByField({
  form,
  areaName,
}: {
  form: Fields<Values>
  areaName: string | undefined
}): ReactNode {
  const { areaId, groupsOnly } = form.values
  const mayCount = useCan()('FOB_READ')
  const count = useApi(fobApi.list, areaId && mayCount ? { areaId, per_page: 1 } : undefined).data?.totalCount
  const tally = count === undefined ? '' : `: ${countOf(count, 'fob')} today`
  return (
    <Radio.Group
      label="Opened by"
      value={String(groupsOnly)}
      onChange={(value) => form.setFieldValue('groupsOnly', value === 'true')}
    >
      <Stack gap="xs" mt={6}>
        <Radio
          value="false"
          label="Everyone on their way home"
          description={`Every fob activated to ${areaName ?? 'its area'} or an area under it${tally}. Groups can grant it too.`}
        />
        <Radio value="true" label="Groups only" description="For a plant room, a roof or an office." />
      </Stack>
    </Radio.Group>
  )
}

function HoldOpenField({ form }: { form: Fields<Values> }): ReactNode {
  if (!useCan()('TIMEPROFILE_READ')) return null
  return (
    <>
      <TimeProfilePicker
        label="Held open during"
        description="It stands unlocked in this time profile's hours, such as for trades."
        placeholder="Never"
        clearable
        {...form.getInputProps('holdOpenProfileId')}
      />
      {form.values.holdOpenProfileId && (
        <Warning title="Anyone can walk in during those hours">
          They need no fob and no PIN, and nothing records who they are. A lockdown locks it again.
        </Warning>
      )}
    </>
  )
}
