import type { BoardMessage } from '#contracts/notice-boards.ts'
import type { FirmwareFeature } from '#domain/notice-boards/firmware.ts'
import { describePeriods } from '#domain/time/time-profile.ts'
import { describeValidity } from '#domain/time/validity.ts'
import { listOf } from '#kit/page/format.ts'

export const FEATURE_WORDS: Record<FirmwareFeature, string> = {
  transition: 'transitions',
  tickerTape: 'ticker tape',
  liveClock: 'live clock',
  nightMode: 'night mode',
}

export function describeTiming(message: Pick<BoardMessage, 'validFrom' | 'validTo' | 'periods'>): string {
  const dates = message.validFrom || message.validTo ? describeValidity(message) : ''
  return [dates, describePeriods(message.periods)].filter(Boolean).join(' · ') || 'At all times'
}

export function describeAreas({ throughAreas }: BoardMessage): string {
  return listOf(throughAreas.map(({ name }) => name))
}
