import type { ReactNode } from 'react'
import type { ValidityState } from '#contracts/people.ts'
import { FieldRow } from '#kit/form/form.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'

export const VALIDITY_LABELS: Record<ValidityState, string> = {
  current: 'Current',
  'not-yet-valid': 'Not yet valid',
  expired: 'Expired',
}

/** Nothing, while all is well. */
export function ValidityBadge({ state }: { state: ValidityState }): ReactNode {
  return state !== 'current' && <StatusBadge tone="warning">{VALIDITY_LABELS[state]}</StatusBadge>
}

export function ValidityFields<Values extends { validFrom: string; validTo: string }>({
  form,
}: {
  form: Fields<Values>
}): ReactNode {
  return (
    <FieldRow>
      <LocalDateInput
        label="Valid from"
        description="Blank means from now."
        {...form.getInputProps('validFrom')}
      />
      <LocalDateInput
        label="Valid to"
        description="Includes that whole day, unless you give a time."
        {...form.getInputProps('validTo')}
      />
    </FieldRow>
  )
}
