import { Checkbox, Group, Radio } from '@mantine/core'
import type { ReactNode } from 'react'
import { bulkApi } from '#contracts/bulk.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { GroupPicker } from '#features/groups/public/group-picker.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { type BulkDialogProps, BulkForm } from './bulk-form.tsx'

type Kind = 'area' | 'group'

const blank = (kind: Kind) => ({
  kind,
  areaId: null as string | null,
  groupId: null as string | null,
  exclusively: false,
})
type Values = ReturnType<typeof blank>

const targetOf = ({ kind, areaId, groupId }: Values): object => (kind === 'area' ? { areaId } : { groupId })

function checkTarget({ kind, areaId, groupId }: Values): Record<string, string | false> {
  return {
    areaId: kind === 'area' && !areaId && 'Area is required',
    groupId: kind === 'group' && !groupId && 'Group is required',
  }
}

function TargetField({ form }: { form: Fields<Values> }): ReactNode {
  return form.values.kind === 'area' ? (
    <AreaPicker
      withAsterisk
      data-autofocus
      only={{ canHaveTokens: true }}
      {...form.getInputProps('areaId')}
    />
  ) : (
    <GroupPicker withAsterisk data-autofocus {...form.getInputProps('groupId')} />
  )
}

function ActivateFields({ form, replaces }: { form: Fields<Values>; replaces: string }): ReactNode {
  return (
    <>
      <TargetField form={form} />
      <Checkbox
        label="Activate exclusively"
        description={replaces}
        {...form.getInputProps('exclusively', { type: 'checkbox' })}
      />
    </>
  )
}

export function ActivateFobs({ ids, job, kind }: BulkDialogProps & { kind: Kind }): ReactNode {
  return (
    <BulkForm
      job={{ ...job, endpoint: bulkApi.activateFobs, confirmLabel: 'Activate' }}
      initialValues={blank(kind)}
      toInput={(values) => ({ fobIds: ids, ...targetOf(values), exclusively: values.exclusively })}
      validate={checkTarget}
    >
      {(form) => (
        <ActivateFields form={form} replaces="Ends their other activations. Their holders' stay in force." />
      )}
    </BulkForm>
  )
}

export function ActivatePeople({ ids, job }: BulkDialogProps): ReactNode {
  return (
    <BulkForm
      job={{ ...job, endpoint: bulkApi.activatePeople, confirmLabel: 'Activate' }}
      initialValues={blank('group')}
      toInput={({ groupId, exclusively }) => ({ personIds: ids, groupId: groupId ?? '', exclusively })}
      validate={checkTarget}
    >
      {(form) => (
        <ActivateFields form={form} replaces="Ends their other activations. Their fobs' own stay in force." />
      )}
    </BulkForm>
  )
}

export function EndFobActivations({ ids, job }: BulkDialogProps): ReactNode {
  return (
    <BulkForm
      job={{ ...job, endpoint: bulkApi.endFobActivations, confirmLabel: 'End activation' }}
      initialValues={blank('group')}
      toInput={(values) => ({ fobIds: ids, ...targetOf(values) })}
      validate={checkTarget}
    >
      {(form) => (
        <>
          <Radio.Group label="End their activations to" {...form.getInputProps('kind')}>
            <Group mt={6}>
              <Radio value="group" label="A group" />
              <Radio value="area" label="An area" />
            </Group>
          </Radio.Group>
          <TargetField form={form} />
        </>
      )}
    </BulkForm>
  )
}
