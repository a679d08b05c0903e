import { Group, Text } from '@mantine/core'
import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Search, XLg } from 'react-bootstrap-icons'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { SEARCH_TYPES, searchApi, searchType } from '#contracts/search.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { ChoiceFilter, SearchFilter } from '#kit/table/filters.tsx'
import { type ListState, ListStateContext, useListState } from '#kit/table/list-state.ts'
import { Pager, PastTheEnd } from '#kit/table/pager.tsx'
import { countResults } from './count-results.ts'
import { leadTo, ResultFace } from './result-face.tsx'
import { TYPE_LABELS } from './result-types.ts'
import classes from './search.module.css'

const PER_PAGE = 20

export function SearchPage(): ReactNode {
  const can = useCan()
  const { browsingClient } = useCurrentUser()
  const state = useListState()
  const query = state.values.query?.trim()
  const type = searchType.safeParse(state.values.type).data
  const page = Number(state.values.page ?? 1)
  const found = useApi(searchApi.collection, query ? { query, type, page, per_page: PER_PAGE } : undefined, {
    keepPrevious: true,
  })
  const types = searchType.options.filter((it) => can(SEARCH_TYPES[it].needs))

  return (
    <Page
      title="Search"
      description={`Everything that you may see in ${browsingClient.name}.`}
      maxWidth={980}
    >
      <Section flush>
        <ListStateContext value={state}>
          <Group gap="xs" px="md" py="sm">
            <SearchFilter label="Search everything" />
            <ChoiceFilter
              name="type"
              label="Type"
              options={Object.fromEntries(types.map((it) => [it, TYPE_LABELS[it]]))}
            />
          </Group>
        </ListStateContext>
        {query ? (
          <div aria-busy={found.isPlaceholderData}>
            <QueryState query={found}>{(data) => <Results found={data} state={state} />}</QueryState>
          </div>
        ) : (
          <EmptyState icon={Search} title="What are you looking for?">
            Type a name, a flat, a keycode, a reference, a number plate, a UDN or a phone number. Part of one
            is enough.
          </EmptyState>
        )}
      </Section>
    </Page>
  )
}

function Results({
  found,
  state,
}: {
  found: OutputOf<typeof searchApi.collection>
  state: ListState
}): ReactNode {
  const { datums, totalCount, isCapped } = found
  const isOfOneType = state.values.type !== undefined
  if (totalCount === 0) {
    const run = (): void => state.set({ type: null })
    return (
      <EmptyState
        icon={Search}
        title="Nothing matches"
        actions={[{ label: 'Search every type', icon: XLg, prominence: 'button', allowed: isOfOneType, run }]}
      >
        Check the spelling, or try fewer words.
      </EmptyState>
    )
  }
  if (datums.length === 0) return <PastTheEnd rewind={() => state.set({})} />

  return (
    <>
      {isCapped && (
        <Text size="xs" c="dimmed" px="md" pb="sm">
          {countResults(found)}. These are the closest: add a word{!isOfOneType && ', or choose a type,'} to
          find the rest.
        </Text>
      )}
      <ul className={classes.list} aria-label="Results">
        {datums.map(leadTo).map((lead) => (
          <li key={lead.key}>
            <Link {...lead.link} className={classes.result}>
              <ResultFace lead={lead} />
            </Link>
          </li>
        ))}
      </ul>
      <Pager state={state} perPage={PER_PAGE} totalCount={totalCount} />
    </>
  )
}
