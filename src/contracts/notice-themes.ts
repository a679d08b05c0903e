import * as z from 'zod'
import { ORIENTATIONS, REGION_KINDS, TYPEFACES } from '#domain/notice-boards/programme.ts'
import { layoutFaults } from '#domain/notice-boards/regions.ts'
import { endpoint, noInput } from './core/endpoint.ts'
import { id, name, recordStamps, rights } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource } from './core/resource.ts'

export const colour = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#[\da-f]{6}$/, 'Write the colour as # and six digits or letters, such as #004a64')

const look = z.strictObject({
  typeface: z.enum(TYPEFACES),
  backgroundColour: colour,
  textColour: colour,
  panelColour: colour,
  panelTextColour: colour,
  accentColour: colour,
  accentTextColour: colour,
})

/** In hundredths of the screen's width and height, from its top left corner. */
const regions = z.array(
  z.strictObject({ kind: z.enum(REGION_KINDS), x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
)

const soundRegions = regions.max(REGION_KINDS.length, { abort: true }).superRefine((value, context) => {
  for (const { message } of layoutFaults(value)) context.addIssue({ code: 'custom', message })
})

const noticeLayout = z.object({
  layoutId: id,
  name: z.string(),
  orientation: z.enum(ORIENTATIONS),
  regions,
  themeCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type NoticeLayout = z.infer<typeof noticeLayout>

export const noticeLayoutApi = resource({
  path: '/noticeboardlayout',
  noun: 'theme layout',
  permission: 'DIGITALNOTICEBOARD',
  idKey: 'layoutId',
  query: listQuery(['name', 'createdAt']).extend({ orientation: z.enum(ORIENTATIONS).optional() }),
  fields: { name, regions: soundRegions },
  fixed: { orientation: z.enum(ORIENTATIONS) },
  record: noticeLayout,
})

const noticeTheme = z.object({
  themeId: id,
  name: z.string(),
  look,
  landscapeLayoutId: id,
  portraitLayoutId: id,
  landscape: z.object({ name: z.string(), regions }),
  portrait: z.object({ name: z.string(), regions }),
  /** At the caller's sites. */
  boardCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type NoticeTheme = z.infer<typeof noticeTheme>

const sharedTheme = z.object({
  name: z.string(),
  look,
  landscape: regions,
  portrait: regions,
  sharedBy: z.string(),
})
export type SharedTheme = z.infer<typeof sharedTheme>

export const noticeThemeApi = {
  ...resource({
    path: '/noticeboardtheme',
    noun: 'notice board theme',
    permission: 'DIGITALNOTICEBOARD',
    idKey: 'themeId',
    query: listQuery(['name', 'createdAt']).extend({ layoutId: id.optional() }),
    fields: { name, look, landscapeLayoutId: id.optional(), portraitLayoutId: id.optional() },
    fixed: {
      /** For each layout whose id is left out, the regions of a new one that is named after the theme. */
      newLayouts: z.strictObject({ landscape: soundRegions, portrait: soundRegions }).partial().optional(),
    },
    record: noticeTheme,
  }),
  shared: endpoint({
    method: 'GET',
    path: '/noticeboardtheme/shared',
    summary: "List each theme that the client's installers and managers share, to copy",
    access: 'DIGITALNOTICEBOARD_ADD',
    input: noInput,
    output: z.array(sharedTheme),
  }),
}
