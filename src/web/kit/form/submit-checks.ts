import { createContext, use, useEffect } from 'react'

/** By field. Each gives a message, or nothing if all is well. */
export type SubmitChecks = Map<string, () => Promise<string | null>>

export const SubmitChecksContext = createContext<SubmitChecks | undefined>(undefined)

/** Lets a field have its say, and finish what it is doing, before its form is sent. */
export function useSubmitCheck(field: string | undefined, check: () => Promise<string | null>): void {
  const checks = use(SubmitChecksContext)
  useEffect(() => {
    if (!field || !checks) return undefined
    checks.set(field, check)
    return () => void checks.delete(field)
  })
}
