import { Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { favouriteApi } from '#contracts/favourites.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { toAddress } from '#kit/page/addresses.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { favouriteActions, favouriteCrumbs } from './favourite-actions.ts'
import { HomePageBadge, WithIcon } from './favourite-parts.tsx'
import { ICONS } from './public/favourite-icons.ts'
import { useCanLand } from './use-can-land.ts'

export function FavouritePage({ favouriteId }: { favouriteId: string }): ReactNode {
  const favourite = useLoaded(favouriteApi.get, { favouriteId })
  const canLand = useCanLand()
  const { name, icon, url, homepage } = favourite
  return (
    <Page
      title={name}
      status={homepage && <HomePageBadge />}
      crumbs={favouriteCrumbs()}
      actions={favouriteActions(favourite, canLand)}
      maxWidth={760}
    >
      <Section title="Details">
        <Stack>
          <TextLink {...toAddress(url)} style={{ overflowWrap: 'anywhere' }}>
            {url}
          </TextLink>
          <Facts>
            <Fact label="Icon">
              <WithIcon icon={icon}>{ICONS[icon].label}</WithIcon>
            </Fact>
            <Fact label="Home page">{homepage ? 'Yes: signing in leads here' : 'No'}</Fact>
          </Facts>
        </Stack>
      </Section>
    </Page>
  )
}
