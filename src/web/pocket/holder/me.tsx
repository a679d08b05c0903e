import type { ReactNode } from 'react'
import { Facts } from '#pocket/kit/facts.tsx'
import { Frame } from '#pocket/kit/frame.tsx'
import { readDetails } from './calls.ts'
import { Pending } from './pending.tsx'
import { InstallOffer } from './set-up/install.tsx'
import { RemoveKey } from './set-up/remove-key.tsx'
import type { TabProps } from './tab-props.ts'
import { useLoaded } from './use-loaded.ts'

export function Me({ home, refresh }: TabProps): ReactNode {
  const { data, ...loading } = useLoaded(readDetails)
  return (
    <Frame title="Your details" over={home.clientName} lead="To change any of them, ask the office.">
      {data ? (
        <div className="card">
          <Facts
            of={[
              { name: 'Name', value: data.name },
              { name: 'E-mail', value: data.email },
              { name: 'Mobile', value: data.mobile },
              ...data.fields,
              { name: 'Home', value: data.home?.name },
              ...(data.home?.fields ?? []),
            ]}
          />
        </div>
      ) : (
        <Pending {...loading} />
      )}
      <InstallOffer />
      <RemoveKey refresh={refresh} />
    </Frame>
  )
}
