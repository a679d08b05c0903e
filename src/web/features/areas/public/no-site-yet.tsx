import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { TextLink } from '#kit/page/links.tsx'

/** For a form that needs an area, while there is none to pick. */
export function NoSiteYet(): ReactNode {
  const can = useCan()
  const { browsingClient } = useCurrentUser()
  const sites = useApi(areaApi.list, can('AREA_READ') ? { isSite: true, per_page: 1 } : undefined).data
  if (sites?.totalCount !== 0) return null
  return (
    <Text size="sm">
      {browsingClient.name} has no site yet.{' '}
      {browsingClient.isEngineer && "To add or build a customer's, switch to that client. "}
      {can('AREA_ADD') && (
        <TextLink to="/administration/area/create" underline="always">
          Add a site
        </TextLink>
      )}
    </Text>
  )
}
