import * as z from 'zod'
import { area, areaApi } from './areas.ts'
import { endpoint } from './core/endpoint.ts'
import { externalId } from './core/fields.ts'
import { person, personFields } from './people.ts'

const wasCreated = z.boolean()

/** For a system that knows records by ids of its own. What is left out stays as it is. */
export const upsertApi = {
  area: endpoint({
    method: 'PUT',
    path: '/area/upsert',
    summary: 'Create the area with this external id, or change it, and move it if its parent is another',
    access: ['AREA_READ', 'AREA_ADD', 'AREA_EDIT'],
    input: areaApi.create.input
      .omit({ parentAreaId: true })
      .partial()
      .extend({
        externalId,
        parentExternalId: externalId
          .optional()
          .describe('Of the area that it is in. A new area with none is a site'),
      }),
    output: area.extend({ wasCreated }),
  }),
  person: endpoint({
    method: 'PUT',
    path: '/person/upsert',
    summary: 'Create the person with this external id, or change them, and move them in, on or out',
    access: ['PERSON_READ', 'PERSON_ADD', 'PERSON_EDIT'],
    input: z
      .strictObject(personFields)
      .partial()
      .extend({
        externalId,
        areaExternalIds: z
          .array(externalId)
          .max(50)
          .optional()
          .describe(
            'All that they occupy of the areas with an external id, their home first. An empty list moves them out. ' +
              'It needs AREA_READ, FOB_READ and FOB_EDIT too',
          ),
      }),
    output: person.extend({ wasCreated }),
  }),
}
