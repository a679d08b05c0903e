import {
  BoundingBox,
  Broadcast,
  Calculator,
  Calendar2Week,
  CameraVideo,
  Cpu,
  Diagram3,
  DoorClosed,
  House,
  type Icon,
  Key,
  Lightning,
  Map as MapIcon,
  People,
  Person,
  PersonGear,
  Receipt,
  Shop,
  Sim,
} from 'react-bootstrap-icons'
import type { SearchIcon, SearchResult, SearchType } from '#contracts/search.ts'

export const SEARCH_HINT = 'Name, flat, keycode, reference, plate or phone'

export const ICONS: Record<SearchIcon, Icon> = {
  house: House,
  person: Person,
  key: Key,
  door: DoorClosed,
  people: People,
  'bounding-box': BoundingBox,
  cpu: Cpu,
  lightning: Lightning,
  broadcast: Broadcast,
  sim: Sim,
  'camera-video': CameraVideo,
  map: MapIcon,
  'calendar2-week': Calendar2Week,
  'person-gear': PersonGear,
  diagram3: Diagram3,
  receipt: Receipt,
  calculator: Calculator,
  shop: Shop,
}

/** In the menu's words. */
export const TYPE_LABELS: Record<SearchType, string> = {
  Area: 'Area',
  Person: 'Person',
  Token: 'Fob',
  Door: 'Door',
  Group: 'Group',
  Zone: 'Zone',
  Controller: 'Controller',
  Node: 'Bus device',
  Reader: 'Reader',
  'Communication Device': 'Comm device',
  Sim: 'SIM',
  Camera: 'Camera',
  'Site Plan': 'Site plan',
  'Time Profile': 'Time profile',
  User: 'User',
  'Alert Person': 'Alert person',
  'Scheduled Report': 'Scheduled report',
  Client: 'Client',
  Order: 'Order',
  Quote: 'Quote',
  Part: 'Shop part',
}

/** An area's type is its client's own word. */
export function typeLabelOf({ type, icon }: SearchResult): string {
  return icon === 'house' ? type : TYPE_LABELS[type as SearchType]
}
