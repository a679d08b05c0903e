import type { ReactNode } from 'react'
import type { BoardDevice } from '#contracts/notice-boards.ts'
import { FIRMWARE_FEATURES, type FirmwareFeature, NEEDED_FIRMWARE } from '#domain/notice-boards/firmware.ts'
import { useCan } from '#kit/api/session.ts'
import { listOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { FEATURE_WORDS } from './board-words.ts'

interface FirmwareWarningProps {
  device: BoardDevice | null | undefined
  /** Those that are switched on. */
  lacks: readonly FirmwareFeature[]
}

export function FirmwareWarning({ device, lacks }: FirmwareWarningProps): ReactNode {
  const can = useCan()
  if (!device?.needsUpdate) return null
  const words = (features: readonly FirmwareFeature[]): string[] => features.map((it) => FEATURE_WORDS[it])
  return (
    <Warning
      title={
        lacks.length > 0
          ? `This board lacks its ${listOf(words(lacks))}`
          : `This board cannot have ${listOf(words(FIRMWARE_FEATURES), 'disjunction')}`
      }
    >
      {device.name} runs firmware {device.firmwareVersion}, and needs {NEEDED_FIRMWARE} (1.3.3) or above.
      Messages and emergencies show as usual.{' '}
      {can('FIRMWARE_UPDATE') ? (
        <TextLink
          inherit
          c="inherit"
          underline="always"
          to="/management/system/firmware-updates"
          search={{ 'devices.query': device.name }}
        >
          Update its firmware
        </TextLink>
      ) : (
        'Ask your installer to update it.'
      )}
    </Warning>
  )
}
