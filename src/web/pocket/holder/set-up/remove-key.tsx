import { type ReactNode, useState } from 'react'
import { goTo } from '#pocket/holder/address.ts'
import { releasePhone } from '#pocket/holder/calls.ts'
import { forget } from '#pocket/holder/memory.ts'
import { Confirm } from '#pocket/kit/confirm.tsx'

export function RemoveKey({ refresh }: { refresh(this: void): Promise<void> }): ReactNode {
  const [isAsking, setIsAsking] = useState(false)

  async function remove(): Promise<void> {
    await releasePhone()
    forget()
    await refresh()
    goTo('')
  }

  return (
    <>
      <button type="button" className="button soft danger" onClick={() => setIsAsking(true)}>
        Remove from this phone
      </button>
      {isAsking && (
        <Confirm
          title="Remove the key?"
          label="Yes, remove it"
          isDangerous
          act={remove}
          onClose={() => setIsAsking(false)}
        >
          This phone will open no doors until the office sends you a new link. Your fobs work as before.
        </Confirm>
      )}
    </>
  )
}
