import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { Fingerprint, Pencil, PlusLg, Trash } from 'react-bootstrap-icons'
import { type Passkey, passkeyApi, type WaysIn } from '#contracts/ways-in.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { type Column, Rows } from '#kit/table/rows.tsx'
import { askToAddPasskey, askToRename } from './passkey-dialogs.tsx'

const COLUMNS: Column<Passkey>[] = [
  {
    title: 'Name',
    cell: ({ name, worksHere }) => (
      <Group gap="xs">
        {name}
        {!worksHere && <StatusBadge tone="warning">Made for another address</StatusBadge>}
      </Group>
    ),
  },
  { title: 'Kept', cell: ({ isSynced }) => (isSynced ? 'Synced between devices' : 'On one device') },
  { title: 'Added', tight: true, cell: ({ createdAt }) => formatInstant(createdAt) },
  {
    title: 'Last used',
    tight: true,
    cell: ({ lastUsedAt }) => (lastUsedAt ? formatInstant(lastUsedAt) : <Muted>Never</Muted>),
  },
]

function actionsFor(passkey: Passkey): Action[] {
  const remove = (): void =>
    confirmThen({
      title: 'Remove this passkey?',
      body: `${passkey.name} will no longer sign you in, and any other session that it began will end.`,
      confirmLabel: 'Remove',
      doneLabel: 'Removed',
      danger: true,
      run: () => call(passkeyApi.remove, { passkeyId: passkey.passkeyId }),
    })
  return [
    { label: 'Rename', icon: Pencil, run: () => askToRename(passkey) },
    { label: 'Remove', icon: Trash, danger: true, run: remove },
  ]
}

export function PasskeysSection({ passkeys, provider }: WaysIn): ReactNode {
  const isBarred = provider?.isRequired === true
  if (isBarred && passkeys.length === 0) return null
  return (
    <Section
      title="Passkeys"
      description={isBarred && 'You cannot use these while your organisation requires single sign-on.'}
      actions={[
        {
          label: 'Add a passkey',
          icon: PlusLg,
          prominence: 'button',
          allowed: !isBarred,
          run: askToAddPasskey,
        },
      ]}
      flush
    >
      {passkeys.length === 0 ? (
        <EmptyState icon={Fingerprint} title="No passkeys">
          Add one to sign in with your fingerprint, your face or your device's PIN, with nothing to type.
        </EmptyState>
      ) : (
        <Rows
          label="Passkeys"
          rows={passkeys}
          rowKey={(passkey) => passkey.passkeyId}
          rowMenu={(passkey) => ({ name: passkey.name, actions: actionsFor(passkey) })}
          columns={COLUMNS}
        />
      )}
    </Section>
  )
}
