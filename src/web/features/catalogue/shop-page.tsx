import { Box, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Shop } from 'react-bootstrap-icons'
import { type ShopPart, shopApi } from '#contracts/catalogue.ts'
import { PART_KIND_LABELS } from '#domain/shop/parts.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { ADD_PART } from './part-actions.ts'
import { PartPicture } from './part-picture.tsx'
import { Price } from './price.tsx'
import { toShopPart } from './public/part-link.tsx'
import classes from './shop.module.css'
import { useCartAction } from './shop-actions.ts'

const ORDERS = { name: 'By name', price: 'Cheapest first', '-price': 'Dearest first' }

function Cards({ parts }: { parts: readonly ShopPart[] }): ReactNode {
  return (
    <ul aria-label="Parts" className={classes.cards}>
      {parts.map((part) => (
        <li key={part.partNumberId} className={classes.card}>
          <PartPicture part={part} />
          <TextLink {...toShopPart(part.partNumberId)} fw={600} size="sm" mt={4}>
            {part.name}
          </TextLink>
          <Text size="xs" c="dimmed">
            {[part.code, part.categoryName].filter(Boolean).join(' · ')}
          </Text>
          <Box mt={4}>
            <Price part={part} size={17} />
          </Box>
        </li>
      ))}
    </ul>
  )
}

export function ShopPage(): ReactNode {
  const { browsingClient } = useCurrentUser()
  const isStaff = useCan()('KMSUSER_USER')
  const categories = useLoaded(shopApi.categories, {})
  return (
    <Page title="Shop" description={`Buying for ${browsingClient.name}.`} actions={[useCartAction()]}>
      <Section flush>
        <DataTable
          label="Parts"
          endpoint={shopApi.list}
          defaultSort="category"
          searchLabel="Search the shop"
          filters={
            <>
              {categories.length > 0 && (
                <ChoiceFilter
                  name="partCategoryId"
                  label="Category"
                  options={Object.fromEntries(categories.map((it) => [it.partCategoryId, it.name]))}
                />
              )}
              <ChoiceFilter name="kind" label="Kind" options={PART_KIND_LABELS} />
              <ChoiceFilter name="sort" label="Sort by" options={ORDERS} />
            </>
          }
          rowKey={(part) => part.partNumberId}
          columns={[]}
          tiles={(parts) => <Cards parts={parts} />}
          empty={
            <EmptyState
              icon={Shop}
              title="Nothing is on sale yet"
              actions={[{ ...ADD_PART, allowed: isStaff }]}
            >
              {isStaff
                ? 'Add the parts that you sell to the catalogue. They appear here at once, for every client.'
                : "The provider's staff have yet to fill the catalogue. Ask them for what you need."}
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
