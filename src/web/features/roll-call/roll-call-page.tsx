import { List, Text } from '@mantine/core'
import { type ReactNode, useEffect } from 'react'
import { Fire, PersonPlus, Printer, StopCircle } from 'react-bootstrap-icons'
import { type RollCall, rollCallApi, rollCallChanged } from '#contracts/roll-calls.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { ReportDownloads } from '#features/reports/public/report-downloads.tsx'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { download } from '#kit/actions/download.ts'
import { call } from '#kit/api/call.ts'
import { useLiveRefresh, useLiveState } from '#kit/api/live.ts'
import { refresh, useLoaded } from '#kit/api/queries.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { KindBadge } from './badges.tsx'
import { TO_ROLL_CALLS } from './public/roll-call-links.ts'
import { AddSomeone, EndRollCall } from './roll-call-dialogs.tsx'
import { TickList } from './tick-list.tsx'

/** A weak signal may carry a request now and then, where it cannot hold the hub open. */
const POLL_MS = 5000
/** A marshal may have no right to hear of controllers, so one that drops off is learnt of by asking. */
const WARNINGS_MS = 10_000

function actionsFor({ rollCallId, siteId, isDrill, endedAt }: RollCall): Action[] {
  if (endedAt) return []
  return [
    {
      label: 'Add someone',
      icon: PersonPlus,
      prominence: 'button',
      run: () => openDialog('Add someone', (close) => <AddSomeone rollCallId={rollCallId} close={close} />),
    },
    {
      label: 'End',
      icon: StopCircle,
      prominence: 'button',
      run: () =>
        openDialog('End this roll call?', (close) => <EndRollCall rollCallId={rollCallId} close={close} />),
    },
    {
      label: 'Print the list',
      icon: Printer,
      run: () => download(rollCallApi.checklist, { rollCallId }),
    },
    {
      label: 'This is no longer a drill',
      icon: Fire,
      allowed: isDrill,
      run: () =>
        confirmThen({
          title: 'Make this a real roll call?',
          body: 'Its ticks stay, and every marshal sees that it is not a drill. This cannot be undone.',
          confirmLabel: 'Make it real',
          doneLabel: 'Done',
          danger: true,
          run: () => call(rollCallApi.begin, { siteId, isDrill: false }),
        }),
    },
  ]
}

export function RollCallPage({ rollCallId }: { rollCallId: string }): ReactNode {
  const rollCall = useLoaded(rollCallApi.get, { rollCallId })
  const { siteName, timeZone, beganAt, beganBy, endedAt, warnings } = rollCall
  useLiveRefresh(
    rollCallChanged,
    () => refresh(rollCallApi.get),
    (change) => change.rollCallId === rollCallId,
  )
  const isCutOff = useLiveState() === 'stale' && !endedAt
  useEffect(() => {
    const everyMs = isCutOff ? POLL_MS : WARNINGS_MS
    const timer = endedAt ? undefined : setInterval(() => void refresh(rollCallApi.get), everyMs)
    return () => clearInterval(timer)
  }, [isCutOff, endedAt])

  return (
    <Page
      title={siteName}
      crumbs={[{ label: 'Roll call', link: TO_ROLL_CALLS }]}
      maxWidth={860}
      status={
        <>
          <KindBadge {...rollCall} />
          {endedAt && <StatusBadge tone="neutral">Ended</StatusBadge>}
        </>
      }
      description={`Roll call started ${formatInstant(beganAt, timeZone)} by ${beganBy}`}
      actions={actionsFor(rollCall)}
    >
      {warnings.length > 0 && (
        <Warning py="xs">
          <details open={endedAt !== null}>
            <Text component="summary" size="sm" fw={600} mih={24}>
              This list may be incomplete
            </Text>
            <List size="sm" spacing={2}>
              {warnings.map(({ message }) => (
                <List.Item key={message}>{message}</List.Item>
              ))}
            </List>
          </details>
        </Warning>
      )}
      {endedAt && (
        <Section title="Record" description="It cannot be changed.">
          <Facts>
            <Fact label="Ended">
              {formatInstant(endedAt, timeZone)} by {rollCall.endedBy}
            </Fact>
            <Fact label="Download" wide>
              <ReportDownloads file={rollCallApi.record} input={{ rollCallId }} />
            </Fact>
            <Fact label="Notes" wide>
              {rollCall.notes && <span style={{ whiteSpace: 'pre-line' }}>{rollCall.notes}</span>}
            </Fact>
          </Facts>
        </Section>
      )}
      <TickList key={endedAt} rollCall={rollCall} />
      {endedAt && <HistorySection recordId={rollCallId} />}
    </Page>
  )
}
