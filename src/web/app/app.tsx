import { MantineProvider } from '@mantine/core'
import { QueryClientProvider } from '@tanstack/react-query'
import { RouterProvider } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { queryClient } from '#kit/api/queries.ts'
import { router } from './router.ts'
import { cssVariables, theme } from './theme/theme.ts'
import { useEasyStyle } from './theme/use-easy-style.ts'

export function App(): ReactNode {
  useEasyStyle()
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </MantineProvider>
  )
}
