import { Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { Shop } from 'react-bootstrap-icons'
import { PART_PICTURE_MEGABYTES, type Part, partApi } from '#contracts/catalogue.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { formatMoney, formatVatRate } from '#domain/shop/money.ts'
import { describeUnits, PART_KIND_LABELS } from '#domain/shop/parts.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { call } from '#kit/api/call.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { formOf } from '#kit/api/upload.ts'
import { PictureButtons } from '#kit/form/picture-buttons.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { partActions, partCrumbs } from './part-actions.ts'
import { PartPicture } from './part-picture.tsx'
import { toShopPart } from './public/part-link.tsx'
import { PartPricesSection } from './public/part-prices-section.tsx'
import { SaleBadge } from './sale-badge.tsx'

function PictureSection({ part }: { part: Part }): ReactNode {
  const { partNumberId, pictureId, name } = part

  return (
    <Section title="Picture">
      <Stack gap="xs" maw={320}>
        <PartPicture part={part} />
        <PictureButtons
          of={name}
          hasOne={pictureId !== null}
          maxMegabytes={PART_PICTURE_MEGABYTES}
          save={(file) => call(partApi.setPicture, { partNumberId }, { form: formOf(file) })}
          remove={() => call(partApi.removePicture, { partNumberId })}
        />
      </Stack>
    </Section>
  )
}

export function PartPage({ partNumberId }: { partNumberId: string }): ReactNode {
  const { homeClientId } = useCurrentUser()
  const part = useLoaded(partApi.get, { partNumberId })
  const inShop = {
    label: 'See it in the shop',
    icon: Shop,
    allowed: useCan()('SHOPORDER_ADD'),
    link: toShopPart(partNumberId),
  }
  const details = (
    <Section title="Details">
      <Facts>
        <Fact label="Code">{part.code}</Fact>
        <Fact label="Kind">{PART_KIND_LABELS[part.kind]}</Fact>
        <Fact label="Type of device">{part.deviceType && DEVICE_TYPES[part.deviceType].label}</Fact>
        <Fact label="One of it is">{describeUnits(part)}</Fact>
        <Fact label="Category" otherwise="None">
          {part.categoryName}
        </Fact>
        <Fact label="List price">{formatMoney(part.listPrice)}</Fact>
        <Fact label="VAT">{formatVatRate(part.vatRate)}</Fact>
        <Fact label="Description" wide>
          {part.description}
        </Fact>
      </Facts>
    </Section>
  )
  return (
    <Page
      title={part.name}
      crumbs={partCrumbs()}
      status={<SaleBadge isOnSale={part.isOnSale} />}
      actions={[inShop, ...partActions(part)]}
    >
      <Columns
        main={
          <>
            {details}
            <PartPricesSection partNumberId={partNumberId} />
          </>
        }
        aside={<PictureSection part={part} />}
      />
      <HistorySection recordId={partNumberId} clientId={homeClientId} />
    </Page>
  )
}
