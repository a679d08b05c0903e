import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ClockHistory } from 'react-bootstrap-icons'
import { type AuditEntry, auditApi, type LINKED_ENTITIES } from '#contracts/audit.ts'
import { ACTION_LABELS, AUDITED, describeAction, describeEntity } from '#contracts/audit-labels.ts'
import { toArea } from '#features/areas/public/area-link.tsx'
import { toController } from '#features/controllers/public/controller-link.tsx'
import { toDoor } from '#features/doors/public/door-link.tsx'
import { toFob } from '#features/fobs/public/fob-link.tsx'
import { toGroup } from '#features/groups/public/group-link.tsx'
import { toPerson } from '#features/people/public/person-link.tsx'
import { toRollCall } from '#features/roll-call/public/roll-call-links.ts'
import { toTimeProfile } from '#features/time-profiles/public/time-profile-link.tsx'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { type Destination, TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { DayFilter } from '#kit/table/day-filter.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { Changes } from './changes.tsx'

type ToPage = (id: string) => Destination

const PAGES: Record<string, ToPage> = {
  area: toArea,
  person: toPerson,
  fob: (fobId) => toFob(fobId, 'fob'),
  group: toGroup,
  time_profile: toTimeProfile,
  door: toDoor,
  roll_call: toRollCall,
  controller: toController,
  user: (userId) => linkOptions({ to: '/settings/user/$userId', params: { userId } }),
  role: (roleId) => linkOptions({ to: '/settings/user-group/$roleId', params: { roleId } }),
} satisfies Record<(typeof LINKED_ENTITIES)[number], ToPage>

function RecordCell({ entity, action, recordId, canOpen, label }: AuditEntry): ReactNode {
  // A visitor is another client's user.
  const link = recordId && canOpen && action !== 'visit' && PAGES[entity]?.(recordId)
  return (
    <div>
      {link ? <TextLink {...link}>{label}</TextLink> : label}
      <div>
        <Muted>{describeEntity(entity)}</Muted>
      </div>
    </div>
  )
}

export function AuditLogPage(): ReactNode {
  const can = useCan()
  const kinds = Object.entries(AUDITED).flatMap(([entity, { label, needs }]) =>
    can(needs) ? [[entity, label] as const] : [],
  )
  return (
    <Page
      title="Audit log"
      description="Every change, sign-in and visit, with who made it. Nobody can edit it."
    >
      <Section flush>
        <DataTable
          label="Audit log"
          endpoint={auditApi.list}
          exportable
          defaultSort="-at"
          searchLabel="Search who, record or value"
          filters={
            <>
              <ChoiceFilter name="entity" label="Record" options={Object.fromEntries(kinds)} />
              <ChoiceFilter name="action" label="What" options={ACTION_LABELS} />
              <DayFilter name="from" label="From" />
              <DayFilter name="to" label="To" />
            </>
          }
          rowKey={(entry) => entry.auditEntryId}
          columns={[
            { title: 'When', sort: 'at', tight: true, cell: (entry) => formatInstant(entry.at) },
            { title: 'Who', cell: (entry) => entry.actorName },
            { title: 'What', cell: (entry) => describeAction(entry.action) },
            { title: 'Record', cell: (entry) => <RecordCell {...entry} /> },
            { title: 'Details', cell: (entry) => entry.changes.length > 0 && <Changes {...entry} /> },
          ]}
          empty={<EmptyState icon={ClockHistory} title="Nothing has been recorded yet" />}
        />
      </Section>
    </Page>
  )
}
