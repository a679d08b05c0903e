import { useHotkeys, useWindowEvent } from '@mantine/hooks'
import { createContext, type ReactNode, use, useState } from 'react'
import { Search } from 'react-bootstrap-icons'
import type { Lead, SearchModal } from '#features/search/public/search-modal.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { SEARCH_KEYS } from '#kit/page/shortcuts.ts'
import { menuFor } from './menu.ts'
import { MenuEntryButton } from './menu-entry.tsx'

const PAGES_SHOWN = 3

const loadModal = () => import('#features/search/public/search-modal.tsx')
/** A failure here is met again, and reported, when the search is really opened. */
const warmUp = (): void => void loadModal().catch(() => {})

const OpenSearch = createContext<(() => void) | undefined>(undefined)

/** Opens the search from anywhere within it, by its button or its keys. */
export function SearchLauncher({ children }: { children: ReactNode }): ReactNode {
  const user = useCurrentUser()
  const isAllowed = !user.actionRequired
  const [opened, setOpened] = useState<{ Modal: typeof SearchModal; from: Element | null }>()

  // Not React's lazy(), which holds a first showing back for 300 ms even when its code has come.
  function open(): void {
    const from = document.activeElement
    loadModal().then(
      (loaded) => setOpened((it) => it ?? { Modal: loaded.SearchModal, from }),
      (error: unknown) => notifyFailure('The search could not be opened', error),
    )
  }

  function close(): void {
    setOpened(undefined)
    const from = opened?.from
    // Once the modal has gone, and its focus trap with it.
    if (from instanceof HTMLElement) setTimeout(() => from.focus({ preventScroll: true }))
  }
  useHotkeys(isAllowed ? [['mod+K', open]] : [], [], true)
  // The first key of the pair fetches it, so that nothing typed straight afterwards is lost.
  useWindowEvent('keydown', ({ key }) => (key === 'Control' || key === 'Meta') && warmUp())

  function pagesMatching(query: string): Lead[] {
    const pages = menuFor(user, query).flatMap(({ label: section, items }) =>
      items.map(({ label, icon, link }) => ({
        key: label,
        icon,
        title: label,
        description: section,
        kind: 'Page',
        link,
      })),
    )
    return pages
      .filter(({ title }) => ` ${title}`.toLowerCase().includes(` ${query.toLowerCase()}`))
      .slice(0, PAGES_SHOWN)
  }

  return (
    <OpenSearch value={isAllowed ? open : undefined}>
      {children}
      {opened && <opened.Modal pagesMatching={pagesMatching} onClose={close} />}
    </OpenSearch>
  )
}

export function SearchButton(): ReactNode {
  const open = use(OpenSearch)
  if (!open) return null
  return (
    <MenuEntryButton
      icon={Search}
      label="Search everything"
      keys={SEARCH_KEYS.join(' ')}
      aria-keyshortcuts="Control+K Meta+K"
      aria-haspopup="dialog"
      onPointerEnter={warmUp}
      onClick={open}
    />
  )
}
