/** SQL for a row's custom values, by their fields' names. */
export const NAMED_CUSTOM_VALUES = `(select jsonb_object_agg(custom_field.name, value)
  from jsonb_each(custom_values) join custom_field on custom_field_id::text = key)`
