import { ActionIcon, Box, Group, Input, Paper, Stack, Text, ThemeIcon } from '@mantine/core'
import { randomId } from '@mantine/hooks'
import type { ReactNode } from 'react'
import { Buildings, DoorClosed, Trash } from 'react-bootstrap-icons'
import { areaApi } from '#contracts/areas.ts'
import { type GroupGrant, groupApi } from '#contracts/groups.ts'
import { doorApi } from '#contracts/hardware.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { TimeProfilePicker } from '#features/time-profiles/public/time-profile-picker.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { FieldRow } from '#kit/form/form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf } from '#kit/page/format.ts'
import { groupCrumbs } from './group-actions.ts'

type Target = Pick<GroupGrant, 'doorId' | 'areaId' | 'targetName' | 'placeName'>
type Line = Target & Pick<GroupGrant, 'timeProfileId' | 'timeProfileName'> & { key: string }
type GrantsForm = Fields<{ grants: Line[]; version: number }>

async function doorTarget(doorId: string): Promise<Target> {
  const { name, areaName } = await call(doorApi.get, { doorId })
  return { doorId, areaId: null, targetName: name, placeName: areaName }
}

async function areaTarget(areaId: string): Promise<Target> {
  const { fullName } = await call(areaApi.get, { areaId })
  return { doorId: null, areaId, targetName: fullName, placeName: null }
}

function targetPathOf({ doorId }: Line, index: number): string {
  return `grants.${index}.${doorId ? 'doorId' : 'areaId'}`
}

function duplicatesIn(lines: readonly Line[]): Record<string, string> {
  const seen = new Set<string>()
  const problems: Record<string, string> = {}
  for (const [index, line] of lines.entries()) {
    const key = `${line.doorId ?? line.areaId} ${line.timeProfileId}`
    if (seen.has(key)) problems[targetPathOf(line, index)] = `${line.targetName} is a duplicate`
    seen.add(key)
  }
  return problems
}

export function EditAccessDoors({ groupId }: { groupId: string }): ReactNode {
  const group = useLoaded(groupApi.get, { groupId })
  const saved = useLoaded(groupApi.accessDoors, { groupId }).datums
  const form = useApiForm(groupApi.setAccessDoors, {
    initialValues: {
      grants: saved.map((grant, index): Line => ({ ...grant, key: String(index) })),
      version: group.version,
    },
    toInput: ({ grants, version }) => ({
      groupId,
      version,
      grants: grants.map(({ doorId, areaId, timeProfileId }) => ({ doorId, areaId, timeProfileId })),
    }),
    validate: ({ grants }) => duplicatesIn(grants),
  })
  const { grants } = form.values
  return (
    <RouteForm
      form={form}
      wide
      title={`Doors for ${group.name}`}
      description={
        group.memberCount > 0
          ? `What you save applies to the group's ${countOf(group.memberCount, 'member')}.`
          : 'The group has no members yet, so saving lets nobody in.'
      }
      crumbs={groupCrumbs(group)}
      success="Doors saved"
    >
      <Adders form={form} />
      {grants.length === 0 ? (
        <EmptyState icon={DoorClosed} title="No doors chosen">
          Add a door, or an area to grant every door in it and under it.
        </EmptyState>
      ) : (
        <Stack component="ul" aria-label="Doors and areas granted" gap="xs" p={0} m={0}>
          {grants.map((line, index) => (
            <GrantLine key={line.key} form={form} line={line} index={index} />
          ))}
        </Stack>
      )}
    </RouteForm>
  )
}

function Adders({ form }: { form: GrantsForm }): ReactNode {
  const can = useCan()
  const add = (find: (id: string) => Promise<Target>) => (id: string | null) => {
    if (!id) return
    find(id).then(
      (target) =>
        form.insertListItem('grants', {
          ...target,
          timeProfileId: null,
          timeProfileName: null,
          key: randomId(),
        }),
      (error: unknown) => notifyFailure('That could not be added', error),
    )
  }
  return (
    <FieldRow>
      {can('DOOR_READ') && <DoorPicker label="Add a door" value={null} onChange={add(doorTarget)} />}
      {can('AREA_READ') && <AreaPicker label="Add a whole area" value={null} onChange={add(areaTarget)} />}
    </FieldRow>
  )
}

function GrantLine({ form, line, index }: { form: GrantsForm; line: Line; index: number }): ReactNode {
  const can = useCan()
  const targetPath = targetPathOf(line, index)
  const Shape = line.doorId ? DoorClosed : Buildings
  return (
    <Paper component="li" withBorder p="xs" display="block">
      <Group gap="xs">
        <Group gap="sm" wrap="nowrap" flex="2 1 14rem">
          <ThemeIcon variant="light" size={36}>
            <Shape aria-hidden />
          </ThemeIcon>
          <Box miw={0}>
            <Text size="sm" fw={550}>
              {line.targetName}
            </Text>
            <Text size="xs" c="dimmed">
              {line.placeName ?? 'Every door in or under this area, now or later'}
            </Text>
            {form.errors[targetPath] && <Input.Error>{form.errors[targetPath]}</Input.Error>}
          </Box>
        </Group>
        <Group gap="xs" wrap="nowrap" flex="1 1 14rem" justify="flex-end">
          {can('TIMEPROFILE_READ') ? (
            <TimeProfilePicker
              label={null}
              aria-label={`Time profile for ${line.targetName}`}
              placeholder="All hours"
              flex={1}
              {...form.getInputProps(`grants.${index}.timeProfileId`)}
            />
          ) : (
            <Text size="sm">{line.timeProfileName ?? 'All hours'}</Text>
          )}
          <ActionIcon
            variant="subtle"
            color="gray"
            size={36}
            data-path={targetPath}
            aria-label={`Remove ${line.targetName}`}
            onClick={() => form.removeListItem('grants', index)}
          >
            <Trash aria-hidden />
          </ActionIcon>
        </Group>
      </Group>
    </Paper>
  )
}
