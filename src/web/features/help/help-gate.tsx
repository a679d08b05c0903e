import { useQuery } from '@tanstack/react-query'
import { Outlet, useParams } from '@tanstack/react-router'
import { type ReactNode, useEffect, useState } from 'react'
import { helpApi, helpPageName } from '#contracts/help.ts'
import { call } from '#kit/api/call.ts'
import { LoadingState } from '#kit/page/loading-state.tsx'

/** Sends the reader on to the operator's own help site, if there is one. If the server cannot say, ours is shown. */
export function HelpGate(): ReactNode {
  const asked = useParams({ strict: false }).pageName
  const [pageName] = useState(helpPageName.safeParse(asked).data ?? 'contents')
  const { data, isPending } = useQuery({
    queryKey: [helpApi.open.path, pageName],
    queryFn: () => call(helpApi.open, { pageName }),
    // Asking again would replace the ticket, or take away a page that is being read.
    staleTime: 'static',
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    retry: false,
  })

  const url = data?.url
  useEffect(() => {
    if (url) location.replace(url + location.hash)
  }, [url])

  return isPending || url ? <LoadingState /> : <Outlet />
}
