import { Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { Tv } from 'react-bootstrap-icons'
import { noticeBoardApi } from '#contracts/notice-boards.ts'
import { noticeThemeApi } from '#contracts/notice-themes.ts'
import { contrastWarning } from '#domain/notice-boards/contrast.ts'
import { COLOUR_PAIRS, TYPEFACE_LABELS } from '#domain/notice-boards/look-words.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { BoardLink } from '#features/notice-boards/public/board-link.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { capitalise } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { LayoutLink } from './public/theme-link.tsx'
import { BOARDS_CRUMB, themeActions, useCanAdd } from './theme-actions.ts'
import { ThemeSamples } from './theme-samples.tsx'

export function ThemePage({ themeId }: { themeId: string }): ReactNode {
  const theme = useLoaded(noticeThemeApi.get, { themeId })
  const { name, look, landscape, portrait } = theme
  return (
    <Page
      title={name}
      description="A theme for notice boards."
      crumbs={[BOARDS_CRUMB]}
      actions={themeActions(theme, useCanAdd())}
    >
      {COLOUR_PAIRS.map(({ name: part, text, background }) => {
        const warning = contrastWarning(look[text], look[background])
        return (
          warning && (
            <Warning key={part} title={`${part} text`}>
              {warning}
            </Warning>
          )
        )
      })}
      <Section title="How it looks" description="With made-up messages.">
        <Stack>
          <ThemeSamples look={look} landscape={landscape.regions} portrait={portrait.regions} />
          <Facts>
            <Fact label="Landscape layout">
              <LayoutLink layoutId={theme.landscapeLayoutId} name={landscape.name} />
            </Fact>
            <Fact label="Portrait layout">
              <LayoutLink layoutId={theme.portraitLayoutId} name={portrait.name} />
            </Fact>
            <Fact label="Typeface">{TYPEFACE_LABELS[look.typeface]}</Fact>
          </Facts>
        </Stack>
      </Section>
      <Section title="Boards that use it" flush>
        <DataTable
          label="Boards that use it"
          name="boards"
          endpoint={noticeBoardApi.list}
          fixed={{ themeId }}
          defaultSort="name"
          searchLabel="Search boards"
          rowKey={(row) => row.digitalNoticeBoardId}
          columns={[
            {
              title: 'Board',
              sort: 'name',
              cell: (row) => <BoardLink digitalNoticeBoardId={row.digitalNoticeBoardId} name={row.name} />,
            },
            { title: 'Area', sort: 'areaName', cell: (row) => row.areaName },
            { title: 'Shape', tight: true, cell: (row) => capitalise(row.type) },
          ]}
          empty={
            <EmptyState icon={Tv} title="No board uses it">
              Edit a board to give it this theme.
            </EmptyState>
          }
        />
      </Section>
      <HistorySection recordId={themeId} />
    </Page>
  )
}
