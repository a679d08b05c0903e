import { Group, Radio } from '@mantine/core'
import type { ReactNode } from 'react'
import type { TimeProfile } from '#contracts/time-profiles.ts'
import { describeDayPeriods, type HolidayRule } from '#domain/time/holidays.ts'
import { capitalise } from '#kit/page/format.ts'
import { SlotList } from './slot-list.tsx'
import { tidySlot } from './typed-periods.ts'

export type HolidayValues = Pick<TimeProfile, 'onHolidays' | 'holidayPeriods'>

export function holidayValuesOf(profile?: TimeProfile): HolidayValues {
  const own = profile?.onHolidays === 'own' ? profile.holidayPeriods : [{ start: '10:00', end: '16:00' }]
  return { onHolidays: profile?.onHolidays ?? 'usual', holidayPeriods: own }
}

export function holidayInputOf({ onHolidays, holidayPeriods }: HolidayValues): HolidayValues {
  return { onHolidays, holidayPeriods: onHolidays === 'own' ? holidayPeriods.map(tidySlot) : [] }
}

export function describeHolidayRule({ onHolidays, holidayPeriods }: TimeProfile): string {
  return onHolidays === 'usual' ? 'As usual' : capitalise(describeDayPeriods(holidayPeriods))
}

interface HolidayRuleFieldsProps {
  values: HolidayValues
  onChange(this: void, values: Partial<HolidayValues>): void
  showsFaults: boolean
}

export function HolidayRuleFields({ values, onChange, showsFaults }: HolidayRuleFieldsProps): ReactNode {
  return (
    <>
      <Radio.Group
        label="On holidays"
        description="By each site's holiday calendar. A night belongs to the day on which it starts."
        value={values.onHolidays}
        onChange={(rule) => onChange({ onHolidays: rule as HolidayRule })}
      >
        <Group my={6}>
          <Radio value="usual" label="As usual" />
          <Radio value="closed" label="Closed" />
          <Radio value="own" label="Its own hours" />
        </Group>
      </Radio.Group>
      {values.onHolidays === 'own' && (
        <SlotList
          day="Holidays"
          slots={values.holidayPeriods}
          showsFaults={showsFaults}
          onChange={(holidayPeriods) => onChange({ holidayPeriods })}
        />
      )}
    </>
  )
}
