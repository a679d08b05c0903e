import { Checkbox, Stack } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { householdApi } from '#contracts/households.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { areaCrumbs } from '#features/areas/public/area-crumbs.ts'
import { toArea } from '#features/areas/public/area-link.tsx'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'
import { everyoneIn, fobsGoing, labelOfFob, WhoGoes } from './who-goes.tsx'

export function MoveOut({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const [household] = useState(useLoaded(householdApi.get, { areaId }))
  const form = useApiForm(householdApi.moveOut, {
    initialValues: { ...everyoneIn(household), handedBackFobIds: [] as string[] },
    toInput: ({ handedBackFobIds, ...going }) => ({
      ...going,
      areaId,
      handedBackFobIds: handedBackFobIds.filter((id) =>
        fobsGoing(household, going).some((it) => it.fobId === id),
      ),
    }),
    confirm: confirmingAccess(householdApi.moveOut, 'Move them out'),
  })
  const returnable = fobsGoing(household, form.values).filter((it) => it.canBeHandedBack)
  return (
    <RouteForm
      form={form}
      title={`Move out of ${area.name}`}
      description="All their access ends, groups included. Their records and their history are kept."
      crumbs={areaCrumbs(...area.ancestors, area)}
      submitLabel="Move out"
      success={`Moved out of ${area.name}`}
    >
      <WhoGoes household={household} going={form.values} onChange={form.setValues} />
      {returnable.length > 0 && (
        <Checkbox.Group
          label="Fobs handed back"
          description="These become free, to issue again. Every other fob, PIN or number plate that goes is disabled, and a phone credential is revoked."
          {...form.getInputProps('handedBackFobIds')}
        >
          <Stack gap="xs" my={6}>
            {returnable.map((fob) => (
              <Checkbox key={fob.fobId} value={fob.fobId} label={labelOfFob(fob)} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
    </RouteForm>
  )
}

export function MoveHousehold({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const [household] = useState(useLoaded(householdApi.get, { areaId }))
  const form = useApiForm(householdApi.move, {
    initialValues: { ...everyoneIn(household), toAreaId: null as string | null },
    toInput: ({ toAreaId, ...going }) => ({ ...going, areaId, toAreaId: toAreaId ?? '' }),
    validate: ({ toAreaId }) => ({ toAreaId: !toAreaId && 'New home is required' }),
    confirm: confirmingAccess(householdApi.move, 'Move them'),
  })
  const { toAreaId } = form.values
  const isChoosing = toAreaId && toAreaId !== areaId && !form.submission.isPending
  const there = useApi(householdApi.get, isChoosing ? { areaId: toAreaId } : undefined).data
  return (
    <RouteForm
      form={form}
      title={`Move from ${area.name} to another flat`}
      description="Their fobs open the way to the new home in place of the old. Their groups and other areas stay."
      crumbs={areaCrumbs(...area.ancestors, area)}
      submitLabel="Move"
      success="Household moved"
      next={() => toArea(toAreaId ?? areaId)}
    >
      <AreaPicker
        label="New home"
        withAsterisk
        data-autofocus
        only={{ canHaveTokens: true }}
        {...form.getInputProps('toAreaId')}
      />
      {there && there.people.length + there.fobs.length > 0 && (
        <Warning title="It is not empty">
          It is already home to {countOf(there.people.length, 'person', 'people')} and{' '}
          {countOf(there.fobs.length, 'fob')}, which will keep their access. If they have left, move them out
          first.
        </Warning>
      )}
      <WhoGoes household={household} going={form.values} onChange={form.setValues} />
    </RouteForm>
  )
}
