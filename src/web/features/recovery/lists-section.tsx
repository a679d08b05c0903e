import { List, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Unlock } from 'react-bootstrap-icons'
import { type Restore, restoreApi } from '#contracts/recovery.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'

function consequencesOf({ controllers, fobs, lockdowns, phoneCount }: Restore): string[] {
  const counted: [number, string, string][] = [
    [fobs.regain, 'fob', 'will regain access.'],
    [fobs.lose, 'fob', 'will lose access.'],
    [lockdowns.ending, 'door', 'will have a lockdown ended or eased.'],
    [lockdowns.returning, 'door', 'will be locked down again.'],
    [controllers.withoutList, 'controller', 'will be given a list that could not be compared.'],
    [
      controllers.withStrays,
      'controller',
      'will stop sharing an agent with controllers added since the backup, whose doors will stop working.',
    ],
    [controllers.withOtherRules, 'controller', 'will go back to the doors, hours or wiring of the backup.'],
    [phoneCount, 'phone credential', 'will work as at the backup, even if revoked since.'],
    [controllers.unreported, 'controller', 'will stay held, for want of a report.'],
  ]
  return counted
    .filter(([count]) => count > 0)
    .map(([count, what, will]) => `${countOf(count, what)} ${will}`)
}

/** It gives back the count of reports that these figures are of, so one that comes meanwhile stays held. */
function release(restore: Restore): void {
  const consequences = consequencesOf(restore)
  confirmThen({
    title: `Release the lists of ${countOf(restore.controllers.reported, 'controller')}?`,
    body:
      consequences.length === 0 ? (
        'No fob will gain or lose access.'
      ) : (
        <List size="sm" spacing={4} pr="md">
          {consequences.map((sentence) => (
            <List.Item key={sentence}>{sentence}</List.Item>
          ))}
        </List>
      ),
    confirmLabel: 'Release',
    doneLabel: 'Released',
    danger: restore.fobs.regain + restore.fobs.lose + restore.controllers.withoutList > 0,
    run: () => call(restoreApi.release, { reportCount: restore.reportCount }),
  })
}

function describe({ listsReleasedAt, controllers: { reported, unreported } }: Restore): string {
  if (!listsReleasedAt)
    return 'No list is being sent. Doors go on deciding from the newer lists that their agents hold, and only blocks and lockdowns reach them. Phones and guest invitations open no held door.'
  const since = `Lists were released on ${formatInstant(listsReleasedAt)}.`
  if (reported > 0)
    return `${since} Those below have reported since, and are held until you release them too.`
  if (unreported > 0)
    return `${since} A controller that has yet to report is released when it does, unless something would change.`
  return `${since} Changes reach every door as usual.`
}

export function ListsSection({ restore }: { restore: Restore }): ReactNode {
  const { controllers, fobs, lockdowns, listsReleasedAt } = restore
  const allowed = !listsReleasedAt || controllers.reported > 0
  return (
    <Section
      title="Access lists"
      actions={[
        {
          label: 'Release the lists',
          icon: Unlock,
          prominence: 'primary',
          allowed,
          run: () => release(restore),
        },
      ]}
    >
      <Stack>
        <Text size="sm">{describe(restore)}</Text>
        {controllers.withoutList > 0 && (
          <Warning title={`${countOf(controllers.withoutList, 'controller')} reported no list`}>
            Their doors admit nobody until they are released. A fob that was stopped there since the backup
            will then work again, and this page cannot show which. Ask their clients first.
          </Warning>
        )}
        {allowed && (
          <Facts>
            <Fact label="Reported and held">{countOf(controllers.reported, 'controller')}</Fact>
            <Fact label="Not yet reported">{countOf(controllers.unreported, 'controller')}</Fact>
            <Fact label="Would regain access">{countOf(fobs.regain, 'fob')}</Fact>
            <Fact label="Would lose access">{countOf(fobs.lose, 'fob')}</Fact>
            <Fact label="Lockdown would end">{countOf(lockdowns.ending, 'door')}</Fact>
            <Fact label="Lockdown would return">{countOf(lockdowns.returning, 'door')}</Fact>
          </Facts>
        )}
      </Stack>
    </Section>
  )
}
