import { Checkbox } from '@mantine/core'
import type { ReactNode } from 'react'
import { activationApi } from '#contracts/activations.ts'
import { type Fob, fobApi } from '#contracts/fobs.ts'
import { confirmingLosses } from '#features/access/public/confirm-losses.ts'
import { ActivationFields, BLANK_ACTIVATION } from '#features/activations/public/activation-fields.tsx'
import { EditActivationForm } from '#features/activations/public/edit-activation-form.tsx'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { GroupPicker } from '#features/groups/public/group-picker.tsx'
import { PersonPicker } from '#features/people/public/person-picker.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Warning } from '#kit/page/warning.tsx'
import { useFobCrumbs } from './fob-actions.tsx'
import { type Noun, useNoun } from './public/noun.ts'
import { ReplaceFobForm } from './public/replace-fob-form.tsx'

function whatItReplaces({ personName }: Fob, noun: Noun): string {
  return `Ends this ${noun}'s other activations. ${personName ? `Those of ${personName}` : "Its holder's"} stay in force.`
}

export function ActivateFobToArea({ fobId }: { fobId: string }): ReactNode {
  const fob = useLoaded(fobApi.get, { fobId })
  const form = useApiForm(activationApi.activateFob, {
    initialValues: { ...BLANK_ACTIVATION, areaId: null as string | null, primary: false },
    toInput: ({ primary, ...values }) => ({ ...values, fobId, primary: primary || undefined }),
    validate: ({ areaId }) => ({ areaId: !areaId && 'Area is required' }),
    confirm: confirmingLosses(activationApi.activateFob, 'Activate'),
  })
  return (
    <RouteForm
      form={form}
      title={`Activate ${fob.name} to an area`}
      description="It will open the way home: the doors of that area and of the areas above it."
      crumbs={useFobCrumbs(fob)}
      submitLabel="Activate"
      success="Activated"
    >
      <AreaPicker withAsterisk only={{ canHaveTokens: true }} {...form.getInputProps('areaId')} />
      {fob.homeName && (
        <Checkbox
          label="Make this its primary area"
          description={`Its home is now ${fob.homeName}.`}
          {...form.getInputProps('primary', { type: 'checkbox' })}
        />
      )}
      <ActivationFields form={form} replaces={whatItReplaces(fob, useNoun())} />
    </RouteForm>
  )
}

export function ActivateFobToGroup({ fobId }: { fobId: string }): ReactNode {
  const fob = useLoaded(fobApi.get, { fobId })
  const form = useApiForm(activationApi.activateFob, {
    initialValues: { ...BLANK_ACTIVATION, groupId: null as string | null },
    toInput: (values) => ({ ...values, fobId }),
    validate: ({ groupId }) => ({ groupId: !groupId && 'Group is required' }),
    confirm: confirmingLosses(activationApi.activateFob, 'Activate'),
  })
  return (
    <RouteForm
      form={form}
      title={`Activate ${fob.name} to a group`}
      description="It will open the group's doors, in the group's hours."
      crumbs={useFobCrumbs(fob)}
      submitLabel="Activate"
      success="Activated"
    >
      <GroupPicker withAsterisk {...form.getInputProps('groupId')} />
      <ActivationFields form={form} replaces={whatItReplaces(fob, useNoun())} />
    </RouteForm>
  )
}

export function AssignFobToPerson({ fobId }: { fobId: string }): ReactNode {
  const fob = useLoaded(fobApi.get, { fobId })
  const noun = useNoun()
  const form = useApiForm(fobApi.update, {
    initialValues: { personId: fob.personId, version: fob.version },
    toInput: (values) => ({ ...values, fobId }),
    validate: ({ personId }) => ({ personId: !personId && !fob.personId && 'Person is required' }),
    confirm: confirmingLosses(fobApi.update, 'Assign'),
  })
  return (
    <RouteForm
      form={form}
      title={`Assign ${fob.name} to a person`}
      crumbs={useFobCrumbs(fob)}
      submitLabel="Assign"
      success="Holder saved"
    >
      <PersonPicker placeholder="Nobody" {...form.getInputProps('personId')} />
      {fob.personId && (
        <Warning>
          Taking this {noun} from {fob.personName} ends all its activations, so that its next holder cannot
          open their doors.
        </Warning>
      )}
    </RouteForm>
  )
}

export function ReplaceFob({ fobId }: { fobId: string }): ReactNode {
  const fob = useLoaded(fobApi.get, { fobId })
  return <ReplaceFobForm title={`Replace ${fob.name}`} crumbs={useFobCrumbs(fob)} fobs={[fob]} />
}

export function EditFobActivation(key: { fobId: string; activationId: string }): ReactNode {
  const fob = useLoaded(fobApi.get, { fobId: key.fobId })
  return (
    <EditActivationForm activation={useLoaded(activationApi.getForFob, key)} crumbs={useFobCrumbs(fob)} />
  )
}
