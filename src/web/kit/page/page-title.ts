import { useEffect } from 'react'

const SUFFIX = 'Lintel'
/** A form in a modal stands over its page, and gives the title back when it closes. */
const titles: { text: string }[] = []

export function currentPageTitle(): string | undefined {
  return titles.at(-1)?.text
}

function show(): void {
  const text = currentPageTitle()
  document.title = text ? `${text} | ${SUFFIX}` : SUFFIX
}

export function usePageTitle(text: string): void {
  useEffect(() => {
    const title = { text }
    titles.push(title)
    show()
    return () => {
      titles.splice(titles.indexOf(title), 1)
      show()
    }
  }, [text])
}
