import { Anchor, Button, Group, Text, Title, UnstyledButton } from '@mantine/core'
import { queryOptions, useSuspenseQuery } from '@tanstack/react-query'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { ChevronRight, Search } from 'react-bootstrap-icons'
import { callTarget } from '#kit/api/call.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Mono, Muted } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { ChoiceFilter, SearchFilter } from '#kit/table/filters.tsx'
import { ListStateContext, useListState } from '#kit/table/list-state.ts'
import classes from './api-reference.module.css'
import { type Description, type Operation, operationsOf, searchOperations } from './description.ts'
import { OperationDetails } from './operation-details.tsx'

const AT_A_TIME = 50
const CALLERS = { apiKey: 'For API keys', bearer: 'For users', device: 'For phones and screens' }

const operationsQuery = queryOptions({
  queryKey: ['openapi'],
  queryFn: async () =>
    operationsOf(
      await callTarget<Description>({ method: 'GET', path: '/openapi.json', access: 'public' }, {}),
    ),
  staleTime: Number.POSITIVE_INFINITY,
  meta: { outlivesWrites: true },
})

export function ApiReferencePage(): ReactNode {
  const can = useCan()
  const all = useSuspenseQuery(operationsQuery).data
  const state = useListState()
  const { query = '', resource, caller } = state.values
  const found = searchOperations(all, query).filter(
    ({ tags, callers }) =>
      (!resource || tags.includes(resource)) && (!caller || callers.some((it) => it === caller)),
  )
  const resources = Object.fromEntries(all.flatMap(({ tags }) => tags.map((tag) => [tag, tag])))
  return (
    <Page
      title="API reference"
      crumbs={
        can('APIKEY_READ') ? [{ label: 'API keys', link: linkOptions({ to: '/settings/api-keys' }) }] : []
      }
      description={
        <>
          Every call that this server takes. Start with{' '}
          <TextLink to="/help/$pageName" params={{ pageName: 'integrations' }} inherit underline="always">
            Writing an integration
          </TextLink>
          . Tools can read the same from{' '}
          <Anchor href="/api/openapi.json" inherit underline="always">
            /api/openapi.json
          </Anchor>
          .
        </>
      }
    >
      <Section flush>
        <Group p="md" gap="xs">
          <ListStateContext value={state}>
            <SearchFilter label="Search paths, fields and permissions" />
            <ChoiceFilter name="resource" label="Resource" options={resources} />
            <ChoiceFilter name="caller" label="Caller" options={CALLERS} />
          </ListStateContext>
          <Text size="sm" c="dimmed" role="status">
            {countOf(found.length, 'call')}
          </Text>
        </Group>
        <OperationList key={[query, resource, caller].join()} operations={found} />
      </Section>
    </Page>
  )
}

function OperationList({ operations }: { operations: Operation[] }): ReactNode {
  const [shownCount, setShownCount] = useState(AT_A_TIME)
  if (operations.length === 0) {
    return (
      <EmptyState icon={Search} title="No call matches">
        Try fewer words, or clear a filter.
      </EmptyState>
    )
  }
  return (
    <>
      {operations.slice(0, shownCount).map((it) => (
        <OperationItem key={it.method + it.path} operation={it} startsOpen={operations.length === 1} />
      ))}
      {operations.length > shownCount && (
        <Group justify="center" p="md" className={classes.operation}>
          <Button variant="default" onClick={() => setShownCount(shownCount + AT_A_TIME)}>
            Show more
          </Button>
        </Group>
      )}
    </>
  )
}

function OperationItem({ operation, startsOpen }: { operation: Operation; startsOpen: boolean }): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen)
  return (
    <div className={classes.operation}>
      <Title order={2}>
        <UnstyledButton className={classes.heading} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          <ChevronRight size={11} aria-hidden />
          <Text span inherit fw={650}>
            {operation.method}
          </Text>{' '}
          <Mono>{operation.path}</Mono> <Muted>{operation.summary}</Muted>
        </UnstyledButton>
      </Title>
      {isOpen && <OperationDetails operation={operation} />}
    </div>
  )
}
