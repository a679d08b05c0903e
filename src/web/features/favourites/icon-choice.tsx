import { Group, Radio, Tooltip } from '@mantine/core'
import type { ComponentProps, ReactNode } from 'react'
import { FAVOURITE_ICONS } from '#contracts/favourites.ts'
import classes from './icon-choice.module.css'
import { ICONS } from './public/favourite-icons.ts'

export function IconChoice(props: Omit<ComponentProps<typeof Radio.Group>, 'children'>): ReactNode {
  return (
    <Radio.Group label="Icon" {...props}>
      <Group gap={6} mt={4}>
        {FAVOURITE_ICONS.map((icon) => {
          const { shape: Shape, label } = ICONS[icon]
          return (
            <Tooltip key={icon} label={label}>
              <Radio.Card
                value={icon}
                aria-label={label}
                className={classes.choice}
                tabIndex={icon === props.value ? 0 : -1}
              >
                <Shape size={18} aria-hidden />
              </Radio.Card>
            </Tooltip>
          )
        })}
      </Group>
    </Radio.Group>
  )
}
