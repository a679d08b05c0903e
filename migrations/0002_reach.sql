create view fob_activation with (security_invoker = true) as
  select fob_id, activation_id, null::uuid as via_person_id, area_id, group_id, is_primary, date_added
  from activation where fob_id is not null
  union all
  select fob.fob_id, activation_id, person_id, area_id, group_id, is_primary, date_added
  from activation join fob using (person_id);

create view group_door with (security_invoker = true) as
  select group_id, door_id, controller_id, null::uuid as granted_area_id, null::uuid as door_group_id, time_profile_id
  from group_grant join door using (door_id)
  union all
  select group_id, door.door_id, controller_id, null, door_group_id, time_profile_id
  from group_grant
  join door_group_member using (door_group_id)
  join door on door.door_id = door_group_member.door_id
  union all
  select group_id, door.door_id, controller_id, group_grant.area_id, null, time_profile_id
  from group_grant
  join door using (client_id, site_id)
  join area on area.area_id = door.area_id and group_grant.area_id = any(area.path);

-- An area activation opens the way home: the doors of that area and of its ancestors.
create view fob_reach with (security_invoker = true) as
  select fob_id, door_id, controller_id, activation_id, via_person_id, area.area_id,
    null::uuid as group_id, null::uuid as granted_area_id, null::uuid as door_group_id, null::uuid as time_profile_id
  from fob_activation
  join area using (area_id)
  join door on (door.client_id, door.site_id) = (area.client_id, area.site_id)
    and door.area_id = any(area.path) and not door.groups_only
  union all
  select fob_id, door_id, controller_id, activation_id, via_person_id, null,
    group_id, granted_area_id, door_group_id, time_profile_id
  from fob_activation join group_door using (group_id);

-- A member that has been deleted, or that the reader may not see, takes its rows out of the view.
create view activation_history with (security_invoker = true) as
  select every.activation_id, every.site_id, every.fob_id, every.person_id,
    coalesce(fob.name, person.name) as member_name, coalesce(fob.site_id, person.site_id) as member_site_id,
    coalesce(fob.relationship_id, person.relationship_id) as member_relationship_id,
    every.area_id, every.group_id, coalesce(area.full_name, "group".name, every.target_name) as target_name,
    every.is_primary, every.notes, every.date_added, every.date_removed
  from (
    select activation_id, site_id, fob_id, person_id, area_id, group_id, null as target_name, is_primary,
      notes, date_added, null::timestamptz as date_removed
    from activation
    union all
    select activation_id, site_id, fob_id, person_id, area_id, group_id, target_name, false,
      notes, date_added, date_removed
    from ended_activation
  ) every
  left join fob on fob.fob_id = every.fob_id
  left join person on person.person_id = every.person_id
  left join area on area.area_id = every.area_id
  left join "group" on "group".group_id = every.group_id
  where fob.fob_id is not null or person.person_id is not null;
