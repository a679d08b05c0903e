import { Badge, Group, Select, Text, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { areaApi, areaTypeApi } from '#contracts/areas.ts'
import { blockApi } from '#contracts/blocks.ts'
import { readNamePattern } from '#domain/areas/name-pattern.ts'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { FieldRow } from '#kit/form/form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { likeliestType } from './likeliest-type.ts'
import { areaCrumbs } from './public/area-crumbs.ts'
import { toArea } from './public/area-link.tsx'
import { ScrollBox } from './scroll-box.tsx'

export function BulkCreateAreas({ areaId }: { areaId: string }): ReactNode {
  const can = useCan()
  const area = useLoaded(areaApi.get, { areaId })
  const types = useLoaded(areaTypeApi.list, { per_page: 500 }).datums
  const allowedIds = types.find((type) => type.areaTypeId === area.areaTypeId)?.subAreaTypeIds ?? []
  const offered = types.filter((type) => allowedIds.includes(type.areaTypeId))
  const likeliest = likeliestType(offered)

  const form = useApiForm(blockApi.createAreas, {
    initialValues: {
      areaTypeId: likeliest?.areaTypeId ?? '',
      first: `${likeliest?.name ?? 'Flat'} 1`,
      last: '',
      skip: '',
    },
    toInput: (values) => ({ ...values, areaId, skipTaken: true }),
  })
  const { areaTypeId, first, last, skip } = form.values
  const type = offered.find((it) => it.areaTypeId === areaTypeId)
  const reading = readNamePattern({ first: first.trim(), last: last.trim(), skip })
  const names = 'names' in reading ? reading.names : []

  const [settled] = useDebouncedValue(form.values, 200)
  const asked = { areaId, first: settled.first, last: settled.last, skip: settled.skip }
  const isWhole = names.length > 0 && settled === form.values && !form.submission.isPending
  const plan = useApi(blockApi.planAreas, isWhole ? asked : undefined, { keepPrevious: true }).data
  const taken = names.filter((name) => plan?.areas.some((it) => it.isTaken && it.name === name))
  const adding = countOf(names.length - taken.length, 'area')

  function chooseType(id: string | null): void {
    const chosen = offered.find((it) => it.areaTypeId === id)
    if (!chosen) return
    const renamed = (name: string): string => (type ? name.replace(`${type.name} `, `${chosen.name} `) : name)
    form.setValues({ areaTypeId: chosen.areaTypeId, first: renamed(first), last: renamed(last) })
  }

  const leadsToFobs = type?.canHaveTokens && can(...blockApi.createTokens.access)
  return (
    <RouteForm
      form={form}
      title={`Add many sub-areas to ${area.name}`}
      description={leadsToFobs && 'Name the first and the last. You can give them their fobs next.'}
      crumbs={areaCrumbs(...area.ancestors, area)}
      submitLabel={names.length > 0 ? `Add ${adding}` : 'Add areas'}
      success={`Sub-areas added to ${area.name}`}
      next={() =>
        leadsToFobs
          ? linkOptions({
              to: '/administration/area/$areaId/create-tokens',
              params: { areaId },
              search: { areaTypeId },
            })
          : toArea(areaId)
      }
    >
      <Select
        label="Area type"
        withAsterisk
        allowDeselect={false}
        data={offered.map((it) => ({ value: it.areaTypeId, label: it.name }))}
        description={offered.length === 0 && `Nothing can stand under an area of type ${area.areaTypeName}.`}
        {...form.getInputProps('areaTypeId')}
        onChange={chooseType}
      />
      <FieldRow columns={3}>
        <TextInput label="First" withAsterisk {...form.getInputProps('first')} />
        <TextInput
          label="Last"
          withAsterisk
          placeholder="Such as 48"
          data-autofocus
          {...form.getInputProps('last')}
        />
        <TextInput label="Skip" placeholder="Such as 13, 20-24" {...form.getInputProps('skip')} />
      </FieldRow>
      <Text size="sm" role="status" c={names.length > 0 ? undefined : 'dimmed'}>
        {'names' in reading
          ? `This will add ${adding}.`
          : last.trim()
            ? `${reading.message}.`
            : 'The names will be listed here.'}
        {taken.length > 0 && ` Already here, and left as they are: ${taken.join(', ')}.`}
      </Text>
      {names.length > 0 && (
        <ScrollBox label="Areas to be added">
          <Group gap={6} p="xs">
            {names.map((name) => (
              <Badge
                key={name}
                variant="default"
                radius="sm"
                tt="none"
                fw={500}
                size="lg"
                fz="xs"
                td={taken.includes(name) ? 'line-through' : undefined}
              >
                {name}
              </Badge>
            ))}
          </Group>
        </ScrollBox>
      )}
    </RouteForm>
  )
}
