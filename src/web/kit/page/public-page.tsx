import { Group, Paper, Stack, Text, Title } from '@mantine/core'
import { type ReactNode, useEffect } from 'react'
import { usePageTitle } from './page-title.ts'
import classes from './public-page.module.css'

const BACKDROP_COLOUR = '#00b0ed'

/** A page outside the shell: one card on the brand's blue. */
export function PublicPage({
  title,
  intro,
  children,
}: {
  title: string
  intro?: ReactNode
  children?: ReactNode
}): ReactNode {
  usePageTitle(title)
  useEffect(() => {
    const meta = document.querySelector<HTMLMetaElement>('meta[name=theme-color]')
    if (!meta) return undefined
    const usual = meta.content
    meta.content = BACKDROP_COLOUR
    return () => {
      meta.content = usual
    }
  }, [])

  return (
    <main className={classes.backdrop}>
      <Paper shadow="xl" radius="lg" p={{ base: 'lg', xs: 36 }} w="100%" maw={440}>
        <Stack>
          <Group gap={10}>
            <img src="/logo.svg" alt="" width={32} height={32} />
            <Text fz={20} fw={700}>
              Lintel
            </Text>
          </Group>
          <div>
            <Title order={1}>{title}</Title>
            {intro && (
              <Text size="sm" c="dimmed" mt={4}>
                {intro}
              </Text>
            )}
          </div>
          {children}
        </Stack>
      </Paper>
    </main>
  )
}
