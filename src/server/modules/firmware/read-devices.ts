import { eq, isNotNull, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { FirmwareDevice, firmwareApi } from '#contracts/firmware.ts'
import { DEVICE_TYPES, type DeviceType } from '#domain/hardware/device-types.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { versionOrder } from '#platform/database/version-order.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { listPage, searchIn, whether } from '#platform/records/list.ts'
import { deviceHealth as health } from '#schema/device-states.ts'
import { IS_IN_HAND } from '#schema/firmware.ts'
import { area } from '#schema/sites.ts'
import { IMAGE_ORDER, IS_OFFERED } from './offers.ts'

const BY_PREFIX = Object.entries(DEVICE_TYPES).map(
  ([type, { prefix }]) => `when starts_with(device_health.udn, '${prefix}') then '${type}'`,
)

/** Whose firmware a device takes. A virtual controller that has no UDN stands for a System Controller. */
export const FIRMWARE_TYPE = sql<DeviceType>`coalesce(device_health.node_type, case ${sql.raw(BY_PREFIX.join(' '))}
  when device_health.kind = 'controller' and device_health.driver = 'virtual' then 'system-controller' end)`

/** As releases are numbered. A device may report 1.3.3 as `v133` or `1.33`. */
export const RUNNING_VERSION = sql`regexp_replace(
  regexp_replace(device_health.firmware_version, '^v', '', 'i'), '^([0-9])[.]?([0-9])([0-9])$', '\\1.\\2.\\3')`

const LATEST_VERSION = sql<string | null>`(
  select firmware_image.firmware_version from firmware_image where device_type = ${FIRMWARE_TYPE} and ${IS_OFFERED}
  order by ${IMAGE_ORDER} desc limit 1)`

const WITHDRAWAL_REASON = sql<string | null>`(
  select withdrawal_reason from firmware_image
  where device_type = ${FIRMWARE_TYPE} and lower(firmware_image.firmware_version) = lower(${RUNNING_VERSION}))`

const IS_BEHIND = sql<boolean>`exists (
  select from firmware_image where device_type = ${FIRMWARE_TYPE} and ${IS_OFFERED}
    and (${IMAGE_ORDER} > ${versionOrder(RUNNING_VERSION)} or ${WITHDRAWAL_REASON} is not null))`

/** For a query that joins `device_health` to its site. */
export const PLACED_DEVICE = {
  deviceId: health.deviceId,
  deviceName: health.name,
  kind: health.kind,
  udn: health.udn,
  siteName: area.name,
  controllerName: sql<string | null>`(
    select name from controller where controller_id = device_health.controller_id and device_health.kind <> 'controller')`,
  status: health.status,
}

export function searchDevices(query: string | undefined): SQL | undefined {
  const siteName = sql`(select name from area where area_id = device_health.site_id)`
  return searchIn(query, health.name, health.udn, siteName)
}

export function selectDevices({ db }: ClientWork) {
  return db
    .select({
      ...PLACED_DEVICE,
      siteId: health.siteId,
      deviceType: FIRMWARE_TYPE,
      firmwareVersion: health.firmwareVersion,
      latestVersion: LATEST_VERSION,
      isBehind: IS_BEHIND,
      withdrawalReason: WITHDRAWAL_REASON,
      pendingVersion: sql<string | null>`(
        select to_version from firmware_update where device_id = device_health.device_id and ${IS_IN_HAND})`,
    })
    .from(health)
    .innerJoin(area, eq(area.areaId, health.siteId))
    .$dynamic()
}

export async function listDevices(
  work: ClientWork,
  query: ParsedInputOf<typeof firmwareApi.devices>,
): Promise<Page<FirmwareDevice>> {
  const byName = naturalOrder(health.name)
  const { datums, totalCount } = await listPage(work.db, query, {
    select: selectDevices(work),
    table: health,
    filters: [
      query.deviceType ? eq(FIRMWARE_TYPE, query.deviceType) : isNotNull(FIRMWARE_TYPE),
      searchDevices(query.query),
      query.siteId && eq(health.siteId, query.siteId),
      whether(query.behind, IS_BEHIND),
      whether(query.withdrawn, sql`${WITHDRAWAL_REASON} is not null`),
    ],
    sorts: { siteName: [naturalOrder(area.name), byName], deviceName: byName },
    id: health.deviceId,
  })
  return { datums: datums.map(({ siteId: _siteId, ...row }) => row), totalCount }
}
