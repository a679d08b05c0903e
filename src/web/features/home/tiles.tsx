import { Group, SimpleGrid, Text, ThemeIcon } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Buildings, DoorClosed, type Icon, Key, PersonVcard } from 'react-bootstrap-icons'
import { areaApi } from '#contracts/areas.ts'
import { controllerChanged } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { personApi } from '#contracts/people.ts'
import type { Permission } from '#contracts/permissions.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { formatNumber } from '#kit/page/format.ts'
import { type Destination, TextLink } from '#kit/page/links.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import classes from './tiles.module.css'

/** How much there is of each thing that the user may see, each a way into its list. */
export function Tiles(): ReactNode {
  const can = useCan()
  const counting = <Filter extends object>(permission: Permission, filter: Filter) =>
    can(permission) ? { ...filter, per_page: 1 } : undefined
  const sites = useApi(areaApi.list, counting('AREA_READ', { isSite: true })).data
  const doors = useApi(doorApi.list, counting('DOOR_READ', {})).data
  const offline = useApi(doorApi.list, counting('DOOR_READ', { online: false })).data?.totalCount ?? 0
  const people = useApi(personApi.list, counting('PERSON_READ', {})).data
  const fobs = useApi(fobApi.list, counting('FOB_READ', {})).data
  useLiveRefresh(controllerChanged, () => refresh(doorApi.list))

  return (
    <SimpleGrid cols={{ base: 2, md: 4 }}>
      {can('AREA_READ') && (
        <Tile
          label="Sites"
          icon={Buildings}
          count={sites?.totalCount}
          link={linkOptions({ to: '/administration/areas' })}
        />
      )}
      {can('DOOR_READ') && (
        <Tile
          label="Doors"
          icon={DoorClosed}
          count={doors?.totalCount}
          link={linkOptions({ to: '/management/doors' })}
        >
          {offline > 0 && <StatusBadge tone="bad">{formatNumber(offline)} offline</StatusBadge>}
        </Tile>
      )}
      {can('PERSON_READ') && (
        <Tile
          label="People"
          icon={PersonVcard}
          count={people?.totalCount}
          link={linkOptions({ to: '/administration/persons' })}
        />
      )}
      {can('FOB_READ') && (
        <Tile
          label="Fobs"
          icon={Key}
          count={fobs?.totalCount}
          link={linkOptions({ to: '/administration/$noun', params: { noun: 'fob' } })}
        />
      )}
    </SimpleGrid>
  )
}

interface TileProps {
  label: string
  icon: Icon
  count: number | undefined
  link: Destination
  children?: ReactNode
}

function Tile({ label, icon: Shape, count, link, children }: TileProps): ReactNode {
  return (
    <TextLink {...link} className={classes.tile}>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" c="dimmed" fw={550}>
          {label}
        </Text>
        <ThemeIcon variant="light" size={32}>
          <Shape size={16} aria-hidden />
        </ThemeIcon>
      </Group>
      <Group gap="xs">
        <Text fz={28} fw={650} lh={1.3}>
          {count === undefined ? '–' : formatNumber(count)}
        </Text>
        {children}
      </Group>
    </TextLink>
  )
}
