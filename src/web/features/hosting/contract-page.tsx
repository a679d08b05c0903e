import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { InfoCircleFill } from 'react-bootstrap-icons'
import { type HostingContract, hostingContractApi } from '#contracts/hosting.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { toOrder, toQueuedOrder } from '#features/shop-orders/public/order-link.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { useContractActions } from './contract-actions.tsx'
import { ContractTable } from './contract-table.tsx'
import { ContractBadge, remarkOn } from './hosting-badge.tsx'

const CRUMBS = [{ label: 'Hosting contracts', link: linkOptions({ to: '/management/hosting-contracts' }) }]

export function ContractPage({ hostingContractId }: { hostingContractId: string }): ReactNode {
  const contract = useLoaded(hostingContractApi.get, { hostingContractId })
  const { state, siteId, purchaserClientId, cancelledAt, isRenewed, isUpcoming, endDate } = contract
  const isPurchaser = useCurrentUser().workingClientId === purchaserClientId
  const isStaff = useCan()('KMSUSER_USER')
  const needsRenewing =
    contract.ownerClientId !== null && state !== 'active' && !isRenewed && !isUpcoming && !cancelledAt
  return (
    <Page
      title={`Hosting for ${contract.siteName}`}
      crumbs={CRUMBS}
      status={<ContractBadge contract={contract} />}
      description={remarkOn(contract)}
      actions={useContractActions()(contract)}
    >
      {needsRenewing && (
        <Warning icon={<InfoCircleFill aria-hidden />}>
          {state === 'inactive'
            ? `It ended on ${formatLocalDate(endDate)}. A renewal starts when it is dispatched.`
            : `It ends on ${formatLocalDate(endDate)}. A renewal runs on from then, so no days are lost.`}{' '}
          Doors and fobs work as usual either way.
        </Warning>
      )}
      <Details contract={contract} />
      <Section title="This site's contracts" flush>
        <ContractTable siteId={siteId} />
      </Section>
      {(isPurchaser || isStaff) && (
        <HistorySection recordId={hostingContractId} clientId={purchaserClientId} />
      )}
    </Page>
  )
}

function Details({ contract }: { contract: HostingContract }): ReactNode {
  const { siteId, ownerClientId, order, quantity, partName, cancelledAt } = contract
  const { workingClientId } = useCurrentUser()
  const linkTo = contract.purchaserClientId === workingClientId ? toOrder : toQueuedOrder
  return (
    <Section title="Contract">
      <Facts>
        <Fact label="Site">
          <AreaLink areaId={ownerClientId === workingClientId ? siteId : null} name={contract.siteName} />
        </Fact>
        <Fact label="Owner" otherwise="The site is deleted, or no longer yours to look after">
          {contract.ownerName}
        </Fact>
        <Fact label="First day">{formatLocalDate(contract.startDate)}</Fact>
        <Fact label="Last day">{formatLocalDate(contract.endDate)}</Fact>
        <Fact label="Purchaser">{contract.purchaserName}</Fact>
        <Fact label="Installer" otherwise="None">
          {contract.installerName}
        </Fact>
        <Fact label="PO number" otherwise="None">
          {contract.poNumber}
        </Fact>
        <Fact label="Dispatched">{formatInstant(contract.dispatchDate)}</Fact>
        <Fact label="Bought">{quantity === 1 ? partName : `${quantity} × ${partName}`}</Fact>
        <Fact label="Order">
          {order && <TextLink {...linkTo(order.shopOrderId)}>Order {order.orderNumber}</TextLink>}
        </Fact>
        <Fact label="Price before VAT">{order && formatMoney(order.price)}</Fact>
        <Fact label="Cancelled" wide>
          {cancelledAt && `${formatInstant(cancelledAt)}: ${contract.cancelReason}`}
        </Fact>
      </Facts>
    </Section>
  )
}
