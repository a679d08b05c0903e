import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { Search, XLg } from 'react-bootstrap-icons'
import type * as z from 'zod'
import type { Endpoint, InputOf } from '#contracts/core/endpoint.ts'
import { DEFAULT_PAGE_SIZE, type Page } from '#contracts/core/lists.ts'
import { allowedOf } from '../actions/action.ts'
import { call } from '../api/call.ts'
import { useApi } from '../api/queries.ts'
import { EmptyState } from '../page/empty-state.tsx'
import { IsPagesOwnList } from '../page/help-links.ts'
import { QueryState } from '../page/query-state.tsx'
import { BulkBar } from './bulk-bar.tsx'
import { ExportMenu } from './export-menu.tsx'
import { SearchFilter } from './filters.tsx'
import { ListStateContext, useListState } from './list-state.ts'
import { Pager, PastTheEnd } from './pager.tsx'
import { Rows, type RowsProps } from './rows.tsx'
import { type Selectable, useSelection } from './selection.ts'
import classes from './table.module.css'

const EMBEDDED_PAGE_SIZE = 10
const VIEW_KEYS = new Set(['page', 'sort', 'per_page'])

interface DataTableProps<Input extends z.ZodObject, Row> extends RowsProps<Row> {
  endpoint: Endpoint<Input, z.ZodType<Page<Row>>>
  /** What the user cannot change, such as the record whose page the table is on. */
  fixed?: Partial<z.input<Input>> | undefined
  /** For a table inside another page: it keeps its state under this name, and its pages are short. */
  name?: string | undefined
  /** The order until the user chooses one. */
  defaultSort: string
  searchLabel: string
  filters?: ReactNode
  /** The server offers this list as a file too. */
  exportable?: boolean
  /** Draws the page's rows in place of the table, as tiles. */
  tiles?: ((rows: readonly Row[]) => ReactNode) | undefined
  /** Rows can be selected, if the user may do any of these actions. Their keys are their ids. */
  selectable?: Selectable<Row>
  /** Shown when there are no records at all. */
  empty: ReactNode
}

/** A list that searches, filters, sorts and pages on the server, and keeps its state in the URL. */
export function DataTable<Input extends z.ZodObject, Row>(props: DataTableProps<Input, Row>): ReactNode {
  const { endpoint, fixed, name, defaultSort, searchLabel, filters, exportable, empty } = props
  const state = useListState(name)
  const chosen = Object.fromEntries(
    Object.entries(state.values).filter(([key]) => key in endpoint.input.shape),
  )
  const input = {
    sort: defaultSort,
    per_page: name ? EMBEDDED_PAGE_SIZE : DEFAULT_PAGE_SIZE,
    ...chosen,
    ...fixed,
  }
  const query = useApi(endpoint, input as InputOf<typeof endpoint>, { keepPrevious: true })

  const narrowing = Object.keys(chosen).filter((key) => !VIEW_KEYS.has(key))
  const perPage = Number(input.per_page)
  const isLong = (query.data?.totalCount ?? 0) > (name ? perPage : 0)
  const hasToolbar = isLong || narrowing.length > 0 || query.isPlaceholderData
  const clear = (): void => state.set(Object.fromEntries(narrowing.map((key) => [key, null])))

  const selection = useSelection(JSON.stringify([fixed, narrowing.map((key) => [key, chosen[key]])]))
  const bulkActions = allowedOf(props.selectable?.actions(selection) ?? [])
  const selecting =
    props.selectable && bulkActions.length > 0 ? { ...selection, ...props.selectable } : undefined
  async function idsOnPage(paging: object): Promise<string[]> {
    const { datums } = await call(endpoint, { ...input, ...paging } as InputOf<typeof endpoint>)
    return datums.map((row) => String(props.rowKey(row)))
  }

  return (
    <ListStateContext value={state}>
      {hasToolbar && (
        <Group className={classes.toolbar} gap="xs">
          <SearchFilter label={searchLabel} />
          {filters}
          {exportable && <ExportMenu list={endpoint} input={input} />}
        </Group>
      )}
      <QueryState query={query}>
        {({ datums, totalCount }) => {
          if (datums.length === 0 && totalCount > 0) return <PastTheEnd rewind={() => state.set({})} />
          if (datums.length === 0) {
            return narrowing.length === 0 && !query.isPlaceholderData ? (
              <IsPagesOwnList value={!name}>{empty}</IsPagesOwnList>
            ) : (
              <NothingMatches clear={clear} />
            )
          }
          return (
            <div aria-busy={query.isPlaceholderData} className={classes.list}>
              {selection.ids.length > 0 && (
                <BulkBar
                  selection={selection}
                  actions={bulkActions}
                  totalCount={totalCount}
                  idsOnPage={idsOnPage}
                />
              )}
              {props.tiles ? (
                props.tiles(datums)
              ) : (
                <Rows
                  {...props}
                  rows={datums}
                  selecting={selecting}
                  sorting={{ sort: input.sort, onSort: (sort) => state.set({ sort }) }}
                />
              )}
              {isLong && <Pager state={state} perPage={perPage} totalCount={totalCount} />}
              {exportable && !hasToolbar && (
                <Group px="sm" py={6}>
                  <ExportMenu list={endpoint} input={input} quiet />
                </Group>
              )}
            </div>
          )
        }}
      </QueryState>
    </ListStateContext>
  )
}

export function NothingMatches({ clear }: { clear(this: void): void }): ReactNode {
  return (
    <EmptyState
      icon={Search}
      title="Nothing matches"
      actions={[{ label: 'Clear the filters', icon: XLg, prominence: 'button', run: clear }]}
    >
      Try fewer words, or other filters.
    </EmptyState>
  )
}
