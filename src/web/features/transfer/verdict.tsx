import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { ArrowLeftRight, Download } from 'react-bootstrap-icons'
import { type TransferChoices, type TransferPlan, transferApi } from '#contracts/transfer.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { download } from '#kit/actions/download.ts'
import { call } from '#kit/api/call.ts'
import { formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'

interface VerdictProps {
  plan: TransferPlan
  choices: TransferChoices
  /** Another dry run is on its way. */
  isStale: boolean
  onTransferred(this: void, plan: TransferPlan): Promise<void>
}

function summaryOf({ siteName, sourceName, destinationName, shutOutCount }: TransferPlan): string {
  const shutOut =
    shutOutCount === 0
      ? 'Every fob that opens its doors now will go on doing so.'
      : `${formatNumber(shutOutCount)} ${shutOutCount === 1 ? 'fob' : 'fobs'} will stop opening its doors, and the rest will work as before.`
  return `${siteName} will pass from ${sourceName} to ${destinationName}. ${shutOut}`
}

export function Verdict({ plan, choices, isStale, onTransferred }: VerdictProps): ReactNode {
  const confirm = (): void =>
    confirmThen({
      title: `Transfer ${plan.siteName}?`,
      body: `${summaryOf(plan)} ${plan.sourceName} will keep only its past events.`,
      confirmLabel: 'Transfer',
      doneLabel: 'Transferred',
      danger: true,
      run: async () =>
        onTransferred(await call(transferApi.transfer, { ...choices, fingerprint: plan.fingerprint })),
    })
  const save = (): void => download(transferApi.download, { ...choices, format: 'xlsx' })
  return (
    <Section
      title={plan.isBlocked ? 'It cannot be transferred yet' : 'Ready to transfer'}
      actions={[
        { label: 'Download', icon: Download, prominence: 'button', run: save },
        {
          label: 'Transfer the site',
          icon: ArrowLeftRight,
          prominence: 'primary',
          allowed: !plan.isBlocked && !isStale,
          run: confirm,
        },
      ]}
    >
      <Text size="sm" role="status">
        {plan.isBlocked ? 'Put right what is listed below, and do the dry run again.' : summaryOf(plan)}
      </Text>
    </Section>
  )
}
