import { type ReactNode, useEffect } from 'react'
import { type CallFailed, isFinal } from '#pocket/kit/api.ts'
import { Frame, Loading } from '#pocket/kit/frame.tsx'
import { Failure } from '#pocket/kit/notice.tsx'
import { goTo, useIsLanding, useSecret } from './address.ts'
import { Active, Land, Start } from './steps.tsx'
import { useVisit } from './use-visit.ts'

export function Guest(): ReactNode {
  const secret = useSecret()
  return <Invitation key={secret} secret={secret} />
}

function Invitation({ secret }: { secret: string }): ReactNode {
  const { visit, failure, reload, unlock } = useVisit(secret)
  const isLanding = useIsLanding()
  const step = visit && (visit.startsInSeconds > 0 ? 'start' : 'active')
  useEffect(() => {
    if (step && !isLanding) goTo(step, 'replaceState')
  }, [step, isLanding])

  if (!visit || !step) return failure ? <Refusal failure={failure} retry={reload} /> : <Loading />
  if (isLanding) return <Land visit={visit} onContinue={() => goTo(step, 'pushState')} />
  return step === 'start' ? <Start visit={visit} /> : <Active visit={visit} onUnlock={unlock} />
}

function Refusal({ failure, retry }: { failure: CallFailed; retry(this: void): void }): ReactNode {
  if (isFinal(failure)) return <Frame title={failure.message} lead="Please contact whoever invited you." />
  const again = (
    <button type="button" className="button" onClick={retry}>
      Try again
    </button>
  )
  return (
    <Frame title="Your invitation" actions={again}>
      <Failure of={failure} />
    </Frame>
  )
}
