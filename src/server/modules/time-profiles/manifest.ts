import { timeProfileApi as api } from '#contracts/time-profiles.ts'
import { handlePreview } from '#modules/access/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { verdictOn } from '#platform/records/references.ts'
import { timeProfile } from '#schema/time-profiles.ts'
import { exportTimeProfiles } from './export-time-profiles.ts'
import { listTimeProfiles, presentTimeProfile as present, readTimeProfile } from './read-time-profiles.ts'
import { timeProfileSource } from './search-source.ts'
import { NAME_IN_USE, timeProfiles } from './time-profile-store.ts'
import { transfer } from './transfer.ts'
import { createTimeProfile, deleteTimeProfile, updateTimeProfile } from './write-time-profiles.ts'

export const timeProfilesManifest: Manifest = {
  name: 'time-profiles',
  personalData: impersonal('TIMEPROFILE_READ', 'time_profile'),
  transfer,
  handlers: [
    handle(api.list, listTimeProfiles),
    exportTimeProfiles,
    handle(api.get, readTimeProfile),
    handle(api.create, async (context, input) => present(context, await createTimeProfile(context, input))),
    handle(api.update, async (context, input) => present(context, await updateTimeProfile(context, input))),
    handle(api.usage, (context, { timeProfileId }) => timeProfiles.usage(context, timeProfileId)),
    handle(api.remove, deleteTimeProfile),
    handle(api.validateName, (context, { name, timeProfileId }) =>
      verdictOn(
        context,
        timeProfile,
        [sameText(timeProfile.name, name), timeProfiles.otherThan(timeProfileId)],
        NAME_IN_USE,
      ),
    ),
    handlePreview(api.update, updateTimeProfile),
  ],
  searchSources: [timeProfileSource],
}
