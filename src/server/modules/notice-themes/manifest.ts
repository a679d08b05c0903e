import { noticeLayoutApi, noticeThemeApi } from '#contracts/notice-themes.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { createDefaultThemes } from './defaults.ts'
import { createLayout, layouts, listLayouts, readLayout, updateLayout } from './layouts.ts'
import { listSharedThemes, listThemes, readTheme } from './read-themes.ts'
import { transfer } from './transfer.ts'
import { createTheme, themes, updateTheme } from './write-themes.ts'

export const noticeThemesManifest: Manifest = {
  name: 'notice-themes',
  personalData: impersonal('DIGITALNOTICEBOARD_READ', 'notice_layout', 'notice_theme'),
  transfer,
  handlers: [
    handle(noticeThemeApi.list, listThemes),
    handle(noticeThemeApi.get, readTheme),
    handle(noticeThemeApi.create, async (context, input) =>
      readTheme(context, await createTheme(context, input)),
    ),
    handle(noticeThemeApi.update, async (context, input) =>
      readTheme(context, await updateTheme(context, input)),
    ),
    handle(noticeThemeApi.usage, (context, { themeId }) => themes.usage(context, themeId)),
    handle(noticeThemeApi.remove, async (context, { themeId }) =>
      themes.remove(context, await themes.lock(context, themeId)),
    ),
    handleWaiting(noticeThemeApi.shared, listSharedThemes),

    handle(noticeLayoutApi.list, listLayouts),
    handle(noticeLayoutApi.get, readLayout),
    handle(noticeLayoutApi.create, createLayout),
    handle(noticeLayoutApi.update, updateLayout),
    handle(noticeLayoutApi.usage, (context, { layoutId }) => layouts.usage(context, layoutId)),
    handle(noticeLayoutApi.remove, async (context, { layoutId }) =>
      layouts.remove(context, await layouts.lock(context, layoutId)),
    ),
  ],
  defaults: createDefaultThemes,
}
