import { Group, Radio, Stack, Text } from '@mantine/core'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { type BadgeReview, badgePrintApi, type Who } from '#contracts/badge-prints.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { GroupPicker } from '#features/groups/public/group-picker.tsx'
import { PeoplePicker } from '#features/people/public/person-picker.tsx'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { type Chosen, idsOf } from '#kit/form/records-picker.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Warnings } from './warnings.tsx'

interface WhoValues {
  kind: Who['kind']
  people: Chosen[]
  groupId: string | null
  areaId: string | null
}

export const NOBODY: WhoValues = { kind: 'picked', people: [], groupId: null, areaId: null }

function whoOf({ kind, people, groupId, areaId }: WhoValues): Who | undefined {
  if (kind === 'group') return groupId ? { kind, groupId } : undefined
  if (kind === 'area') return areaId ? { kind, areaId } : undefined
  if (kind === 'picked') return people.length > 0 ? { kind, personIds: idsOf(people) } : undefined
  return { kind }
}

/** Who would get a badge and what it would lack, once there is a choice to ask about. */
export function useReview(badgeDesignId: string | undefined, values: WhoValues): UseQueryResult<BadgeReview> {
  const who = whoOf(values)
  return useApi(badgePrintApi.review, badgeDesignId && who ? { badgeDesignId, who } : undefined)
}

interface WhoFieldsProps {
  value: WhoValues
  onChange(this: void, value: WhoValues): void
  review: UseQueryResult<BadgeReview>
}

export function WhoFields({ value, onChange, review }: WhoFieldsProps): ReactNode {
  const can = useCan()
  const set = (changes: Partial<WhoValues>): void => onChange({ ...value, ...changes })
  return (
    <Stack>
      <Radio.Group
        label="Badges for"
        value={value.kind}
        onChange={(kind) => set({ kind: kind as Who['kind'] })}
      >
        <Group mt={6}>
          <Radio value="picked" label="Chosen people" />
          {can('GROUP_READ') && <Radio value="group" label="A group" />}
          {can('AREA_READ') && <Radio value="area" label="An area" />}
          <Radio value="everyone" label="Everyone" />
        </Group>
      </Radio.Group>
      {value.kind === 'picked' && (
        <PeoplePicker value={value.people} onChange={(people) => set({ people })} />
      )}
      {value.kind === 'group' && (
        <GroupPicker value={value.groupId} onChange={(groupId) => set({ groupId })} />
      )}
      {value.kind === 'area' && (
        <AreaPicker
          description="With the areas under it."
          value={value.areaId}
          onChange={(areaId) => set({ areaId })}
        />
      )}
      {whoOf(value) && (
        <QueryState query={review}>
          {({ personIds, warnings }) =>
            personIds.length > 0 ? (
              <Warnings warnings={warnings} />
            ) : (
              <Text size="sm">There is nobody there to make a badge for.</Text>
            )
          }
        </QueryState>
      )}
    </Stack>
  )
}
