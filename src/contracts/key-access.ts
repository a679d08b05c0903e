import type { Endpoint } from './core/endpoint.ts'
import { requiredPermissions } from './core/request.ts'
import { everyVerb, type Permission } from './permissions.ts'

/**
 * The most that an API key can hold. A new permission reaches no key until it is here. Left out is whatever reaches
 * another client, spends money, or makes something that would act after the key had gone: users, keys, webhooks,
 * schedules and alerts.
 */
export const KEY_PERMISSIONS: readonly Permission[] = [
  ...everyVerb('AREA', 'PERSON', 'FOB', 'DOORUNLOCKINVITATION', 'GROUP', 'DOORGROUP', 'ZONE', 'TIMEPROFILE'),
  ...everyVerb('AREATYPE', 'SKCONFIGURATION', 'CUSTOMFIELD', 'DIGITALNOTICEBOARD', 'NOTICEMESSAGE'),
  ...everyVerb('COMMDEVICE', 'SIM', 'CONTROLLER', 'DOOR', 'DOORENTRYCONFIGURATION', 'CAMERA', 'SITEPLAN'),
  'EVENT_READ',
  'EVENT_ACKNOWLEDGE',
  'AUDIT_READ',
  'EXCESSIVEUSAGEDASHBOARD_READ',
  'ROLLCALL_RUN',
  'ATTENDANCE_READ',
  'ATTENDANCE_CORRECT',
  'DOOR_UNLOCK',
  'DOOR_LOCKDOWN',
  'DOOR_SIMULATE',
  'FOB_REVEALPIN',
  'SIM_REVEALPIN',
  'CAMERA_WATCH',
  'NOTICEMESSAGE_EMERGENCY',
  'FIRMWARE_UPDATE',
]

/** What needs no permission is taken to be a user's own business, unless its contract says otherwise. */
export function isOpenToKeys({ access, alsoForKeys = false }: Endpoint): boolean {
  const needs = requiredPermissions(access)
  return needs.length > 0 ? needs.every((permission) => KEY_PERMISSIONS.includes(permission)) : alsoForKeys
}
