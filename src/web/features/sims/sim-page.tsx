import { Button } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { type Sim, simApi } from '#contracts/sims.ts'
import { formatIccid } from '#domain/identifiers/iccid.ts'
import { formatSimNumber } from '#domain/identifiers/sim-number.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll, useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts, Mono } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { FittedIn } from './fitted-in.tsx'
import { simActions, simCrumbs } from './sim-actions.ts'
import { SmsLog } from './sms-log.tsx'

export function SimPage({ simId }: { simId: string }): ReactNode {
  const sim = useLoaded(simApi.get, { simId })
  return (
    <Page title={sim.reference} crumbs={simCrumbs()} actions={simActions(sim)}>
      {sim.warning && (
        <Warning title="Check the ICCID">
          {sim.warning}. If it is as printed on the SIM, there is nothing to do.
        </Warning>
      )}
      <Section title="Details">
        <Facts>
          <Fact label="ICCID" wide>
            <Mono>{formatIccid(sim.iccid)}</Mono>
          </Fact>
          <Fact label="Phone number" otherwise="None">
            {sim.phoneNumber && formatSimNumber(sim.phoneNumber)}
          </Fact>
          <Fact label="Data number" otherwise="None">
            {sim.dataNumber && formatSimNumber(sim.dataNumber)}
          </Fact>
          <Fact label="Network provider" otherwise="Not given">
            {sim.simNetworkProviderName}
          </Fact>
          <Fact label="Type" otherwise="Not given">
            {sim.simTypeName}
          </Fact>
          <Fact label="PIN" otherwise="None">
            {sim.hasPin && <Pin key={sim.version} sim={sim} />}
          </Fact>
          <Fact label="Comm device">
            <FittedIn sim={sim} />
          </Fact>
          <Fact label="Where">{sim.areaName}</Fact>
        </Facts>
      </Section>
      <SmsLog sim={sim} />
      <HistorySection recordId={simId} />
    </Page>
  )
}

function Pin({ sim: { simId, can } }: { sim: Sim }): ReactNode {
  const reveal = useMutation({
    mutationFn: () => call(simApi.revealPin, { simId }),
    onSuccess: () => void refreshAll(),
    onError: (error) => notifyFailure('The PIN could not be revealed', error),
  })
  if (reveal.data) return <Mono>{reveal.data.pin}</Mono>
  if (!can.revealPin) return 'Set'
  return (
    <Button variant="default" size="compact-sm" loading={reveal.isPending} onClick={() => reveal.mutate()}>
      Reveal
    </Button>
  )
}
