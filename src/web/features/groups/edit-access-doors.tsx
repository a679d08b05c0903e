import type { ReactNode } from 'react'
import { groupApi } from '#contracts/groups.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { duplicatesIn, GrantLines, grantsOf, type Line } from './grant-lines.tsx'
import { groupCrumbs } from './group-actions.ts'

export function EditAccessDoors({ groupId }: { groupId: string }): ReactNode {
  const group = useLoaded(groupApi.get, { groupId })
  const saved = useLoaded(groupApi.accessDoors, { groupId }).datums
  const form = useApiForm(groupApi.setAccessDoors, {
    initialValues: {
      grants: saved.map((grant, index): Line => ({ ...grant, key: String(index) })),
      version: group.version,
    },
    toInput: ({ grants, version }) => ({ groupId, version, grants: grantsOf(grants) }),
    validate: ({ grants }) => duplicatesIn(grants),
    confirm: confirmingAccess(groupApi.setAccessDoors),
  })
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
      <GrantLines form={form} />
    </RouteForm>
  )
}
