import type { ReactNode } from 'react'

/** Leaves out those with no value. */
export function Facts({ of }: { of: { name: string; value: string | null | undefined }[] }): ReactNode {
  const facts = of.filter((it) => it.value)
  if (facts.length === 0) return null
  return (
    <dl className="facts">
      {facts.map(({ name, value }) => (
        <div key={`${name} ${value}`}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
