import { customerApi } from '#contracts/customers.ts'
import {
  engineerApi,
  handOverApi,
  installerApi,
  relationshipApi,
  sharedResourceApi,
} from '#contracts/relationships.ts'
import { inClient } from '#modules/identity/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { mapPage } from '#platform/records/list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { grantAccess, renew, revokeFromArea } from './appointments.ts'
import { listCustomers, listEveryEngineer, resign } from './customers.ts'
import {
  idOfClientNamed,
  listInstallers,
  listSharedTimeProfiles,
  readInstaller,
  requireInstaller,
} from './directory.ts'
import { endRelationship } from './end-relationship.ts'
import { relationshipExports } from './export-relationships.ts'
import { letIn, setContractorsGroups } from './managers-and-contractors.ts'
import { tellOfEnd, tellOtherClientJob } from './notices.ts'
import {
  asEngineer,
  listRelationships,
  readEngineer,
  readRelationship,
  readSiteEngineer,
} from './read-relationships.ts'
import { changeRelationship, lockRelationship, type RelationshipRow } from './relationship-store.ts'
import { completeHandOver, inviteOwner, readHandOver } from './setting-up.ts'
import { transfer } from './transfer.ts'
import { warnOfExpiry } from './warn-of-expiry.ts'

async function revoke(work: ClientWork, row: RelationshipRow): Promise<void> {
  await endRelationship(work, row)
  await tellOfEnd(work, row)
}

export const relationshipsManifest: Manifest = {
  name: 'relationships',
  personalData: impersonal('RELATIONSHIP_READ', 'relationship', 'appointment'),
  transfer,
  handlers: [
    ...relationshipExports,
    handleWaiting(relationshipApi.list, listRelationships),
    handleWaiting(relationshipApi.create, async (context, input) => {
      const otherClientId = await idOfClientNamed(context, input.clientName)
      return readRelationship(context, await context.transaction((work) => letIn(work, otherClientId, input)))
    }),
    handleWaiting(relationshipApi.update, async (context, input) =>
      readRelationship(context, await context.transaction((work) => setContractorsGroups(work, input))),
    ),
    handle(relationshipApi.end, async (work, { relationshipId }) =>
      revoke(work, await lockRelationship(work, relationshipId)),
    ),

    handleWaiting(engineerApi.list, async (context, query) =>
      mapPage(await listRelationships(context, { ...query, kind: 'engineer' }), asEngineer),
    ),
    handleWaiting(engineerApi.get, (context, { engineerId }) =>
      readEngineer(context, { relationshipId: engineerId }),
    ),
    handleWaiting(engineerApi.grant, async (context, input) => {
      await requireInstaller(context, input.installerId)
      return readEngineer(context, await context.transaction((work) => grantAccess(work, input)))
    }),
    handleWaiting(engineerApi.update, async (context, { engineerId, version, ...allowances }) => {
      const row = await context.transaction(async (work) =>
        changeRelationship(
          work,
          await lockRelationship(work, engineerId, { kind: 'engineer', version }),
          allowances,
        ),
      )
      return readEngineer(context, row)
    }),
    handle(engineerApi.revoke, async (work, { engineerId }) =>
      revoke(work, await lockRelationship(work, engineerId, { kind: 'engineer' })),
    ),
    handleWaiting(engineerApi.ofArea, readSiteEngineer),
    handleWaiting(engineerApi.renew, async (context, input) =>
      readEngineer(context, await context.transaction((work) => renew(work, input))),
    ),
    handle(engineerApi.revokeFromArea, revokeFromArea),

    handleWaiting(handOverApi.get, (context, { clientId }) => inClient(context, clientId, [], readHandOver)),
    handleWaiting(handOverApi.invite, (context, input) =>
      inClient(context, input.clientId, ['CLIENT_EDIT'], (there) => inviteOwner(there, input)),
    ),
    handleWaiting(installerApi.list, listInstallers),
    handleWaiting(installerApi.get, readInstaller),
    handleWaiting(customerApi.list, listCustomers),
    handleWaiting(customerApi.resign, resign),
    handleWaiting(customerApi.listForStaff, listEveryEngineer),
    handleWaiting(sharedResourceApi.timeProfiles, listSharedTimeProfiles),
  ],
  jobs: [tellOtherClientJob, warnOfExpiry],
  welcome: completeHandOver,
}
