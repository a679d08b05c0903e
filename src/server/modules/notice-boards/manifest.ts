import { noticeBoardApi as api } from '#contracts/notice-boards.ts'
import { sameText } from '#platform/database/columns.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { verdictOn } from '#platform/records/references.ts'
import { noticeBoard } from '#schema/notice-boards.ts'
import { listBoardMessages, orderMessages, selectMessages } from './board-messages.ts'
import { listDevices, readDevice } from './devices.ts'
import { exportBoards } from './export-boards.ts'
import { readDraft, readProgramme } from './preview.ts'
import { listBoards, readBoard } from './read-boards.ts'
import { transfer } from './transfer.ts'
import { boards, createBoard, deleteBoard, NAME_IN_USE, updateBoard } from './write-boards.ts'

export const noticeBoardsManifest: Manifest = {
  name: 'notice-boards',
  personalData: impersonal('DIGITALNOTICEBOARD_READ', 'notice_board', 'notice_emergency'),
  transfer,
  handlers: [
    handle(api.list, listBoards),
    exportBoards,
    handle(api.get, readBoard),
    handle(api.create, async (context, input) => readBoard(context, await createBoard(context, input))),
    handle(api.update, async (context, input) => readBoard(context, await updateBoard(context, input))),
    handle(api.usage, (context, { digitalNoticeBoardId }) => boards.usage(context, digitalNoticeBoardId)),
    handle(api.remove, deleteBoard),
    handle(api.validateName, (context, { name, digitalNoticeBoardId }) =>
      verdictOn(
        context,
        noticeBoard,
        [sameText(noticeBoard.name, name), boards.otherThan(digitalNoticeBoardId)],
        NAME_IN_USE,
      ),
    ),
    handle(api.programme, readProgramme),
    handle(api.draft, readDraft),
    handle(api.devices, listDevices),
    handle(api.device, readDevice),
    handle(api.messages, listBoardMessages),
    handle(api.selectMessages, selectMessages),
    handle(api.orderMessages, orderMessages),
  ],
}
