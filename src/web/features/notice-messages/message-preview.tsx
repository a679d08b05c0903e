import { Stack } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { noticeBoardApi } from '#contracts/notice-boards.ts'
import type { Places } from '#contracts/notice-messages.ts'
import { nextShowing } from '#domain/notice-boards/next-showing.ts'
import type { Notice, Programme } from '#domain/notice-boards/programme.ts'
import { localDateTimeAt } from '#domain/time/time-zones.ts'
import { BoardPicker } from '#features/notice-boards/public/board-picker.tsx'
import { BoardPreview } from '#features/notice-themes/public/board-preview.tsx'
import { programmeAround } from '#features/notice-themes/public/sample-programme.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { Advice } from './advice.tsx'

/** Enough boards to find a landscape one among, which fits a page best. */
const FEW = 5

export interface Rehearsal {
  notice: Notice
  programme: Programme
  digitalNoticeBoardId: string | undefined
  chooseBoard(this: void, digitalNoticeBoardId: string | null): void
}

/** Puts a message on a real board: one that the user chooses, or else one that it reaches. With none, on a sample. */
export function useRehearsal(notice: Notice, { areaIds, digitalNoticeBoardIds }: Places): Rehearsal {
  const seesBoards = useCan()('DIGITALNOTICEBOARD_READ')
  const [chosen, chooseBoard] = useState<string | null>(null)
  const named = chosen ?? digitalNoticeBoardIds[0]
  const query = seesBoards && !named ? { areaId: areaIds[0], per_page: FEW } : undefined
  const boards = useApi(noticeBoardApi.list, query, { keepPrevious: true }).data?.datums
  const first = boards?.find((it) => it.type === 'landscape') ?? boards?.[0]
  const digitalNoticeBoardId = seesBoards ? (named ?? first?.digitalNoticeBoardId) : undefined
  const real = useApi(noticeBoardApi.programme, digitalNoticeBoardId ? { digitalNoticeBoardId } : undefined, {
    keepPrevious: true,
  }).data

  const sample = programmeAround(notice)
  const programme = real ? { ...real, notices: sample.notices, emergency: null } : sample
  return { notice, programme, digitalNoticeBoardId, chooseBoard }
}

export function MessagePreview({
  notice,
  programme,
  digitalNoticeBoardId,
  chooseBoard,
}: Rehearsal): ReactNode {
  const [nowMs] = useState(Date.now)
  const now = localDateTimeAt(nowMs, programme.timeZone)
  const next = nextShowing(notice, now)
  return (
    <Stack gap="sm">
      <BoardPreview programme={programme} at={next === now ? null : next} />
      {next === null && (
        <Advice>It will not show from now on: it has ended, or its dates miss its weekly schedule.</Advice>
      )}
      {digitalNoticeBoardId && (
        <BoardPicker
          label="Preview on"
          clearable={false}
          value={digitalNoticeBoardId}
          onChange={(id) => chooseBoard(id || null)}
        />
      )}
    </Stack>
  )
}
