import { accessManifest } from '#modules/access/index.ts'
import { accountManifest } from '#modules/account/index.ts'
import { activationsManifest } from '#modules/activations/index.ts'
import { alarmsManifest } from '#modules/alarms/index.ts'
import { alertsManifest } from '#modules/alerts/index.ts'
import { announcementsManifest } from '#modules/announcements/index.ts'
import { apiKeysManifest } from '#modules/api-keys/index.ts'
import { areaAccessManifest } from '#modules/area-access/index.ts'
import { attendanceManifest } from '#modules/attendance/index.ts'
import { auditManifest } from '#modules/audit/index.ts'
import { badgesManifest } from '#modules/badges/index.ts'
import { bulkManifest } from '#modules/bulk/index.ts'
import { camerasManifest } from '#modules/cameras/index.ts'
import { catalogueManifest } from '#modules/catalogue/index.ts'
import { clientMessagesManifest } from '#modules/client-messages/index.ts'
import { clientsManifest } from '#modules/clients/index.ts'
import { commDevicesManifest } from '#modules/comm-devices/index.ts'
import { commissioningManifest } from '#modules/commissioning/index.ts'
import { credentialsManifest } from '#modules/credentials/index.ts'
import { creditsManifest } from '#modules/credits/index.ts'
import { customFieldsManifest } from '#modules/custom-fields/index.ts'
import { dashboardManifest } from '#modules/dashboard/index.ts'
import { demoManifest } from '#modules/demo/index.ts'
import { doorEntryManifest } from '#modules/door-entry/index.ts'
import { doorGroupsManifest } from '#modules/door-groups/index.ts'
import { downloadsManifest } from '#modules/downloads/index.ts'
import { eventsManifest } from '#modules/events/index.ts'
import { favouritesManifest } from '#modules/favourites/index.ts'
import { featuresManifest } from '#modules/features/index.ts'
import { feedbackManifest } from '#modules/feedback/index.ts'
import { firmwareManifest } from '#modules/firmware/index.ts'
import { createFleetManifest } from '#modules/fleet/index.ts'
import { groupsManifest } from '#modules/groups/index.ts'
import { hardwareManifest } from '#modules/hardware/index.ts'
import { helpManifest } from '#modules/help/index.ts'
import { holderAppManifest } from '#modules/holder-app/index.ts'
import { holidaysManifest } from '#modules/holidays/index.ts'
import { hostingManifest } from '#modules/hosting/index.ts'
import { householdsManifest } from '#modules/households/index.ts'
import { idempotencyManifest } from '#modules/idempotency/index.ts'
import { identityManifest } from '#modules/identity/index.ts'
import { importsManifest } from '#modules/imports/index.ts'
import { installerAppManifest } from '#modules/installer-app/index.ts'
import { invitationsManifest } from '#modules/invitations/index.ts'
import { lockdownManifest } from '#modules/lockdown/index.ts'
import { lookUpsManifest } from '#modules/look-ups/index.ts'
import { maintenanceManifest } from '#modules/maintenance/index.ts'
import { messagesManifest } from '#modules/messages/index.ts'
import { movementViewsManifest } from '#modules/movement-views/index.ts'
import { noticeBoardsManifest } from '#modules/notice-boards/index.ts'
import { noticeMessagesManifest } from '#modules/notice-messages/index.ts'
import { noticeThemesManifest } from '#modules/notice-themes/index.ts'
import { paymentsManifest } from '#modules/payments/index.ts'
import { peopleManifest } from '#modules/people/index.ts'
import { phonesManifest } from '#modules/phones/index.ts'
import { privacyManifest } from '#modules/privacy/index.ts'
import { quotesManifest } from '#modules/quotes/index.ts'
import { recoveryManifest } from '#modules/recovery/index.ts'
import { registrationManifest } from '#modules/registration/index.ts'
import { relationshipsManifest } from '#modules/relationships/index.ts'
import { reportsManifest } from '#modules/reports/index.ts'
import { retentionManifest } from '#modules/retention/index.ts'
import { rmasManifest } from '#modules/rmas/index.ts'
import { rollCallManifest } from '#modules/roll-call/index.ts'
import { scheduledReportsManifest } from '#modules/scheduled-reports/index.ts'
import { createScreensManifest } from '#modules/screens/index.ts'
import { searchManifest } from '#modules/search/index.ts'
import { setupManifest } from '#modules/setup/index.ts'
import { shopOrdersManifest } from '#modules/shop-orders/index.ts'
import { signOnManifest } from '#modules/sign-on/index.ts'
import { simsManifest } from '#modules/sims/index.ts'
import { sitePlansManifest } from '#modules/site-plans/index.ts'
import { sitesManifest } from '#modules/sites/index.ts'
import { stockroomManifest } from '#modules/stockroom/index.ts'
import { createSystemHealthManifest } from '#modules/system-health/index.ts'
import { systemsManifest } from '#modules/systems/index.ts'
import { timeProfilesManifest } from '#modules/time-profiles/index.ts'
import { transferManifest } from '#modules/transfer/index.ts'
import { udnsManifest } from '#modules/udns/index.ts'
import { usersManifest } from '#modules/users/index.ts'
import { webhooksManifest } from '#modules/webhooks/index.ts'
import { wiringManifest } from '#modules/wiring/index.ts'
import { zonesManifest } from '#modules/zones/index.ts'
import { removeFileBytes, sweepUnclaimedFiles } from '#platform/files/files.ts'
import { keepProbe } from '#platform/files/probe.ts'
import type { Manifest } from '#platform/platform.ts'
import { purgeThrottles } from '#platform/throttle.ts'

/** Every module. They start in this order, and stop in the reverse. */
export function createManifests({ demo = false } = {}): Manifest[] {
  return [
    { name: 'platform', jobs: [purgeThrottles, removeFileBytes, sweepUnclaimedFiles], start: keepProbe },
    messagesManifest,
    identityManifest,
    setupManifest,
    accountManifest,
    usersManifest,
    featuresManifest,
    lookUpsManifest,
    customFieldsManifest,
    holidaysManifest,
    sitesManifest,
    peopleManifest,
    credentialsManifest,
    activationsManifest,
    groupsManifest,
    timeProfilesManifest,
    accessManifest,
    stockroomManifest,
    simsManifest,
    hardwareManifest,
    wiringManifest,
    doorEntryManifest,
    eventsManifest,
    createFleetManifest(),
    firmwareManifest,
    commDevicesManifest,
    commissioningManifest,
    systemsManifest,
    doorGroupsManifest,
    zonesManifest,
    lockdownManifest,
    bulkManifest,
    householdsManifest,
    importsManifest,
    relationshipsManifest,
    maintenanceManifest,
    installerAppManifest,
    alarmsManifest,
    alertsManifest,
    clientMessagesManifest,
    camerasManifest,
    sitePlansManifest,
    dashboardManifest,
    reportsManifest,
    rollCallManifest,
    attendanceManifest,
    areaAccessManifest,
    scheduledReportsManifest,
    creditsManifest,
    phonesManifest,
    invitationsManifest,
    holderAppManifest,
    noticeThemesManifest,
    noticeMessagesManifest,
    noticeBoardsManifest,
    createScreensManifest(),
    catalogueManifest,
    quotesManifest,
    badgesManifest,
    hostingManifest,
    shopOrdersManifest,
    paymentsManifest,
    udnsManifest,
    rmasManifest,
    downloadsManifest,
    transferManifest,
    clientsManifest,
    registrationManifest,
    announcementsManifest,
    feedbackManifest,
    searchManifest,
    favouritesManifest,
    auditManifest,
    apiKeysManifest,
    idempotencyManifest,
    webhooksManifest,
    signOnManifest,
    movementViewsManifest,
    privacyManifest,
    retentionManifest,
    recoveryManifest,
    createSystemHealthManifest(),
    helpManifest,
    ...(demo ? [demoManifest] : []),
  ]
}
