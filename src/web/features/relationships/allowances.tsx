import { Checkbox, Radio, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { RESIDENT_ACCESS, type ResidentAccess } from '#contracts/reach.ts'
import type { Fields } from '#kit/form/use-api-form.ts'

export interface Allowances {
  residents: ResidentAccess
  editsDetails: boolean
}

export const RESIDENT_LABELS: Record<ResidentAccess, string> = {
  hidden: 'Cannot see residents',
  visible: 'Can see residents',
  editable: 'Can add residents and issue their fobs',
}

const EFFECTS: Record<ResidentAccess, string> = {
  hidden: 'It sees only its own people and fobs, and no event that names anyone else.',
  visible: 'Their details, their fobs and their comings and goings, at its sites. It changes none of them.',
  editable: 'As your own staff at those sites would. These fobs go on working when it leaves.',
}

export function AllowanceFields<Values extends Allowances>({ form }: { form: Fields<Values> }): ReactNode {
  return (
    <>
      <Radio.Group label="Residents" {...form.getInputProps('residents')}>
        <Stack gap="xs" mt={6}>
          {RESIDENT_ACCESS.map((value) => (
            <Radio key={value} value={value} label={RESIDENT_LABELS[value]} description={EFFECTS[value]} />
          ))}
        </Stack>
      </Radio.Group>
      <Checkbox
        label="Can edit your organisation's details"
        description="Name, contacts and addresses. Never your users or your sign-in rules."
        {...form.getInputProps('editsDetails', { type: 'checkbox' })}
      />
    </>
  )
}
