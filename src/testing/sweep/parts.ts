import { accountPart } from './account.ts'
import { alarmsPart, clientMessagesPart } from './alarms.ts'
import { alertsPart } from './alerts.ts'
import { apiKeysPart } from './api-keys.ts'
import { areaAccessPart } from './area-access.ts'
import { areasPart } from './areas.ts'
import { attendancePart } from './attendance.ts'
import { auditPart } from './audit.ts'
import { badgesPart } from './badges.ts'
import { camerasPart } from './cameras.ts'
import { cataloguePart } from './catalogue.ts'
import { clientsPart } from './clients.ts'
import { commissioningPart } from './commissioning.ts'
import { creditsPart } from './credits.ts'
import { devicesPart } from './devices.ts'
import { doorGroupsPart } from './door-groups.ts'
import { downloadsPart } from './downloads.ts'
import { fobsPart } from './fobs.ts'
import { helpPart } from './help.ts'
import { holderAppPart } from './holder-app.ts'
import { hostingPart } from './hosting.ts'
import { identityPart } from './identity.ts'
import { invitationsPart } from './invitations.ts'
import { lookUpsPart } from './look-ups.ts'
import { noticeBoardsPart } from './notice-boards.ts'
import { noticeMessagesPart } from './notice-messages.ts'
import { noticeThemesPart } from './notice-themes.ts'
import type { SweepPart } from './part.ts'
import { paymentsPart } from './payments.ts'
import { phonesPart } from './phones.ts'
import { privacyPart } from './privacy.ts'
import { quotesPart } from './quotes.ts'
import { recoveryPart } from './recovery.ts'
import { relationshipsPart } from './relationships.ts'
import { reportsPart } from './reports.ts'
import { retentionPart } from './retention.ts'
import { rmasPart } from './rmas.ts'
import { rollCallPart } from './roll-call.ts'
import { scheduledReportsPart } from './scheduled-reports.ts'
import { screensPart } from './screens.ts'
import { searchPart } from './search.ts'
import { shopOrdersPart } from './shop-orders.ts'
import { signOnPart } from './sign-on.ts'
import { sitesPart } from './sites.ts'
import { stockPart } from './stock.ts'
import { systemHealthPart } from './system-health.ts'
import { systemsPart } from './systems.ts'
import { transferPart } from './transfer.ts'
import { udnsPart } from './udns.ts'
import { usersPart } from './users.ts'
import { webhooksPart } from './webhooks.ts'
import { wiringPart } from './wiring.ts'
import { zonesPart } from './zones.ts'

export const SWEEP_PARTS: SweepPart[] = [
  sitesPart,
  identityPart,
  accountPart,
  usersPart,
  clientsPart,
  relationshipsPart,
  searchPart,
  auditPart,
  helpPart,
  doorGroupsPart,
  zonesPart,
  fobsPart,
  areasPart,
  lookUpsPart,
  wiringPart,
  stockPart,
  devicesPart,
  commissioningPart,
  systemsPart,
  alertsPart,
  alarmsPart,
  camerasPart,
  clientMessagesPart,
  reportsPart,
  rollCallPart,
  attendancePart,
  areaAccessPart,
  scheduledReportsPart,
  noticeThemesPart,
  noticeMessagesPart,
  noticeBoardsPart,
  screensPart,
  creditsPart,
  phonesPart,
  invitationsPart,
  holderAppPart,
  cataloguePart,
  quotesPart,
  badgesPart,
  hostingPart,
  shopOrdersPart,
  paymentsPart,
  udnsPart,
  rmasPart,
  downloadsPart,
  transferPart,
  systemHealthPart,
  apiKeysPart,
  webhooksPart,
  signOnPart,
  privacyPart,
  retentionPart,
  recoveryPart,
]
