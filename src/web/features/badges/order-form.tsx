import { Button, Radio, Select, SimpleGrid, Stack, Text } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { PersonBadge } from 'react-bootstrap-icons'
import { badgeDesignApi, type DesignChoice } from '#contracts/badge-designs.ts'
import { type ShopPart, shopApi } from '#contracts/catalogue.ts'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { useCart } from '#features/catalogue/public/use-cart.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import type { Chosen } from '#kit/form/records-picker.tsx'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { BadgePreview, Thumbnail } from './badge-preview.tsx'
import { NOBODY, useReview, WhoFields } from './who-fields.tsx'

/** What is already chosen, by where the user came from. */
interface Start {
  badgeDesignId?: string
  partNumberId?: string
  person?: Chosen
}

type Some<Item> = [Item, ...Item[]]
const hasAny = <Item,>(items: Item[]): items is Some<Item> => items.length > 0

export function OrderBadgesPage({ crumbs, ...start }: Start & { crumbs: Crumb[] }): ReactNode {
  useRequiredAccess(['SHOPORDER_ADD', 'PERSON_READ'])
  const designs = useLoaded(badgeDesignApi.choices, { per_page: MAX_PAGE_SIZE }).datums
  const parts = useLoaded(shopApi.list, { kind: 'badge', sort: 'price', per_page: MAX_PAGE_SIZE }).datums
  return (
    <Page title="Order badges" description="Printed by your provider, and posted to you." crumbs={crumbs}>
      {hasAny(designs) && hasAny(parts) ? (
        <OrderForm designs={designs} parts={parts} start={start} />
      ) : (
        <Section>
          <EmptyState
            icon={PersonBadge}
            title={hasAny(parts) ? 'No badge designs yet' : 'Badges are not on sale'}
            withHelp
          >
            {hasAny(parts)
              ? 'Ask your provider to make one for you.'
              : 'Ask your provider to add them to the shop.'}
          </EmptyState>
        </Section>
      )}
    </Page>
  )
}

function OrderForm({
  designs,
  parts,
  start,
}: {
  designs: Some<DesignChoice>
  parts: Some<ShopPart>
  start: Start
}): ReactNode {
  const [designId, setDesignId] = useState(start.badgeDesignId)
  const [partId, setPartId] = useState(start.partNumberId ?? null)
  const [who, setWho] = useState({ ...NOBODY, people: start.person ? [start.person] : [] })
  const [failure, setFailure] = useState<unknown>()
  const design = designs.find((it) => it.badgeDesignId === designId) ?? designs[0]
  const part = parts.find((it) => it.partNumberId === partId) ?? parts[0]
  const review = useReview(design.badgeDesignId, who)
  const personIds = review.data?.personIds ?? []
  const badges = countOf(personIds.length, 'badge')
  const cart = useCart()
  const navigate = useNavigate()

  function addToCart(): void {
    const onlyOne = who.kind === 'picked' && who.people.length === 1 ? who.people[0]?.label : undefined
    try {
      cart.add({
        partNumberId: part.partNumberId,
        name: part.name,
        unitPrice: part.price,
        quantity: personIds.length,
        typeData: { badgeDesignId: design.badgeDesignId, personIds },
        note: `${design.name}, for ${onlyOne ?? countOf(personIds.length, 'person', 'people')}`,
      })
      notifySuccess(`${badges} added to the cart`)
      void navigate({ to: '/shop/cart' })
    } catch (error) {
      setFailure(error)
    }
  }

  const main = (
    <Section>
      <Stack>
        <Radio.Group label="Design" value={design.badgeDesignId} onChange={setDesignId}>
          <SimpleGrid cols={{ base: 1, xs: 2, xl: 3 }} mt={6}>
            {designs.map(({ badgeDesignId, name, description, layout }) => (
              <Stack key={badgeDesignId} gap="xs" align="flex-start">
                <label htmlFor={badgeDesignId} aria-hidden>
                  <Thumbnail layout={layout} name={name} />
                </label>
                <Radio id={badgeDesignId} value={badgeDesignId} label={name} description={description} />
              </Stack>
            ))}
          </SimpleGrid>
        </Radio.Group>
        <Select
          label="Card"
          allowDeselect={false}
          data={parts.map((it) => ({
            value: it.partNumberId,
            label: `${it.name}, ${formatMoney(it.price)} each`,
          }))}
          value={part.partNumberId}
          onChange={setPartId}
        />
        <WhoFields value={who} onChange={setWho} review={review} />
        {failure !== undefined && <ErrorAlert error={failure} />}
        <ButtonRow>
          <Text size="sm" role="status">
            {personIds.length > 0 && `${badges}: ${formatMoney(part.price * personIds.length)} before VAT`}
          </Text>
          <Button disabled={personIds.length === 0} onClick={addToCart}>
            Add to cart
          </Button>
        </ButtonRow>
      </Stack>
    </Section>
  )
  const aside = (
    <Section title={personIds[0] ? 'The first badge' : 'Preview'}>
      <BadgePreview layout={design.layout} personId={personIds[0]} scale={3.4} />
    </Section>
  )
  return <Columns main={main} aside={aside} />
}
