import { ActionIcon, CopyButton, Group, Tooltip } from '@mantine/core'
import type { ReactNode } from 'react'
import { Check2, Copy } from 'react-bootstrap-icons'
import { Mono } from './facts.tsx'
import { formatNumber } from './format.ts'

const KILOBYTE = 1024
const CHECKSUM_SHOWN = 12

export function formatSize(byteCount: number): string {
  const kilobytes = Math.ceil(byteCount / KILOBYTE)
  if (kilobytes < KILOBYTE) return `${formatNumber(kilobytes)} KB`
  const megabytes = kilobytes / KILOBYTE
  return megabytes < KILOBYTE ? `${megabytes.toFixed(1)} MB` : `${(megabytes / KILOBYTE).toFixed(1)} GB`
}

/** How it begins, and a button that copies the whole. */
export function Checksum({ sha256 }: { sha256: string }): ReactNode {
  return (
    <Group gap={4} wrap="nowrap">
      <Mono>{sha256.slice(0, CHECKSUM_SHOWN)}…</Mono>
      <CopyButton value={sha256}>
        {({ copied, copy }) => (
          <Tooltip label={sha256} events={{ hover: true, focus: true, touch: true }}>
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={copied ? 'Copied' : 'Copy the checksum'}
              onClick={copy}
            >
              {copied ? <Check2 aria-hidden /> : <Copy aria-hidden />}
            </ActionIcon>
          </Tooltip>
        )}
      </CopyButton>
    </Group>
  )
}
