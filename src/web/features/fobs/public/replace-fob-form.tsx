import { Group, Radio, TextInput } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { type Fob, fobApi, REPLACED_STATUSES } from '#contracts/fobs.ts'
import { FOB_STATUS_LABELS } from '#domain/access/rules.ts'
import { useCan } from '#kit/api/session.ts'
import { FieldRow } from '#kit/form/form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { capitalise, formatInstant } from '#kit/page/format.ts'
import { FobPicker } from './fob-picker.tsx'
import { KeycodeInput } from './keycode-input.tsx'
import { useNoun } from './noun.ts'

const CAUSES = { lost: 'Lost', stolen: 'Stolen', disabled: 'Broken' }

interface ReplaceFobFormProps {
  title: string
  crumbs: readonly Crumb[]
  /** Where there are several, the user says which has gone. */
  fobs: readonly Fob[]
}

function describeFob({ status, lastUsedAt, homeName }: Fob): string {
  const use = lastUsedAt ? `last used ${formatInstant(lastUsedAt)}` : 'never used'
  return [FOB_STATUS_LABELS[status], homeName, use].filter(Boolean).join(', ')
}

const causeOf = (fob: Fob | undefined): keyof typeof CAUSES => (fob?.status === 'stolen' ? 'stolen' : 'lost')

export function ReplaceFobForm({ title, crumbs, fobs }: ReplaceFobFormProps): ReactNode {
  const noun = useNoun()
  const can = useCan()
  const sole = fobs.length === 1 ? fobs[0] : undefined
  const form = useApiForm(fobApi.replace, {
    initialValues: {
      fobId: sole?.fobId ?? '',
      status: causeOf(sole),
      keycode: '',
      reference: '',
      newFobId: null as string | null,
    },
    toInput: (values) => (values.newFobId ? { ...values, keycode: '' } : values),
    validate: ({ fobId, keycode, newFobId }) => ({
      fobId: !fobId && `Choose the ${noun} to replace`,
      keycode: !newFobId && keycode.trim() === '' && 'Keycode is required',
    }),
  })
  const { fobId, newFobId } = form.values

  return (
    <RouteForm
      form={form}
      title={title}
      description={`The old ${noun} is blocked. The new one takes over its holder, activations, dates, time profile, extra time and PIN.`}
      crumbs={crumbs}
      submitLabel="Replace"
      success={`${capitalise(noun)} replaced`}
      next={(heir) =>
        linkOptions({
          to: '/administration/$noun/$fobId',
          params: { noun, fobId: heir.fobId },
          search: { replaces: fobId },
        })
      }
    >
      {!sole && (
        <Radio.Group
          label={`Which ${noun} has gone?`}
          withAsterisk
          {...form.getInputProps('fobId')}
          onChange={(id: string) =>
            form.setValues({ fobId: id, status: causeOf(fobs.find((fob) => fob.fobId === id)) })
          }
        >
          {fobs.map((fob) => (
            <Radio key={fob.fobId} my={8} value={fob.fobId} label={fob.name} description={describeFob(fob)} />
          ))}
        </Radio.Group>
      )}
      <Radio.Group
        label="The old one is"
        description="Using a lost or stolen one raises an alarm. A broken one is only disabled."
        {...form.getInputProps('status')}
      >
        <Group mt={6}>
          {REPLACED_STATUSES.map((status) => (
            <Radio key={status} value={status} label={CAUSES[status]} />
          ))}
        </Group>
      </Radio.Group>
      <FieldRow>
        <KeycodeInput
          label="New keycode"
          description={can('FOB_ADD') ? `Of a new ${noun}, or of a spare.` : 'Of a spare.'}
          data-autofocus
          disabled={newFobId !== null}
          {...form.getInputProps('keycode')}
        />
        <FobPicker
          label="Or choose a spare"
          description={`Free ${noun}s and cloud ${noun}s.`}
          only={{ issued: false, status: 'live', kind: 'fob' }}
          {...form.getInputProps('newFobId')}
        />
      </FieldRow>
      <TextInput
        label="Reference"
        description="The label on the new one. A spare keeps its own if this is blank."
        autoComplete="off"
        {...form.getInputProps('reference')}
      />
    </RouteForm>
  )
}
