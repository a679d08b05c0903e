import { ofOwnEvents, ofTracedEvents } from '#modules/events/index.ts'
import { impersonal, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  event_still: {
    readWith: ['EVENT_READ', 'CAMERA_WATCH'],
    label: 'Camera stills',
    rows: ofOwnEvents,
    traces: ofTracedEvents,
    file: 'file_id',
    mayShowOthers: true,
    shown: { Taken: 'taken_at', Camera: 'camera_name' },
  },
  ...impersonal('CAMERA_READ', 'camera', 'camera_door'),
  // The live picture, which the next one replaces.
  ...impersonal(null, 'camera_frame'),
}
