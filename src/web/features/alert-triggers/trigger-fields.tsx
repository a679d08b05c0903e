import { Checkbox, Group, MultiSelect, NumberInput, Radio } from '@mantine/core'
import type { ReactNode } from 'react'
import { MOST_MINUTES, refusal } from '#contracts/alert-triggers.ts'
import { REASON_LABELS } from '#domain/access/rules.ts'
import { areReads, canWait, FAULTS, READS, stillHolds } from '#domain/alerts/conditions.ts'
import { ALARM_PRIORITY, EVENT_TYPE_LABELS, EVENT_TYPES, type EventType } from '#domain/events/event-types.ts'
import { AlertPeoplePicker } from '#features/alert-people/public/alert-person-picker.tsx'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { FobPicker } from '#features/fobs/public/fob-picker.tsx'
import { GroupPicker } from '#features/groups/public/group-picker.tsx'
import { TimeProfilePicker } from '#features/time-profiles/public/time-profile-picker.tsx'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { TriggerPreview } from './trigger-preview.tsx'
import { inputOf, type TriggerValues } from './trigger-values.ts'

type Props = { form: Fields<TriggerValues> }

const AT_DOORS: EventType[] = [
  'door-forced',
  'door-held-open',
  'fire-release',
  ...READS,
  'remote-unlock',
  'exit-button',
]
const OTHERS = EVENT_TYPES.filter((type) => !AT_DOORS.includes(type) && !FAULTS.includes(type))

const groupOf = (group: string, types: readonly EventType[]) => ({
  group,
  items: types.map((value) => ({ value, label: EVENT_TYPE_LABELS[value] })),
})
const FAULT_CHOICES = [groupOf('Faults', FAULTS)]
const ALL_CHOICES = [groupOf('Doors', AT_DOORS), ...FAULT_CHOICES, groupOf('Other', OTHERS)]
const REASON_CHOICES = refusal.options.map((value) => ({ value, label: REASON_LABELS[value] }))
const MINUTES = { max: MOST_MINUTES, allowNegative: false, hideControls: true }

export function TriggerFields({ form }: Props): ReactNode {
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <FieldHeading>When</FieldHeading>
      <CauseFields form={form} />
      <FieldHeading>Then</FieldHeading>
      <EffectFields form={form} />
      <TriggerPreview values={form.values} />
    </>
  )
}

function CauseFields({ form }: Props): ReactNode {
  const can = useCan()
  const { browsingClient, siteIds } = useCurrentUser()
  const { eventTypes, watchesCustomers, fobId } = inputOf(form.values)
  return (
    <>
      {(watchesCustomers || (browsingClient.isEngineer && can('CLIENT_READ', 'CONTROLLER_READ'))) && (
        <Checkbox
          label="Watch my customers' sites"
          description="For faults at every site that you are appointed to, now or later, in place of your own."
          {...form.getInputProps('watchesCustomers', { type: 'checkbox' })}
        />
      )}
      <MultiSelect
        label="Events"
        placeholder="Search"
        withAsterisk
        searchable
        hidePickedOptions
        data={watchesCustomers ? FAULT_CHOICES : ALL_CHOICES}
        {...form.getInputProps('eventTypes')}
        value={eventTypes}
      />
      {eventTypes.includes('access-refused') && (
        <MultiSelect
          label="Reasons for refusal"
          placeholder={form.values.reasons.length === 0 ? 'Any' : undefined}
          hidePickedOptions
          data={REASON_CHOICES}
          {...form.getInputProps('reasons')}
        />
      )}
      {!watchesCustomers && (
        <FieldRow>
          {can('AREA_READ') && (
            <AreaPicker
              label="Site or area"
              placeholder={siteIds ? 'Search' : 'Any site'}
              {...form.getInputProps('areaId')}
            />
          )}
          {can('DOOR_READ') && (
            <DoorPicker
              placeholder="Any door"
              only={{ areaId: form.values.areaId ?? undefined }}
              {...form.getInputProps('doorId')}
            />
          )}
        </FieldRow>
      )}
      {areReads(eventTypes) && (
        <FieldRow>
          {can('FOB_READ') && <FobPicker placeholder="Any fob" {...form.getInputProps('fobId')} />}
          {can('GROUP_READ') && !fobId && (
            <GroupPicker label="Members of a group" placeholder="Anyone" {...form.getInputProps('groupId')} />
          )}
        </FieldRow>
      )}
      <FieldRow>
        {can('TIMEPROFILE_READ') && (
          <TimeProfilePicker
            label="Hours"
            description="By the site's clock."
            placeholder="Always"
            {...form.getInputProps('timeProfileId')}
          />
        )}
        {canWait(eventTypes) && (
          <NumberInput
            label="Wait minutes"
            description={`It fires if ${stillHolds(eventTypes)}. 0 is at once.`}
            {...MINUTES}
            {...form.getInputProps('waitMinutes')}
          />
        )}
      </FieldRow>
    </>
  )
}

function EffectFields({ form }: Props): ReactNode {
  const { watchesCustomers, escalationAlertPersonIds } = form.values
  const choosesPeople = useCan()('ALERTPERSON_READ')
  return (
    <>
      <Radio.Group
        label="Priority"
        description={
          !watchesCustomers && 'An alarm shows in a banner on every page until it is acknowledged.'
        }
        {...form.getInputProps('alarmPriority')}
      >
        <Group mt={8}>
          <Radio value={String(ALARM_PRIORITY.alert)} label="Alert" />
          <Radio value={String(ALARM_PRIORITY.alarm)} label="Alarm" />
        </Group>
      </Radio.Group>
      {choosesPeople && <AlertPeoplePicker label="Tell" {...form.getInputProps('alertPersonIds')} />}
      {choosesPeople && !watchesCustomers && (
        <FieldRow>
          <AlertPeoplePicker
            label="If nobody acknowledges it, tell"
            {...form.getInputProps('escalationAlertPersonIds')}
          />
          {escalationAlertPersonIds.length > 0 && (
            <NumberInput
              label="After how many minutes"
              withAsterisk
              min={1}
              {...MINUTES}
              {...form.getInputProps('escalateMinutes')}
            />
          )}
        </FieldRow>
      )}
    </>
  )
}
