import { Alert, Button, Group, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { CheckCircleFill } from 'react-bootstrap-icons'
import { previewOf } from '#contracts/access-preview.ts'
import { areaApi } from '#contracts/areas.ts'
import { blockApi } from '#contracts/blocks.ts'
import { AccessChanges } from '#features/access/public/access-changes.tsx'
import { BulkOutcomeView } from '#features/bulk/public/bulk-outcome.tsx'
import { GroupPicker } from '#features/groups/public/group-picker.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll, useApi, useLoaded } from '#kit/api/queries.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { FormFrame } from '#kit/form/form-frame.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { ExportMenu } from '#kit/table/export-menu.tsx'
import { areaCrumbs } from './public/area-crumbs.ts'
import { toArea } from './public/area-link.tsx'

interface GroupActivateProps {
  areaId: string
  /** Set where it follows on from issuing a batch of fobs. */
  issuedAt?: string | undefined
}

export function GroupActivate({ areaId, issuedAt }: GroupActivateProps): ReactNode {
  useRequiredAccess(blockApi.groupActivate.access)
  const area = useLoaded(areaApi.get, { areaId })
  const navigate = useNavigate()
  const finish = (): Promise<void> => navigate({ ...toArea(areaId), replace: true })

  const [groupId, setGroupId] = useState<string | null>(null)
  const preview = useApi(
    previewOf(blockApi.groupActivate),
    groupId ? { areaId, groupId, skipRefused: true } : undefined,
  )
  const saving = useMutation({
    mutationFn: (skipRefused: boolean) =>
      call(blockApi.groupActivate, { areaId, groupId: groupId ?? '', skipRefused }),
    async onSuccess({ applied, changed, unchanged }) {
      if (!applied) return
      notifySuccess(
        `${countOf(changed, 'fob')} activated${unchanged > 0 ? `, and ${unchanged} had the group already` : ''}`,
      )
      await finish()
      await refreshAll()
    },
  })
  const refusal = saving.data?.applied === false ? saving.data : undefined

  return (
    <FormFrame
      title={`Activate the fobs of ${area.name} to a group`}
      crumbs={areaCrumbs(...area.ancestors, area)}
    >
      <Stack>
        {issuedAt && <IssuedBatch areaId={areaId} issuedAt={issuedAt} />}
        <GroupPicker
          description={`Every fob in or under ${area.name} gets its doors too, such as a bin store or a car park. Fobs that are issued later do not.`}
          data-autofocus
          value={groupId}
          onChange={(id) => {
            setGroupId(id)
            saving.reset()
          }}
        />
        {groupId && !saving.isSuccess && (
          <QueryState query={preview}>{(it) => <AccessChanges preview={it} />}</QueryState>
        )}
        {refusal && <BulkOutcomeView outcome={refusal} />}
        {saving.error && <ErrorAlert error={saving.error} />}
        <ButtonRow>
          <Button variant="default" onClick={() => void finish()}>
            {issuedAt ? 'Finish without a group' : 'Cancel'}
          </Button>
          <Button
            disabled={!preview.data || refusal?.changed === 0}
            loading={saving.isPending}
            onClick={() => saving.mutate(refusal !== undefined)}
          >
            {refusal ? `Activate the other ${countOf(refusal.changed, 'fob')}` : 'Activate'}
          </Button>
        </ButtonRow>
      </Stack>
    </FormFrame>
  )
}

function IssuedBatch(batch: { areaId: string; issuedAt: string }): ReactNode {
  const count = useApi(blockApi.homeFobs, { ...batch, per_page: 1 }).data?.totalCount
  if (!count) return null
  return (
    <Alert color="green" icon={<CheckCircleFill aria-hidden />} title={`${countOf(count, 'fob')} issued`}>
      <Group gap="xs">
        <Text size="sm" flex="1 1 12rem">
          Export the list of which fob goes where, for labelling them and handing them out.
        </Text>
        <ExportMenu list={blockApi.homeFobs} input={batch} />
      </Group>
    </Alert>
  )
}
