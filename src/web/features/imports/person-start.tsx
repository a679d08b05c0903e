import { Button, Group, List, Stack } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Download } from 'react-bootstrap-icons'
import { personImportApi } from '#contracts/imports.ts'
import { urlOf } from '#kit/api/call.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { Columns } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { NOUNS, type PersonImport } from './person-import.ts'
import { FileDrop } from './public/file-drop.tsx'
import { RecentImports } from './public/recent-imports.tsx'

function TemplateButton({ format, children }: { format: 'xlsx' | 'csv'; children: string }): ReactNode {
  const href = urlOf(personImportApi.template, { format })
  return (
    <Button
      component="a"
      href={href}
      download
      variant="default"
      size="xs"
      leftSection={<Download aria-hidden />}
    >
      {children}
    </Button>
  )
}

export function PersonStart({ state: { chooseFile, openError } }: { state: PersonImport }): ReactNode {
  return (
    <>
      {openError && <ErrorAlert error={openError} />}
      <Columns
        main={<FileDrop onFile={chooseFile} />}
        aside={
          <Section title="Use the list you already have">
            <Stack>
              <List size="sm" spacing={6}>
                <List.Item>One row for each person or fob. Columns can be in any order.</List.Item>
                <List.Item>
                  Give a flat, such as Alder House / Flat 1, and the fob opens the way home.
                </List.Item>
                <List.Item>
                  Import it again whenever it changes. Nobody is added twice, a blank cell erases nothing, and
                  a blocked fob stays blocked.
                </List.Item>
              </List>
              <Group gap="xs">
                <TemplateButton format="xlsx">Excel template</TemplateButton>
                <TemplateButton format="csv">CSV template</TemplateButton>
              </Group>
            </Stack>
          </Section>
        }
      />
      <RecentImports
        history={personImportApi.history}
        nouns={NOUNS}
        linkTo={(importId) => linkOptions({ to: '/administration/person/import', search: { importId } })}
      />
    </>
  )
}
