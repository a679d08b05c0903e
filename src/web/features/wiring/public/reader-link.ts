import { linkOptions } from '@tanstack/react-router'
import type { Destination } from '#kit/page/links.tsx'

export const toReader = (readerId: string): Destination =>
  linkOptions({ to: '/management/reader/$readerId', params: { readerId } })
