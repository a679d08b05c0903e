import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Heart, PlusLg } from 'react-bootstrap-icons'
import { favouriteApi } from '#contracts/favourites.ts'
import type { Action } from '#kit/actions/action.ts'
import { toAddress } from '#kit/page/addresses.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { favouriteActions, toFavourite } from './favourite-actions.ts'
import { HomePageBadge, WithIcon } from './favourite-parts.tsx'
import { useCanLand } from './use-can-land.ts'

const ACTIONS: Action[] = [
  {
    label: 'Add a favourite',
    icon: PlusLg,
    prominence: 'primary',
    link: linkOptions({ to: '/settings/favourite/create' }),
  },
]

export function FavouritesPage(): ReactNode {
  const canLand = useCanLand()
  return (
    <Page
      title="Favourites"
      description="Your own shortcuts, at the top of the menu. Nobody else sees them."
      actions={ACTIONS}
    >
      <Section flush>
        <DataTable
          label="Favourites"
          endpoint={favouriteApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name or URL"
          rowKey={(favourite) => favourite.favouriteId}
          rowMenu={(favourite) => ({ name: favourite.name, actions: favouriteActions(favourite, canLand) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: ({ favouriteId, name, icon, homepage }) => (
                <WithIcon icon={icon}>
                  <TextLink {...toFavourite(favouriteId)}>{name}</TextLink>
                  {homepage && <HomePageBadge />}
                </WithIcon>
              ),
            },
            {
              title: 'URL',
              sort: 'url',
              cell: ({ url }) => <TextLink {...toAddress(url)}>{url}</TextLink>,
            },
          ]}
          empty={
            <EmptyState icon={Heart} title="No favourites yet" actions={ACTIONS}>
              Open any page, set its filters as you like them, and press the heart in the top bar.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
