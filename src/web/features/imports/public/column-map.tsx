import { Box, NativeSelect, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { ImportLayout } from '#contracts/imports.ts'
import classes from './import.module.css'

const UNUSED = { value: '', label: 'Do not import' }

interface ColumnMapProps<Field extends string> {
  layout: ImportLayout
  /** What the user has said, which is ahead of the layout while the file is being checked again. */
  chosen: (Field | null)[] | undefined
  labels: Record<Field, string>
  /** The fields that several columns may hold. */
  repeating: readonly Field[]
  onChange(this: void, columns: (Field | null)[]): void
}

export function fieldsOf<Field extends string>({ columns }: ImportLayout): (Field | null)[] {
  return columns.map((column) => column.field as Field | null)
}

/** Each column of the file, with its first values and what it is taken to hold. */
export function ColumnMap<Field extends string>({
  layout,
  chosen,
  labels,
  repeating,
  onChange,
}: ColumnMapProps<Field>): ReactNode {
  const fields = fieldsOf<Field>(layout).map((field, position) =>
    chosen ? (chosen[position] ?? null) : field,
  )
  const choices = [UNUSED, ...Object.entries<string>(labels).map(([value, label]) => ({ value, label }))]

  function assign(position: number, field: Field | null): void {
    const isTakenOver = (other: Field | null): boolean =>
      field !== null && other === field && !repeating.includes(field)
    const others = fields.map((other) => (isTakenOver(other) ? null : other))
    onChange(others.with(position, field))
  }

  return (
    <ul className={classes.columns}>
      {layout.columns.map(({ letter, heading, samples }, position) => {
        if (heading === '' && samples.length === 0) return null
        const field = fields[position] ?? null
        const name = heading || `Column ${letter}`
        return (
          <li key={letter} className={classes.column} data-unused={field === null || undefined}>
            <Text size="sm" fw={600} truncate title={name}>
              {name}
            </Text>
            <Box h={36} mb={8}>
              {(samples.length > 0 ? [...new Set(samples)].slice(0, 2) : ['(empty)']).map((sample) => (
                <Text key={sample} size="xs" c="dimmed" truncate title={sample}>
                  {sample}
                </Text>
              ))}
            </Box>
            <NativeSelect
              size="xs"
              aria-label={`What ${name} holds`}
              data={choices}
              value={field ?? ''}
              onChange={({ target }) => assign(position, (target.value || null) as Field | null)}
            />
          </li>
        )
      })}
    </ul>
  )
}
