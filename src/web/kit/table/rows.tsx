import { Checkbox, Table, UnstyledButton, VisuallyHidden } from '@mantine/core'
import type { ReactNode } from 'react'
import { ArrowDown, ArrowUp } from 'react-bootstrap-icons'
import type { Action } from '../actions/action.ts'
import { ActionMenu } from '../actions/action-menu.tsx'
import type { Selection } from './selection.ts'
import classes from './table.module.css'

export interface Column<Row> {
  title: string
  cell(row: Row): ReactNode
  /** The key by which the server sorts this column. */
  sort?: string
  /** Dropped first when space is short. */
  minor?: boolean
  /** Never wraps: for dates and identifiers. */
  tight?: boolean
  hidden?: boolean
  /** Shown only while rows are lines of a table, or only while they are cards. */
  only?: 'table' | 'card' | undefined
}

export interface RowsProps<Row> {
  /** Names the table for a screen reader. */
  label: string
  columns: readonly Column<Row>[]
  rowKey(this: void, row: Row): string | number
  /** What a screen reader calls a row, and what can be done to it. */
  rowMenu?(this: void, row: Row): { name: string; actions: readonly Action[] }
}

interface Sorting {
  sort: string | undefined
  onSort(this: void, sort: string): void
}

interface Selecting<Row> extends Selection {
  nameOf(this: void, row: Row): string
}

/** Draws rows that are already in hand. On a narrow screen each becomes a card. */
export function Rows<Row>({
  label,
  columns,
  rows,
  rowKey,
  rowMenu,
  sorting,
  selecting,
}: RowsProps<Row> & {
  rows: readonly Row[]
  sorting?: Sorting
  selecting?: Selecting<Row> | undefined
}): ReactNode {
  const idOf = (row: Row): string => String(rowKey(row))
  const shown = columns.filter((column) => !column.hidden)
  return (
    <div className={classes.frame}>
      <Table
        className={classes.table}
        aria-label={label}
        horizontalSpacing="md"
        verticalSpacing={9}
        highlightOnHover
      >
        <Table.Thead>
          <Table.Tr>
            {selecting && (
              <Table.Th data-select>
                <Tick label="Select this page" ids={rows.map(idOf)} selection={selecting} />
              </Table.Th>
            )}
            {shown.map((column) => (
              <Heading key={column.title} column={column} sorting={sorting} />
            ))}
            {rowMenu && (
              <Table.Th data-actions>
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => {
            const menu = rowMenu?.(row)
            return (
              <Table.Tr key={rowKey(row)} data-selected={selecting?.has(idOf(row)) || undefined}>
                {selecting && (
                  <Table.Td data-select>
                    <Tick label={`Select ${selecting.nameOf(row)}`} ids={[idOf(row)]} selection={selecting} />
                  </Table.Td>
                )}
                {shown.map((column) => (
                  <Table.Td
                    key={column.title}
                    data-label={column.title}
                    data-minor={column.minor || undefined}
                    data-tight={column.tight}
                    data-only={column.only}
                  >
                    {column.cell(row)}
                  </Table.Td>
                ))}
                {menu && (
                  <Table.Td data-actions>
                    <ActionMenu label={`Actions for ${menu.name}`} actions={menu.actions} />
                  </Table.Td>
                )}
              </Table.Tr>
            )
          })}
        </Table.Tbody>
      </Table>
    </div>
  )
}

function Tick({ label, ids, selection }: { label: string; ids: string[]; selection: Selection }): ReactNode {
  const isAll = ids.every(selection.has)
  return (
    <Checkbox
      aria-label={label}
      checked={isAll}
      indeterminate={!isAll && ids.some(selection.has)}
      onChange={() => selection.set(ids, !isAll)}
    />
  )
}

function Heading<Row>({ column, sorting }: { column: Column<Row>; sorting: Sorting | undefined }): ReactNode {
  const { title, sort: key, minor } = column
  const isUp = key !== undefined && sorting?.sort === key
  const isDown = key !== undefined && sorting?.sort === `-${key}`
  return (
    <Table.Th
      py={6}
      data-only={column.only}
      data-minor={minor || undefined}
      aria-sort={(isUp && 'ascending') || (isDown && 'descending') || undefined}
    >
      {key && sorting ? (
        <UnstyledButton className={classes.sort} onClick={() => sorting.onSort(isUp ? `-${key}` : key)}>
          {title}
          {isUp && <ArrowUp aria-hidden />}
          {isDown && <ArrowDown aria-hidden />}
        </UnstyledButton>
      ) : (
        title
      )}
    </Table.Th>
  )
}
