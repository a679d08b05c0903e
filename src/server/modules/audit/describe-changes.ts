import type { Change } from '#contracts/audit.ts'
import { inWords } from '#contracts/audit-labels.ts'
import { describePermission } from '#contracts/permission-labels.ts'
import { PERMISSIONS } from '#contracts/permissions.ts'
import { REPORT_TITLES } from '#contracts/reports.ts'
import { FORMAT_LABELS } from '#contracts/scheduled-reports.ts'
import { REASON_LABELS } from '#domain/access/rules.ts'
import { type CustomValue, type CustomValues, formatCustomValue } from '#domain/custom-values.ts'
import { EVENT_TYPE_LABELS } from '#domain/events/event-types.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import { PERIOD_LABELS } from '#domain/reports/periods.ts'
import { formatMoney, formatVatRate } from '#domain/shop/money.ts'
import { PART_KIND_LABELS } from '#domain/shop/parts.ts'
import { describeSchedule, type Schedule } from '#domain/time/schedule.ts'
import { describePeriods, type Period } from '#domain/time/time-profile.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate, isLocalDate } from '#domain/time/validity.ts'
import type { AuditValues } from '#platform/database/tables.ts'
import { describeBadgeSides } from './describe-badges.ts'
import { describeQuoteChoices } from './describe-quotes.ts'
import { describeThemeParts } from './describe-themes.ts'
import { holdsIds } from './names.ts'

type Names = ReadonlyMap<string, string>

const UNNAMED = '(hidden from you)'

/** Bookkeeping, and copies of what another field already says. */
const LEFT_OUT = new Set([
  'activationId',
  'customValues',
  'layout',
  'look',
  'regions',
  'path',
  'fullName',
  'targetName',
  'timeProfileName',
  'pinDigest',
  'oldSecretSealed',
  'workingClientId',
  'theme',
  'sideMenuExpanded',
  'totpLastStep',
  'ownerUserId',
  'ownerRelationshipId',
  'secretDigest',
  'inviterUserId',
  'inviterFobId',
  'uses',
  'nextRunAt',
  'lastSlot',
  'messageOrder',
  'quotedSiteId',
  'siteClientId',
  'survey',
  'surveyDigest',
  'choices',
  'workings',
])

const FIELD_LABELS: Record<string, string> = {
  personId: 'Person',
  siteId: 'Site',
  relationshipId: 'Belongs to',
  roleIds: 'User groups',
  pinSealed: 'PIN',
  secretSealed: 'Secret',
  passwordSealed: 'Password',
  passwordHash: 'Password',
  twoFactorSealed: 'Second factor',
  clientPictureId: 'Logo',
  email: 'E-mail',
  grants: 'Doors',
  verifyDatetime: 'E-mail verified',
  applyDatetime: 'Applied',
  approveDatetime: 'Approved',
  completeDatetime: 'Completed',
  cancelDatetime: 'Cancelled',
  announcementMessage: 'Message',
  announcementType: 'Type',
  announcementTheme: 'Shown in',
  isEngineer: 'Installer',
  line1: 'Address line 1',
  line2: 'Address line 2',
  roleName: 'User group',
  alertPersonIds: 'Tells',
  escalationAlertPersonIds: 'Escalates to',
  ownerName: 'Owner',
  inviterName: 'Invited by',
  secretHash: 'Link',
  externalId: 'External ID',
  startsAt: 'Starts',
  endsAt: 'Ends',
  maxUses: 'Limit on uses',
  holdersMayInvite: 'Residents may invite guests',
  emailOwner: 'E-mail its owner',
  reportType: 'Report',
  partNumberId: 'Part',
  partCategoryId: 'Category',
  speedSeconds: 'Speed (seconds)',
}

/** Codes, as the screens name them. */
const VALUE_LABELS: Record<string, Record<string, string>> = {
  kind: {
    ...PART_KIND_LABELS,
    fob: 'Fob',
    managing: 'Manager',
    engineer: 'Installer',
    contractor: 'Contractor',
  },
  deviceType: DEVICE_TYPE_LABELS,
  residents: { hidden: 'Cannot see them', visible: 'Can see them', editable: 'Can add and edit them' },
  alarmPriority: { 10: 'Alert', 20: 'Alarm' },
  permissions: Object.fromEntries(PERMISSIONS.map((it) => [it, describePermission(it)])),
  eventTypes: EVENT_TYPE_LABELS,
  reasons: REASON_LABELS,
  reportType: REPORT_TITLES,
  format: FORMAT_LABELS,
  period: PERIOD_LABELS,
  announcementType: { 1: 'Information', 2: 'Danger', 3: 'Warning', 4: 'Success' },
  announcementTheme: { 1: 'The website', 2: 'The splash screen', 3: 'A push notification' },
}

function labelOf(field: string): string {
  return (
    FIELD_LABELS[field] ??
    inWords(field.replace(/Id(s?)$/, '$1').replace(/^is(?=[A-Z])/, ''))
      .trim()
      .replace(/^./, (it) => it.toUpperCase())
  )
}

/** A door or an area that a group grants. One that the caller cannot see is not mentioned. */
function describeGrant(
  { doorId, doorGroupId, areaId, timeProfileId }: Record<string, string | null>,
  names: Names,
): string[] {
  const target = names.get(doorId ?? doorGroupId ?? areaId ?? '')
  if (!target) return []
  return [timeProfileId ? `${target} (${names.get(timeProfileId) ?? UNNAMED})` : target]
}

function describeItem(field: string, item: unknown, names: Names): string {
  if (typeof item === 'boolean') return item ? 'Yes' : 'No'
  if (/^(listPrice|price|quotedTotal)$/.test(field) && typeof item === 'number') return formatMoney(item)
  if (field === 'vatRate' && typeof item === 'number') return formatVatRate(item)
  if (field === 'markers') {
    const { doorId, cameraId, place } = item as Partial<Record<string, string>>
    return `${names.get(doorId ?? cameraId ?? '') ?? UNNAMED} (${place})`
  }
  if (typeof item === 'object' && item !== null) {
    return describeChanges({ after: item as AuditValues }, names)
      .map((it) => `${it.field}: ${it.after}`)
      .join(', ')
  }
  const text = String(item)
  const label = VALUE_LABELS[field]?.[text]
  if (label) return label
  if (field === 'username' && /^invited-[\da-f-]{36}$/.test(text)) return '(not chosen yet)'
  if (holdsIds(field)) return names.get(text) ?? UNNAMED
  if (/pictureId$/i.test(field)) return 'A picture'
  if (/(From|To|Date)$/.test(field) && isLocalDate(text)) return formatLocalDate(text)
  return /(At|Datetime)$/.test(field) && !Number.isNaN(Date.parse(text)) ? formatInstant(text) : text
}

function describeValue(field: string, value: unknown, names: Names): string | null {
  if (value === null || value === undefined) return null
  if (field === 'periods' && (value as Period[]).length === 0) return null
  if (field === 'periods') return describePeriods(value as Period[])
  if (field === 'schedule') return describeSchedule(value as Schedule)
  const items =
    field === 'grants'
      ? (value as Record<string, string | null>[]).flatMap((grant) => describeGrant(grant, names))
      : [value].flat().map((item) => describeItem(field, item, names))
  return items.join(', ') || null
}

/** Each custom field whose value differs, under the field's own name. */
function describeCustomValues(before: AuditValues, after: AuditValues, names: Names): Change[] {
  const [old = {}, now = {}] = [before.customValues, after.customValues] as (CustomValues | undefined)[]
  const show = (value: CustomValue | undefined): string | null =>
    formatCustomValue(isLocalDate(String(value)) ? 'date' : 'text', value)
  return Object.keys({ ...old, ...now })
    .filter((id) => old[id] !== now[id])
    .map((id) => ({ field: names.get(id) ?? 'A custom field', before: show(old[id]), after: show(now[id]) }))
}

export function describeChanges(
  { before = {}, after = {} }: { before?: AuditValues; after?: AuditValues },
  names: Names,
): Change[] {
  const isWhole = Object.keys(before).length === 0 || Object.keys(after).length === 0
  const fields = Object.keys({ ...before, ...after }).filter((field) => !LEFT_OUT.has(field))
  return (
    fields
      // Of a record that was added or deleted, what was never ticked is not worth a line.
      .filter((field) => !isWhole || (before[field] ?? after[field]) !== false)
      .map((field) => ({
        field: labelOf(field),
        before: describeValue(field, before[field], names),
        after: describeValue(field, after[field], names),
      }))
      .filter((change) => change.before !== null || change.after !== null)
      .concat(
        describeCustomValues(before, after, names),
        describeThemeParts(before, after),
        describeBadgeSides(before, after),
        describeQuoteChoices(before, after),
      )
      .toSorted((a, b) => a.field.localeCompare(b.field))
  )
}
