import { HARBOUR } from '#domain/notice-boards/default-themes.ts'
import type { Notice, Programme } from '#domain/notice-boards/programme.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'

function sampleNotice(title: string, rest: Partial<Notice> = {}): Notice {
  return {
    noticeMessageId: title,
    title,
    text: null,
    textColour: null,
    backgroundColour: null,
    pictureId: null,
    validFrom: null,
    validTo: null,
    periods: [],
    sticky: false,
    ...rest,
  }
}

const NOTICES = [
  sampleNotice('Lift repairs on Friday', {
    text: 'The lift will be out of service from 9am to 1pm. If you need help with the stairs, please ring the office.',
  }),
  sampleNotice('Coffee morning', { text: 'Every Wednesday at 10.30 in the lounge. Everyone is welcome.' }),
  sampleNotice('Bin day is Tuesday', { text: 'Please put recycling in the blue bins.', sticky: true }),
  sampleNotice('Fire alarm test', { text: 'Mondays at 11am. There is no need to leave.', sticky: true }),
]

/** A made-up board with something in every region, for showing off a theme or a layout. */
export function sampleProgramme(changes: Partial<Programme> = {}): Programme {
  const orientation = changes.orientation ?? 'landscape'
  return {
    name: 'Sample board',
    timeZone: DEFAULT_TIME_ZONE,
    orientation,
    transition: 'fade',
    speedSeconds: 8,
    tickerTape: 'The office is open from 9am to 5pm on weekdays',
    liveClock: true,
    nightMode: null,
    footer: 'Repairs: 020 7946 0123',
    logoPictureId: null,
    look: HARBOUR.look,
    regions: HARBOUR[orientation],
    notices: NOTICES,
    emergency: null,
    ...changes,
  }
}

/** A plain board with this one message on it. A sticky one stands beside a sample, as it would on a real board. */
export function programmeAround(notice: Notice, changes: Partial<Programme> = {}): Programme {
  const notices = notice.sticky ? [notice, sampleNotice('Other messages take turns here')] : [notice]
  return sampleProgramme({ tickerTape: null, footer: null, notices, ...changes })
}
