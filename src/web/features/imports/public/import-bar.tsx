import { Anchor, Button, Checkbox, Group, Paper, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { ImportSummary } from '#contracts/imports.ts'
import { countOf } from '#kit/page/format.ts'
import classes from './import.module.css'
import { describeSummary, type Nouns } from './tally.tsx'

interface ImportBarProps {
  summary: ImportSummary
  nouns: Nouns
  isChecking: boolean
  skipErrors: boolean
  onSkipErrors(this: void, skip: boolean): void
  onShowErrors(this: void): void
  onImport(this: void): void
}

/** Says what the import will do, and to how many, beside the button that does it. */
export function ImportBar({ summary, nouns, isChecking, skipErrors, ...on }: ImportBarProps): ReactNode {
  const { create, update, error } = summary.rows
  const goodRows = create + update
  const effect = describeSummary(summary, nouns, ['add', 'change'])
  const nothing =
    error > 0 ? 'There is nothing to import yet.' : 'Everything in this file is already in Lintel.'
  return (
    <Paper withBorder shadow="md" px="md" py="sm" className={classes.bar}>
      <Group justify="space-between" gap="sm">
        <Stack gap={2} flex="1 1 16rem" role="status">
          <Text size="sm" fw={600}>
            {effect ? `This will ${effect}.` : nothing}
          </Text>
          {error > 0 && (
            <Text size="sm">
              <Anchor
                component="button"
                c="var(--mantine-color-error)"
                underline="always"
                onClick={on.onShowErrors}
              >
                {countOf(error, 'row has an error', 'rows have errors')}
              </Anchor>
              {goodRows > 0 && !skipErrors ? '. Correct the file and choose it again, or skip.' : '.'}
            </Text>
          )}
        </Stack>
        {error > 0 && goodRows > 0 && (
          <Checkbox
            label={`Skip ${countOf(error, 'bad row')}`}
            checked={skipErrors}
            onChange={({ target }) => on.onSkipErrors(target.checked)}
          />
        )}
        <Button
          loading={isChecking}
          disabled={goodRows === 0 || (error > 0 && !skipErrors)}
          onClick={on.onImport}
        >
          {goodRows > 0 ? `Import ${countOf(goodRows, 'row')}` : 'Import'}
        </Button>
      </Group>
    </Paper>
  )
}
