import { Paper, Stack, Text, TextInput } from '@mantine/core'
import { Link, linkOptions, useLocation, useNavigate } from '@tanstack/react-router'
import { type ReactNode, useEffect, useState } from 'react'
import { Search } from 'react-bootstrap-icons'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Article } from './article.tsx'
import { Contents } from './contents-page.tsx'
import classes from './help.module.css'
import { type HelpPage, PAGES } from './manual.ts'

const CRUMBS = [{ label: 'Help', link: linkOptions({ to: '/help' }) }]

export function ManualPage({ pageName }: { pageName: string }): ReactNode {
  const at = PAGES.findIndex((it) => it.pageName === pageName)
  const page = PAGES[at]
  useGoToSection(pageName)

  if (!page) {
    return (
      <Page
        title="Error: Not Found"
        crumbs={CRUMBS}
        description="The help has no page of that name. Search it, or choose from the contents."
        maxWidth={1100}
      >
        <Contents />
      </Page>
    )
  }
  return (
    <Page title={page.title} crumbs={CRUMBS} maxWidth={1100}>
      <div className={classes.layout}>
        <Stack className={classes.aside}>
          <SearchBox />
          <OnThisPage page={page} />
        </Stack>
        <Stack miw={0}>
          <Paper withBorder>
            <Article key={pageName} page={page} />
          </Paper>
          <nav aria-label="Other pages" className={classes.neighbours}>
            <Neighbour rel="prev" label="Previous" page={PAGES[at - 1]} />
            <Neighbour rel="next" label="Next" page={PAGES[at + 1]} />
          </nav>
        </Stack>
      </div>
    </Page>
  )
}

/** In a new tab the page is drawn too late for the browser to find the anchor. The focus goes there too. */
function useGoToSection(pageName: string): void {
  const hash = useLocation({ select: (location) => location.hash })
  useEffect(() => {
    const heading = hash ? document.getElementById(hash) : null
    heading?.scrollIntoView()
    heading?.focus({ preventScroll: true })
  }, [pageName, hash])
}

function SearchBox(): ReactNode {
  const navigate = useNavigate()
  const [query, setQuery] = useState('')
  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault()
        void navigate({ to: '/help/contents', search: { query } })
      }}
    >
      <TextInput
        type="search"
        aria-label="Search the help"
        placeholder="Search the help"
        maxLength={NAME_LENGTH}
        leftSection={<Search size={14} aria-hidden />}
        value={query}
        onChange={(event) => setQuery(event.currentTarget.value)}
      />
    </form>
  )
}

function OnThisPage({ page: { pageName, sections } }: { page: HelpPage }): ReactNode {
  return (
    <nav aria-label="On this page" className={classes.outline}>
      <Text size="xs" fw={600} c="dimmed">
        On this page
      </Text>
      {sections
        .filter(({ depth }) => depth === 2)
        .map(({ anchor, heading }) => (
          <TextLink
            key={anchor}
            to="/help/$pageName"
            params={{ pageName }}
            hash={anchor}
            activeOptions={{ includeHash: true }}
          >
            {heading}
          </TextLink>
        ))}
    </nav>
  )
}

function Neighbour({
  rel,
  label,
  page,
}: {
  rel: string
  label: string
  page: HelpPage | undefined
}): ReactNode {
  if (!page) return <span />
  return (
    <Link to="/help/$pageName" params={{ pageName: page.pageName }} rel={rel} className={classes.row}>
      {label} <span className={classes.rowTitle}>{page.title}</span>
    </Link>
  )
}
