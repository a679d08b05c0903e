import { accountPart } from './account.ts'
import { auditPart } from './audit.ts'
import { clientsPart } from './clients.ts'
import { helpPart } from './help.ts'
import { identityPart } from './identity.ts'
import type { SweepPart } from './part.ts'
import { relationshipsPart } from './relationships.ts'
import { searchPart } from './search.ts'
import { sitesPart } from './sites.ts'
import { usersPart } from './users.ts'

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
]
