import type { ControllerType, DeviceType } from '../hardware/device-types.ts'
import type { PartKind } from '../shop/parts.ts'

export interface SurveyedArea {
  areaId: string
  name: string
  /** The area directly under the site that holds it. For the site, its own id. */
  blockId: string
  areaTypeId: string
  typeName: string
  canHaveDoors: boolean
  canHaveTokens: boolean
  /** Live fobs that are activated to it, or whose holders are. */
  fobCount: number
}

export interface SurveyedController {
  controllerId: string
  name: string
  areaId: string
  /** False for a virtual one with no UDN, which only stands in for hardware. */
  isFitted: boolean
  model: ControllerType | null
  lockControllerCount: number
}

export interface SurveyedDoor {
  doorId: string
  name: string
  areaId: string
  controllerId: string
  /** How many of the directions in which it reads have no real reader. */
  missingReaders: number
}

/** A site as it stood when its quote was requested. The site itself is the first area. */
export interface Survey {
  areas: SurveyedArea[]
  controllers: SurveyedController[]
  doors: SurveyedDoor[]
  hasCommDevice: boolean
  /** False where the site's fobs were hidden from whoever asked. */
  hasFobCounts: boolean
}

/** Which doors may share a controller: those of one area directly under the site, or all of them. */
export const CABLINGS = ['block', 'site'] as const

/** What the installer says, beyond what is on record. */
export interface Choices {
  cabling: (typeof CABLINGS)[number]
  leftOutDoorIds: string[]
  newDoors: { areaId: string; count: number; readsOut: boolean }[]
  /** By each area type's id. */
  fobsPerArea: Record<string, number>
  spareFobs: number
  /** By each part's id: how many more than was worked out, or fewer. It stays true when that figure moves. */
  adjustments: Record<string, number>
}

/** A part that is on sale, at the buyer's price. */
export interface Offer {
  partNumberId: string
  code: string
  name: string
  kind: PartKind
  deviceType: DeviceType | null
  units: number
  price: number
  vatRate: number
}

/** Something that the site needs, and what it is for. With no offer, the catalogue has nothing for it. */
export type Need = { reason: string } & (
  | { offer: Offer; quantity: number }
  | { offer?: undefined; lacking: string }
)

export interface QuoteLine {
  partNumberId: string
  code: string
  name: string
  kind: PartKind
  workedOut: number
  quantity: number
  unitPrice: number
  vatRate: number
  reasons: string[]
}

export interface Workings {
  lines: QuoteLine[]
  gaps: { lacking: string; reason: string }[]
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, it) => total + it, 0)

export const NOT_WORKED_OUT = 'Locks, exit buttons, power supplies, cable and labour are not worked out.'
