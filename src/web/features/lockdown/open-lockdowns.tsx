import type { ReactNode } from 'react'
import { controllerChanged } from '#contracts/fleet.ts'
import { type Lockdown, lockdownApi, lockdownChanged } from '#contracts/lockdowns.ts'
import { ControllerLink } from '#features/controllers/public/controller-link.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { formatInstant } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { describeLevel, describeProgress, endAction } from './lockdown-state.ts'

/** Those in force, and those that have ended but that some controller still holds. */
export function OpenLockdowns(): ReactNode {
  const query = useApi(lockdownApi.list, { open: true, sort: '-beganAt' })
  useLiveRefresh(lockdownChanged, () => refresh(lockdownApi.list))
  useLiveRefresh(
    controllerChanged,
    () => refresh(lockdownApi.list),
    () => query.data?.totalCount !== 0,
  )
  return (
    <QueryState query={query}>
      {({ datums }) =>
        datums.map((lockdown) => <Confirmations key={lockdown.lockdownId} lockdown={lockdown} />)
      }
    </QueryState>
  )
}

function Confirmations({ lockdown }: { lockdown: Lockdown }): ReactNode {
  const { placeName, beganBy, beganAt, timeZone, reason, endedAt, controllers } = lockdown
  const begun = `Begun by ${beganBy} on ${formatInstant(beganAt, timeZone)}${reason ? `: ${reason}` : ''}`
  return (
    <Section
      title={`${placeName}: ${describeProgress(lockdown)}`}
      description={`${describeLevel(lockdown)}. ${begun}`}
      actions={[endAction(lockdown)]}
      flush
    >
      <Rows
        label={`Controllers of ${placeName}`}
        rows={controllers}
        rowKey={(it) => it.controllerId}
        columns={[
          {
            title: 'Controller',
            cell: (it) => <ControllerLink controllerId={it.controllerId} name={it.name} />,
          },
          { title: 'State', cell: (it) => <Confirmation {...it} hasEnded={endedAt !== null} /> },
        ]}
      />
    </Section>
  )
}

function Confirmation({
  confirmed,
  online,
  hasEnded,
}: Lockdown['controllers'][number] & { hasEnded: boolean }): ReactNode {
  if (confirmed) return <StatusBadge tone="good">{hasEnded ? 'Ended' : 'Locked down'}</StatusBadge>
  if (online) return <StatusBadge tone="warning">Being sent</StatusBadge>
  return (
    <StatusBadge tone="bad">
      {hasEnded ? 'Offline: may still be locked' : 'Offline: not locked down'}
    </StatusBadge>
  )
}
