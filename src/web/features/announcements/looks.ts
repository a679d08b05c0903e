import {
  CheckCircleFill,
  ExclamationTriangleFill,
  type Icon,
  InfoCircleFill,
  XOctagonFill,
} from 'react-bootstrap-icons'
import type { AnnouncementTarget, AnnouncementType } from '#domain/accounts/announcements.ts'

export const TYPE_LOOKS: Record<AnnouncementType, { label: string; colour: string; icon: Icon }> = {
  1: { label: 'Information', colour: 'brand', icon: InfoCircleFill },
  2: { label: 'Danger', colour: 'red', icon: XOctagonFill },
  3: { label: 'Warning', colour: 'orange', icon: ExclamationTriangleFill },
  4: { label: 'Success', colour: 'green', icon: CheckCircleFill },
}

export const TYPE_LABELS = Object.fromEntries(
  Object.entries(TYPE_LOOKS).map(([type, { label }]) => [type, label]),
)

export const TARGET_LABELS: Record<AnnouncementTarget, string> = {
  1: 'Website user message',
  2: 'Credential users splash screen',
  3: 'Credential users push notification',
}
