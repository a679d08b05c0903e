import { Group, Paper, Stack, Text, ThemeIcon } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { type ReactNode, useState } from 'react'
import { FileEarmarkSpreadsheet, Upload } from 'react-bootstrap-icons'
import { IMPORT_MAX_MEGABYTES } from '#contracts/imports.ts'
import { ChooseFileButton } from '#kit/form/choose-file-button.tsx'
import classes from './import.module.css'

const ACCEPTED = '.csv,.tsv,.txt,.xlsx,.xlsm,text/csv'

interface ChooserProps {
  onFile(this: void, file: File): void
}

/** Takes a file dropped anywhere on the page, where the browser would otherwise leave to show it. */
function useDroppedFile(onFile: ChooserProps['onFile']): boolean {
  const [isOver, setIsOver] = useState(false)
  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    setIsOver(true)
  })
  useWindowEvent('dragleave', () => setIsOver(false))
  useWindowEvent('drop', (event) => {
    setIsOver(false)
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    onFile(file)
  })
  return isOver
}

function Chooser({ onFile, isFirst }: ChooserProps & { isFirst: boolean }): ReactNode {
  return (
    <ChooseFileButton
      accept={ACCEPTED}
      variant={isFirst ? 'filled' : 'default'}
      leftSection={<Upload aria-hidden />}
      onFile={onFile}
    >
      {isFirst ? 'Choose a file' : 'Choose another file'}
    </ChooseFileButton>
  )
}

export function FileDrop({ onFile }: ChooserProps): ReactNode {
  const isOver = useDroppedFile(onFile)
  return (
    <Stack className={classes.drop} data-over={isOver || undefined} align="center" gap={6} ta="center">
      <ThemeIcon variant="light" size={56} radius="xl" mb={6}>
        <FileEarmarkSpreadsheet size={26} aria-hidden />
      </ThemeIcon>
      <Text fw={600} size="lg">
        Drop a spreadsheet here
      </Text>
      <Text size="sm" c="dimmed" mb="sm" maw={300}>
        Excel (.xlsx), CSV or TSV, up to {IMPORT_MAX_MEGABYTES} MB. Nothing is saved until you have checked
        it.
      </Text>
      <Chooser onFile={onFile} isFirst />
    </Stack>
  )
}

export function ChosenFile({
  name,
  detail,
  onFile,
}: ChooserProps & { name: string; detail: ReactNode }): ReactNode {
  useDroppedFile(onFile)
  return (
    <Paper withBorder px="md" py="sm">
      <Group justify="space-between" gap="sm">
        <Group gap="sm" wrap="nowrap" flex="1 1 14rem" miw={0}>
          <ThemeIcon variant="light" size={40}>
            <FileEarmarkSpreadsheet size={20} aria-hidden />
          </ThemeIcon>
          <Stack gap={0} miw={0}>
            <Text fw={600} truncate>
              {name}
            </Text>
            <Text size="xs" c="dimmed" role="status">
              {detail}
            </Text>
          </Stack>
        </Group>
        <Chooser onFile={onFile} isFirst={false} />
      </Group>
    </Paper>
  )
}
