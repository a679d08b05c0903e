import { Checkbox, type CheckboxGroupProps, SimpleGrid } from '@mantine/core'
import type { ReactNode } from 'react'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { featureApi } from '#contracts/features.ts'
import { useApi } from '#kit/api/queries.ts'
import { QueryState } from '#kit/page/query-state.tsx'

/** For staff, who choose a client's features from all that there are. Its value is their ids. */
export function FeatureChoice(props: Omit<CheckboxGroupProps, 'children'>): ReactNode {
  const features = useApi(featureApi.list, { per_page: MAX_PAGE_SIZE })
  return (
    <Checkbox.Group label="Features" {...props}>
      <QueryState query={features}>
        {({ datums }) => (
          <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm" my="xs">
            {datums.map(({ featureId, name, description }) => (
              <Checkbox key={featureId} value={featureId} label={name} description={description} />
            ))}
          </SimpleGrid>
        )}
      </QueryState>
    </Checkbox.Group>
  )
}
