import type { ReactNode } from 'react'
import { type HostingSite, hostingSiteApi } from '#contracts/hosting.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'

function describe({ name, ownerName, state, hostedUntil }: HostingSite): { label: string; detail: string } {
  const until = hostedUntil && state !== 'inactive' && `hosted until ${formatLocalDate(hostedUntil)}`
  return { label: name, detail: `${ownerName}, ${until || 'not hosted'}` }
}

/** The browsing client's own sites, and its customers'. Its value is a site's id. */
export function HostingSitePicker(props: PickerProps): ReactNode {
  return (
    <RecordPicker
      label="Site"
      api={hostingSiteApi}
      idKey="siteId"
      describe={describe}
      whenNone="None yet. Add the site first, under Sites and areas"
      {...props}
    />
  )
}
