import { Box, SimpleGrid, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Pencil } from 'react-bootstrap-icons'
import { type ShopPart, shopApi } from '#contracts/catalogue.ts'
import { describeUnits, type PartKind } from '#domain/shop/parts.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { ButtonLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { AddToCart } from './add-to-cart.tsx'
import { toPart } from './part-actions.ts'
import { PartPicture } from './part-picture.tsx'
import { Price } from './price.tsx'
import { SHOP, useCartAction } from './shop-actions.ts'

function whatHappens(part: ShopPart, buyer: string): string | null {
  const each = describeUnits(part)
  const outcomes: Record<PartKind, string | null> = {
    hardware: `Once it is dispatched, it is in the stockroom of ${buyer}.`,
    fob: `Each pack is ${each}. Once they are dispatched, they are in the stockroom of ${buyer}.`,
    credits: `Each pack adds ${each} to the balance of ${buyer}. No other client can spend them.`,
    hosting: `Each is ${each} of hosting for one site.`,
    badge: 'The price is for one badge. Choose a design and the people next.',
    other: null,
  }
  return outcomes[part.kind]
}

function WayToBuy({ part }: { part: ShopPart }): ReactNode {
  if (!part.isOnSale) return <Warning title="This is no longer sold" />
  if (part.kind !== 'badge') return <AddToCart part={part} />
  return (
    <Box>
      <ButtonLink to="/shop/$partNumberId/badge-order" params={{ partNumberId: part.partNumberId }}>
        Choose a design and people
      </ButtonLink>
    </Box>
  )
}

export function ShopPartPage({ partNumberId }: { partNumberId: string }): ReactNode {
  const { browsingClient } = useCurrentUser()
  const part = useLoaded(shopApi.get, { partNumberId })
  const manage = {
    label: 'Open in the catalogue',
    icon: Pencil,
    allowed: useCan()('KMSUSER_USER'),
    link: toPart(partNumberId),
  }
  return (
    <Page
      title={part.name}
      crumbs={[SHOP]}
      description={[part.code, part.categoryName].filter(Boolean).join(' · ')}
      actions={[useCartAction(), manage]}
      maxWidth={960}
    >
      <Section>
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl">
          <div>
            <PartPicture part={part} />
          </div>
          <Stack>
            {part.isOnSale && <Price part={part} size={28} />}
            {part.description && (
              <Text size="sm" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
                {part.description}
              </Text>
            )}
            {part.isOnSale && part.kind !== 'other' && (
              <Text size="sm" c="dimmed">
                {whatHappens(part, browsingClient.name)}
              </Text>
            )}
            <WayToBuy part={part} />
          </Stack>
        </SimpleGrid>
      </Section>
    </Page>
  )
}
