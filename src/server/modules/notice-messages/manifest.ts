import { noticeEmergencyApi as emergencyApi, noticeEmergencyChanged } from '#contracts/notice-emergencies.ts'
import { noticeMessageApi as api } from '#contracts/notice-messages.ts'
import { sameText } from '#platform/database/columns.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { verdictOn } from '#platform/records/references.ts'
import { noticeMessage } from '#schema/notice-messages.ts'
import { beginEmergency, endEmergency, readEmergencies } from './emergencies.ts'
import { exportMessages } from './export-messages.ts'
import { messages, TITLE_IN_USE } from './message-store.ts'
import { readPicture, sweepUnclaimedPictures, uploadPicture } from './pictures.ts'
import { countReach } from './places.ts'
import { publishMessage } from './publish.ts'
import { listMessages, readMessage } from './read-messages.ts'
import { listSitesWithBoards } from './sites.ts'
import { transfer } from './transfer.ts'
import { deleteUnused, previewUnused } from './unused.ts'
import { createMessage, deleteMessage, updateMessage, usageOfMessage } from './write-messages.ts'

export const noticeMessagesManifest: Manifest = {
  name: 'notice-messages',
  personalData: {
    ...impersonal('NOTICEMESSAGE_READ', 'notice_message', 'notice_publication'),
    ...impersonal(null, 'notice_picture'),
  },
  transfer,
  handlers: [
    handle(api.list, listMessages),
    exportMessages,
    handle(api.get, readMessage),
    handle(api.create, async (context, input) => readMessage(context, await createMessage(context, input))),
    handle(api.update, async (context, input) => readMessage(context, await updateMessage(context, input))),
    handle(api.usage, usageOfMessage),
    handle(api.remove, deleteMessage),
    handle(api.validateName, (context, { name, noticeMessageId }) =>
      verdictOn(
        context,
        noticeMessage,
        [sameText(noticeMessage.title, name), messages.otherThan(noticeMessageId)],
        TITLE_IN_USE,
      ),
    ),
    handleWaiting(api.uploadPicture, uploadPicture),
    handleWaiting(api.picture, readPicture),
    handle(api.sites, listSitesWithBoards),
    handle(api.reach, countReach),
    handle(api.publish, publishMessage),
    handle(api.unused, previewUnused),
    handle(api.deleteUnused, deleteUnused),
    handle(emergencyApi.inForce, async (context) => ({ datums: await readEmergencies(context) })),
    handle(emergencyApi.sites, listSitesWithBoards),
    handle(emergencyApi.begin, beginEmergency),
    handle(emergencyApi.end, endEmergency),
  ],
  jobs: [sweepUnclaimedPictures],
  feeds: [noticeEmergencyChanged],
}
