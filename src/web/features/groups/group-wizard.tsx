import { Stack, Stepper, Text } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { previewOf } from '#contracts/access-preview.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { groupApi } from '#contracts/groups.ts'
import { AccessChanges } from '#features/access/public/access-changes.tsx'
import { PeoplePicker } from '#features/people/public/person-picker.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll, useApi } from '#kit/api/queries.ts'
import { useCan, useRequiredAccess } from '#kit/api/session.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { FormFrame, useLeave } from '#kit/form/form-frame.tsx'
import { type Chosen, idsOf } from '#kit/form/records-picker.tsx'
import { UnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { useIsWide } from '#kit/page/screen-size.ts'
import { duplicatesIn, GrantLines, grantsOf, type Line } from './grant-lines.tsx'
import { groupCrumbs } from './group-actions.ts'
import { GroupFields, valuesOf } from './group-fields.tsx'
import { toGroup } from './public/group-link.tsx'

const STEPS = ['Name', 'Doors and hours', 'People', 'Review']
const REVIEW = STEPS.length - 1
const BLANK = { ...valuesOf(), grants: [] as Line[], personIds: [] as Chosen[] }

function toInput({
  version: _version,
  grants,
  personIds,
  ...fields
}: typeof BLANK): InputOf<typeof groupApi.wizard> {
  return { ...fields, grants: grantsOf(grants), personIds: idsOf(personIds) }
}

export function GroupWizard(): ReactNode {
  useRequiredAccess(groupApi.wizard.access)
  const [step, setStep] = useState(0)
  const isWide = useIsWide()
  const mayAddPeople = useCan()('PERSON_READ', 'PERSON_EDIT')
  const navigate = useNavigate()
  const leave = useLeave(groupCrumbs())
  const form = useApiForm(groupApi.wizard, {
    initialValues: BLANK,
    toInput,
    validate: ({ grants }) => duplicatesIn(grants),
    // Each step is checked as a submission is, and only the last is sent.
    async confirm() {
      if (step < REVIEW) setStep(step + 1)
      return step === REVIEW
    },
  })

  async function onSaved({ groupId }: { groupId: string }): Promise<void> {
    notifySuccess('Group added')
    await navigate({ ...toGroup(groupId), replace: true })
    await refreshAll()
  }
  const buttons = (
    <FormButtons
      submitLabel={step === REVIEW ? 'Add group' : 'Next'}
      isPending={form.submission.isPending}
      cancelLabel={step === 0 ? 'Cancel' : 'Back'}
      onCancel={step === 0 ? leave : () => setStep(step - 1)}
    />
  )
  return (
    <FormFrame
      wide
      title="Group wizard"
      description="Nothing is saved until the last step."
      crumbs={groupCrumbs()}
    >
      <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
        <Stepper active={step} onStepClick={setStep} allowNextStepsSelect={false} size="sm" mb="sm">
          {STEPS.map((label, index) => (
            <Stepper.Step key={label} aria-label={label} label={(isWide || index === step) && label} />
          ))}
        </Stepper>
        {step === 0 && <GroupFields form={form} />}
        {step === 1 && <GrantLines form={form} />}
        {step === 2 &&
          (mayAddPeople ? (
            <PeoplePicker
              description="Every fob that they hold gets the group's doors. You can add more later."
              {...form.getInputProps('personIds')}
            />
          ) : (
            <Text size="sm">You cannot edit people, so someone else will have to add its members.</Text>
          ))}
        {step === REVIEW && <Review values={form.values} />}
      </Form>
      <UnsavedGuard isDirty={form.submission.isDirty} />
    </FormFrame>
  )
}

function Review({ values }: { values: typeof BLANK }): ReactNode {
  const preview = useApi(previewOf(groupApi.wizard), toInput(values))
  const grants = values.grants.map(({ targetName }) => targetName).join(', ') || 'no doors'
  return (
    <Stack>
      <Text size="sm">
        <b>{values.name}</b> will grant {grants}, and have {countOf(values.personIds.length, 'member')}.
      </Text>
      <QueryState query={preview}>{(data) => <AccessChanges preview={data} />}</QueryState>
    </Stack>
  )
}
