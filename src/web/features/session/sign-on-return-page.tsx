import { useQuery } from '@tanstack/react-query'
import { useLocation, useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { type Arrival, signOnApi } from '#contracts/sign-on.ts'
import { call } from '#kit/api/call.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { ButtonLink } from '#kit/page/links.tsx'
import { ownPath } from '#kit/page/own-path.ts'
import { PublicPage } from '#kit/page/public-page.tsx'
import { LoadingPage } from './notice-pages.tsx'
import { PinStep } from './pin-step.tsx'

/** The page is loaded anew, as it may be in the installer's app. This one, with its code, leaves the history. */
const land = ({ next }: Arrival): void => location.replace(ownPath(next))

async function finish(query: string): Promise<Arrival> {
  const arrival = await call(signOnApi.finish, { query })
  if (!arrival.pinRequired) land(arrival)
  return arrival
}

/** Where a provider sends the browser back. */
export function SignOnReturnPage(): ReactNode {
  const navigate = useNavigate()
  const query = useLocation().searchStr
  // A query runs once however often the page is drawn, and a code works only once.
  const { data, error } = useQuery({
    queryKey: [signOnApi.finish.path],
    queryFn: () => finish(query),
    enabled: query !== '',
    staleTime: 'static',
    retry: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  })

  if (data?.pinRequired) {
    return (
      <PinStep
        endpoint={signOnApi.secondStep}
        request={data.pinRequired}
        onSignedIn={() => land(data)}
        onBack={() => void navigate({ to: '/login', replace: true })}
      />
    )
  }
  if (query !== '' && !error) return <LoadingPage />
  return (
    <PublicPage title="Single sign-on did not finish" intro={!error && 'It begins from the sign-in page.'}>
      {error && <ErrorAlert error={error} />}
      <ButtonLink to="/" replace>
        Back to Lintel
      </ButtonLink>
    </PublicPage>
  )
}
