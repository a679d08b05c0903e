import { Group } from '@mantine/core'
import { linkOptions, useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowReturnLeft, QuestionLg } from 'react-bootstrap-icons'
import { type UdnTrace, udnApi } from '#contracts/udns.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import { rmaName } from '#domain/hardware/rma-flow.ts'
import { UdnScanner } from '#features/scanning/public/udn-scanner.tsx'
import type { Action } from '#kit/actions/action.ts'
import { useApi } from '#kit/api/queries.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { History } from './public/history.tsx'
import { BatchLink } from './public/udn-link.tsx'
import { describeHolder, labelsAction, statusAction, UDN_CRUMBS, UdnStatusBadge } from './udn-words.tsx'

export function LookUpPage({ udn }: { udn: string | undefined }): ReactNode {
  useRequiredAccess(udnApi.lookUp.access)
  const navigate = useNavigate()
  const found = useApi(udnApi.lookUp, udn ? { udn } : undefined)
  return (
    <Page title="Look up a UDN" crumbs={UDN_CRUMBS}>
      <Group maw={520} grow>
        <UdnScanner
          isLookUp
          onScan={(udn) => void navigate({ to: '/vendor/udn-devices/lookup', search: { udn } })}
        />
      </Group>
      {udn && (
        <QueryState query={found}>
          {({ unit }) =>
            unit ? (
              <Trace unit={unit} />
            ) : (
              <EmptyState icon={QuestionLg} title={`${udn} is not in the register`}>
                It was never generated, and no stockroom has had it. Check it against the label.
              </EmptyState>
            )
          }
        </QueryState>
      )}
    </Page>
  )
}

function rmaAction({ udn, status, openRma }: UdnTrace): Action {
  const button = { icon: ArrowReturnLeft, prominence: 'button' } as const
  if (openRma) {
    const link = linkOptions({ to: '/vendor/rma/$rmaId', params: { rmaId: openRma.rmaId } })
    return { ...button, label: `Go to ${rmaName(openRma)}`, link }
  }
  return {
    ...button,
    label: 'Add an RMA',
    allowed: status === 'dispatched' || status === 'returned',
    link: linkOptions({ to: '/vendor/rma/add', search: { udn } }),
  }
}

function Trace({ unit }: { unit: UdnTrace }): ReactNode {
  const { udn, status, fitting } = unit
  return (
    <>
      <Section
        title={`${DEVICE_TYPE_LABELS[unit.deviceType]} ${udn}`}
        actions={[
          statusAction(udn),
          { ...labelsAction({ udn }), allowed: status !== 'scrapped' },
          rmaAction(unit),
        ]}
      >
        <Facts>
          <Fact label="Status">
            <UdnStatusBadge status={status} />
          </Fact>
          <Fact label="Batch">
            <BatchLink batch={unit} />
          </Fact>
          <Fact label="Held by" otherwise="No stockroom">
            {describeHolder(unit)}
          </Fact>
          {fitting && (
            <>
              <Fact label="Fitted as">{`${fitting.name}, ${fitting.siteName}`}</Fact>
              <Fact label="Doors" otherwise="None">
                {fitting.doorNames.join(', ')}
              </Fact>
              <Fact label="Firmware" otherwise="Not reported">
                {fitting.firmwareVersion}
              </Fact>
            </>
          )}
        </Facts>
      </Section>
      <History steps={unit.history} />
    </>
  )
}
