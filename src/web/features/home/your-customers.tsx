import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Houses } from 'react-bootstrap-icons'
import { customerApi } from '#contracts/customers.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { Section } from '#kit/page/section.tsx'

const toSiteOwners = linkOptions({ to: '/settings/engineer-client' })
const toNewCustomer = linkOptions({ to: '/management/client/create-installer-client' })

/** For an installer in its own firm, whose work is mostly in other clients. */
export function YourCustomers(): ReactNode {
  const can = useCan()
  const { name } = useCurrentUser().browsingClient
  const count = useApi(customerApi.list, { per_page: 1 }).data?.totalCount
  if (count === undefined) return null

  return (
    <Section
      title="Your customers"
      actions={[
        count === 0
          ? addAction('Add a customer', can('CLIENT_ADD'), toNewCustomer)
          : { label: 'See their sites', icon: Houses, prominence: 'button', link: toSiteOwners },
      ]}
    >
      <Text size="sm">
        Each customer is a client of its own: switch to it to build and look after its sites. The rest of this
        page is about {name}'s own premises.
      </Text>
    </Section>
  )
}
