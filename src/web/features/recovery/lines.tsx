import type { ReactNode } from 'react'
import { Detail } from '#kit/page/facts.tsx'

export function Sentences({ of }: { of: readonly string[] }): ReactNode {
  return of.map((sentence) => <div key={sentence}>{sentence}</div>)
}

export function Place({ siteName, clientName }: { siteName: string; clientName: string }): ReactNode {
  return (
    <>
      {siteName}
      <Detail>{clientName}</Detail>
    </>
  )
}
