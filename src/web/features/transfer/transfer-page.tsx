import { Alert, Button, Group, SimpleGrid, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { CheckCircleFill, PlayFill } from 'react-bootstrap-icons'
import { clientApi } from '#contracts/clients.ts'
import { type TransferChoices, type TransferPlan, transferApi } from '#contracts/transfer.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { call } from '#kit/api/call.ts'
import { useCurrentUser, useRequiredAccess } from '#kit/api/session.ts'
import { RecordPicker } from '#kit/form/record-picker.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { AreaStatuses, Counts, Findings, GroupChoices } from './plan-sections.tsx'
import { Verdict } from './verdict.tsx'

interface Search {
  baseAreaId?: string
  destinationClientId?: string
}

export function TransferPage(search: Search): ReactNode {
  useRequiredAccess(transferApi.transfer.access)
  const { browsingClient } = useCurrentUser()
  const navigate = useNavigate()
  const [done, setDone] = useState<TransferPlan>()
  const dryRun = useMutation({ mutationFn: (choices: TransferChoices) => call(transferApi.dryRun, choices) })
  const [rehearsed, setRehearsed] = useState<{ plan: TransferPlan; choices: TransferChoices }>()
  const { baseAreaId, destinationClientId } = search

  function choose(next: Search): Promise<void> {
    dryRun.reset()
    setRehearsed(undefined)
    return navigate({ to: '.', search: next, replace: true })
  }

  function rehearse(keepGroupIds: string[]): void {
    if (!baseAreaId || !destinationClientId) return
    const choices = { baseAreaId, destinationClientId, keepGroupIds }
    setDone(undefined)
    dryRun.mutate(choices, {
      onSuccess: (plan) => setRehearsed({ plan, choices }),
      onError: () => setRehearsed(undefined),
    })
  }

  const keptIds = (dryRun.isPending ? dryRun.variables : rehearsed?.choices)?.keepGroupIds ?? []
  return (
    <Page
      title="System transfer"
      description="Move a site to another client, with its hardware, people and fobs."
    >
      {done && (
        <Alert
          color="green"
          icon={<CheckCircleFill aria-hidden />}
          role="status"
          title={`${done.siteName} now belongs to ${done.destinationName}`}
        >
          Its doors are being sent their new lists, and work meanwhile. Its past events stay with{' '}
          {done.sourceName}.
        </Alert>
      )}
      <Section
        title="Site and new owner"
        description={`Choose a site of ${browsingClient.name}, or switch client to move another's. A dry run changes nothing.`}
      >
        <Stack>
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <SitePicker
              value={baseAreaId ?? null}
              onChange={(id) => void choose({ ...search, baseAreaId: id ?? undefined })}
            />
            <RecordPicker
              label="New owner"
              api={clientApi}
              idKey="clientId"
              describe={({ clientId, name }) =>
                clientId === browsingClient.clientId
                  ? { label: name, detail: 'Owns it now', disabled: true }
                  : { label: name }
              }
              value={destinationClientId ?? null}
              onChange={(id) => void choose({ ...search, destinationClientId: id ?? undefined })}
            />
          </SimpleGrid>
          {dryRun.error && <ErrorAlert error={dryRun.error} />}
          <Group>
            <Button
              variant={rehearsed ? 'default' : 'filled'}
              leftSection={<PlayFill aria-hidden />}
              disabled={!baseAreaId || !destinationClientId}
              loading={dryRun.isPending}
              onClick={() => rehearse(keptIds)}
            >
              Dry run
            </Button>
          </Group>
        </Stack>
      </Section>
      {rehearsed && (
        <>
          <Verdict
            {...rehearsed}
            isStale={dryRun.isPending}
            onTransferred={async (plan) => {
              setDone(plan)
              await choose({})
            }}
          />
          <Findings plan={rehearsed.plan} kind="blocks" />
          <GroupChoices plan={rehearsed.plan} keptIds={keptIds} onChange={rehearse} />
          <Counts plan={rehearsed.plan} />
          <Findings plan={rehearsed.plan} kind="ends" />
          <Findings plan={rehearsed.plan} kind="clash" />
          <Findings plan={rehearsed.plan} kind="shared" />
          <AreaStatuses key={rehearsed.plan.fingerprint} plan={rehearsed.plan} />
        </>
      )}
      {done && <AreaStatuses plan={done} />}
    </Page>
  )
}
