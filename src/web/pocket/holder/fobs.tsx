import { type ReactNode, useState } from 'react'
import { CarFrontFill, Grid3x3GapFill, KeyFill, PhoneFill } from 'react-bootstrap-icons'
import type { HolderFob } from '#contracts/holder-app.ts'
import { type FobStatus, isBlocked } from '#domain/access/rules.ts'
import { Confirm } from '#pocket/kit/confirm.tsx'
import { Facts } from '#pocket/kit/facts.tsx'
import { Frame } from '#pocket/kit/frame.tsx'
import { Notice } from '#pocket/kit/notice.tsx'
import { listFobs, reportLost } from './calls.ts'
import { Pending } from './pending.tsx'
import type { TabProps } from './tab-props.ts'
import { useLoaded } from './use-loaded.ts'

const KINDS = {
  fob: { noun: 'Fob or card', Icon: KeyFill },
  plate: { noun: 'Number plate', Icon: CarFrontFill },
  pin: { noun: 'PIN', Icon: Grid3x3GapFill },
  phone: { noun: 'Phone', Icon: PhoneFill },
}
const BLOCKS: Partial<Record<FobStatus, string>> = {
  lost: 'Marked lost',
  stolen: 'Marked stolen',
  disabled: 'Disabled',
}

export function Fobs({ home }: TabProps): ReactNode {
  const { data: fobs, setData, ...loading } = useLoaded(listFobs)
  const [chosen, setChosen] = useState<HolderFob>()
  const [reported, setReported] = useState<HolderFob>()

  async function report(fob: HolderFob): Promise<void> {
    setData(await reportLost({ fobId: fob.fobId }))
    setChosen(undefined)
    setReported(fob)
    scrollTo(0, 0)
  }

  return (
    <Frame
      title="Your fobs"
      over={home.clientName}
      lead="Lost one? Report it here, so that nobody else can use it."
    >
      {reported && (
        <Notice tone="good">
          {reported.label} is marked lost, and the doors are being told. Ask the office for a new one.
        </Notice>
      )}
      {!fobs && <Pending {...loading} />}
      <ul className="stack">
        {fobs?.map((fob) => (
          <FobCard key={fob.fobId} fob={fob} onReport={() => setChosen(fob)} />
        ))}
      </ul>
      {chosen && (
        <Confirm
          title="Report it lost?"
          label="Yes, it is lost"
          isDangerous
          act={() => report(chosen)}
          onClose={() => setChosen(undefined)}
        >
          <strong>{chosen.label}</strong> will stop opening doors, and using it will raise an alarm. If it
          turns up, only the office can make it work again.
        </Confirm>
      )}
    </Frame>
  )
}

function FobCard({ fob, onReport }: { fob: HolderFob; onReport(this: void): void }): ReactNode {
  const { noun, Icon } = KINDS[fob.kind]
  return (
    <li className="card" aria-label={fob.label} data-tone={isBlocked(fob.status) ? 'bad' : undefined}>
      <div className="row">
        <span className="badge">
          <Icon aria-hidden />
        </span>
        <div>
          <strong>{fob.label}</strong>
          <p className="dimmed">
            {[fob.isThisPhone ? 'This phone' : noun, BLOCKS[fob.status]].filter(Boolean).join(' · ')}
          </p>
        </div>
      </div>
      <Facts of={fob.fields} />
      {fob.canReportLost && (
        <button type="button" className="button soft danger" onClick={onReport}>
          Report lost
        </button>
      )}
    </li>
  )
}
