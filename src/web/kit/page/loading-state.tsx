import { Center, Loader } from '@mantine/core'
import type { ReactNode } from 'react'

export function LoadingState(): ReactNode {
  return (
    <Center py="xl" role="status" aria-label="Loading" aria-busy>
      <Loader size="sm" />
    </Center>
  )
}
