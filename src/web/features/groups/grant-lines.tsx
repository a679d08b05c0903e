import { ActionIcon, Box, Group, Input, Paper, Stack, Text, ThemeIcon } from '@mantine/core'
import { randomId } from '@mantine/hooks'
import type { ReactNode } from 'react'
import { Buildings, Collection, DoorClosed, Trash } from 'react-bootstrap-icons'
import { areaApi } from '#contracts/areas.ts'
import { doorGroupApi } from '#contracts/door-groups.ts'
import type { GroupGrant } from '#contracts/groups.ts'
import { doorApi } from '#contracts/hardware.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { DoorGroupPicker } from '#features/door-groups/public/door-group-picker.tsx'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { TimeProfilePicker } from '#features/time-profiles/public/time-profile-picker.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { useCan } from '#kit/api/session.ts'
import { FieldRow } from '#kit/form/form.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'

type Target = Pick<GroupGrant, 'doorId' | 'doorGroupId' | 'areaId' | 'targetName' | 'placeName'>
export type Line = Target &
  Pick<GroupGrant, 'timeProfileId' | 'timeProfileName' | 'isFixed'> & { key: string }
type GrantsForm = Fields<{ grants: Line[] }>

const NO_TARGET = { doorId: null, doorGroupId: null, areaId: null, placeName: null }

async function doorTarget(doorId: string): Promise<Target> {
  const { name, areaName } = await call(doorApi.get, { doorId })
  return { ...NO_TARGET, doorId, targetName: name, placeName: areaName }
}

async function doorGroupTarget(doorGroupId: string): Promise<Target> {
  const { name } = await call(doorGroupApi.get, { doorGroupId })
  return { ...NO_TARGET, doorGroupId, targetName: name }
}

async function areaTarget(areaId: string): Promise<Target> {
  const { fullName } = await call(areaApi.get, { areaId })
  return { ...NO_TARGET, areaId, targetName: fullName }
}

function targetPathOf({ doorId, doorGroupId }: Line, index: number): string {
  if (doorGroupId) return `grants.${index}.doorGroupId`
  return `grants.${index}.${doorId ? 'doorId' : 'areaId'}`
}

export function duplicatesIn(lines: readonly Line[]): Record<string, string> {
  const seen = new Set<string>()
  const problems: Record<string, string> = {}
  for (const [index, line] of lines.entries()) {
    const key = `${line.doorId ?? line.doorGroupId ?? line.areaId} ${line.timeProfileId}`
    if (seen.has(key)) problems[targetPathOf(line, index)] = `${line.targetName} is a duplicate`
    seen.add(key)
  }
  return problems
}

export function GrantLines<Values extends { grants: Line[] }>({ form }: { form: Fields<Values> }): ReactNode {
  const { grants } = form.values
  const asGrants = form as unknown as GrantsForm
  return (
    <>
      <Adders form={asGrants} />
      {grants.length === 0 ? (
        <EmptyState icon={DoorClosed} title="No doors chosen">
          Add a door, a door group, or an area to grant every door in it and under it.
        </EmptyState>
      ) : (
        <Stack component="ul" aria-label="Doors and areas granted" gap="xs" p={0} m={0}>
          {grants.map((line, index) => (
            <GrantLine key={line.key} form={asGrants} line={line} index={index} />
          ))}
        </Stack>
      )}
    </>
  )
}

export function grantsOf(
  lines: readonly Line[],
): Pick<Line, 'doorId' | 'doorGroupId' | 'areaId' | 'timeProfileId'>[] {
  return lines.map(({ doorId, doorGroupId, areaId, timeProfileId }) => ({
    doorId,
    doorGroupId,
    areaId,
    timeProfileId,
  }))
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
          isFixed: false,
          key: randomId(),
        }),
      (error: unknown) => notifyFailure('That could not be added', error),
    )
  }
  return (
    <FieldRow columns={3}>
      {can('DOOR_READ') && <DoorPicker label="Add a door" value={null} onChange={add(doorTarget)} />}
      {can('DOORGROUP_READ') && (
        <DoorGroupPicker label="Add a door group" value={null} onChange={add(doorGroupTarget)} />
      )}
      {can('AREA_READ') && <AreaPicker label="Add a whole area" value={null} onChange={add(areaTarget)} />}
    </FieldRow>
  )
}

function GrantLine({ form, line, index }: { form: GrantsForm; line: Line; index: number }): ReactNode {
  const can = useCan()
  const targetPath = targetPathOf(line, index)
  const Shape = line.doorGroupId ? Collection : line.doorId ? DoorClosed : Buildings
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
              {line.placeName ??
                `Every door ${line.doorGroupId ? 'in this door group' : 'in or under this area'}, now or later`}
            </Text>
            {form.errors[targetPath] && <Input.Error>{form.errors[targetPath]}</Input.Error>}
          </Box>
        </Group>
        <Group gap="xs" wrap="nowrap" flex="1 1 14rem" justify="flex-end">
          {can('TIMEPROFILE_READ') && !line.isFixed ? (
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
            disabled={line.isFixed}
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
