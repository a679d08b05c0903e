import { ActionIcon, Box, Button, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { ChevronDown, ChevronRight } from 'react-bootstrap-icons'
import { type Area, areaApi } from '#contracts/areas.ts'
import { ActionMenu } from '#kit/actions/action-menu.tsx'
import { useApi } from '#kit/api/queries.ts'
import { Muted } from '#kit/page/facts.tsx'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { useAreaActions } from './area-actions.ts'
import classes from './area-tree.module.css'
import { AreaLink } from './public/area-link.tsx'

const PER_PAGE = 100

interface BranchProps {
  /** Without it, the sites. */
  parentAreaId?: string | undefined
  empty?: ReactNode
}

/** Each level is fetched when it is opened, so the tree works for an estate of any size. */
export function AreaTree(props: BranchProps): ReactNode {
  return (
    <ul className={classes.branch}>
      <BranchPage {...props} page={1} />
    </ul>
  )
}

function BranchPage({ parentAreaId, empty, page }: BranchProps & { page: number }): ReactNode {
  const [showsMore, setShowsMore] = useState(false)
  const level = parentAreaId ? { parentAreaId } : { isSite: true }
  const query = useApi(areaApi.list, { ...level, sort: 'position', per_page: PER_PAGE, page })
  if (!query.data?.totalCount) {
    return (
      <li>
        <QueryState query={query}>{() => empty}</QueryState>
      </li>
    )
  }

  const { datums, totalCount } = query.data
  const remaining = totalCount - page * PER_PAGE
  return (
    <>
      {datums.map((area) => (
        <Node key={area.areaId} area={area} startsOpen={!parentAreaId && totalCount <= 3} />
      ))}
      {showsMore && remaining > 0 && <BranchPage parentAreaId={parentAreaId} page={page + 1} />}
      {!showsMore && remaining > 0 && (
        <li className={classes.row}>
          <Button variant="subtle" size="xs" onClick={() => setShowsMore(true)}>
            Show more ({formatNumber(remaining)} left)
          </Button>
        </li>
      )}
    </>
  )
}

function Node({ area, startsOpen }: { area: Area; startsOpen: boolean }): ReactNode {
  const actionsFor = useAreaActions()
  const [isOpen, setIsOpen] = useState(startsOpen)
  const hasChildren = area.subAreaCount > 0
  const counts = [
    hasChildren && countOf(area.subAreaCount, 'area'),
    area.doorCount > 0 && countOf(area.doorCount, 'door'),
    area.activationCount > 0 && `${formatNumber(area.activationCount)} activated`,
  ]
  return (
    <li>
      <div className={classes.row}>
        {hasChildren ? (
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={`Areas in ${area.name}`}
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            {isOpen ? <ChevronDown size={12} aria-hidden /> : <ChevronRight size={12} aria-hidden />}
          </ActionIcon>
        ) : (
          <Box w={28} flex="none" />
        )}
        <div className={classes.name}>
          <Text span inherit fw={area.parentAreaId ? 450 : 600} mr={10}>
            <AreaLink areaId={area.areaId} name={area.name} />
          </Text>
          <Muted>{area.areaTypeName}</Muted>
        </div>
        <Text size="xs" c="dimmed" visibleFrom="xs">
          {counts.filter(Boolean).join(' · ')}
        </Text>
        <ActionMenu label={`Actions for ${area.name}`} actions={actionsFor(area)} />
      </div>
      {isOpen && hasChildren && <AreaTree parentAreaId={area.areaId} />}
    </li>
  )
}
