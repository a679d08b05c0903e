-- History outlives what it describes, so it keeps ids and labels and has no foreign keys.
create table event (
  event_id bigint generated always as identity,
  client_id uuid not null,
  site_id uuid not null,
  event_type text not null,
  date_time timestamptz(3) not null,
  device_time timestamptz(3),
  received_at timestamptz(3) not null,
  clock_wrong boolean not null,
  time_zone text not null,
  controller_id uuid not null,
  controller_name text not null,
  door_id uuid,
  door_name text,
  device_id uuid,
  device_name text,
  area_name text not null,
  direction text,
  fob_id uuid,
  person_id uuid,
  door_unlock_invitation_id uuid,
  granted boolean,
  reason text,
  waived text,
  alarm_priority smallint not null,
  command_id uuid,
  details jsonb,
  primary key (client_id, event_id, date_time)
) partition by range (date_time);

create table event_default partition of event default;

create index event_by_time on event (client_id, date_time, event_id);
create index event_by_site on event (site_id, date_time);
-- Most events are granted reads, which the index by time finds quickly enough.
create index event_by_type on event (client_id, event_type, date_time) where event_type <> 'access-granted';
create index event_by_reason on event (client_id, reason, date_time) where reason <> 'granted';
create index event_by_controller on event (controller_id, date_time);
create index event_by_door on event (door_id, date_time) where door_id is not null;
create index event_by_device on event (device_id, date_time) where device_id is not null;
create index event_by_fob on event (fob_id, date_time) where fob_id is not null;
create index event_by_person on event (person_id, date_time) where person_id is not null;
-- Reads that the server could put to no fob, which an erasure finds by what was presented.
create index event_by_presented on event (client_id, coalesce(details ->> 'keycode', details ->> 'numberPlate'))
  where fob_id is null and coalesce(details ->> 'keycode', details ->> 'numberPlate') is not null;
create index event_by_invitation on event (door_unlock_invitation_id, date_time) where door_unlock_invitation_id is not null;
create index event_raised on event (client_id, date_time) where alarm_priority > 0;
create index event_with_wrong_clock on event (client_id, date_time) where clock_wrong;
create index event_by_command on event (command_id) where command_id is not null;

-- The partitions have no grants, so the confined roles reach them only through these policies.
alter table event enable row level security;
create policy client on event to lintel_client, lintel_site
  using (client_id = (select current_client_id()));
create policy site on event as restrictive to lintel_site
  using (site_id = any((select current_site_ids())::uuid[]));
-- An installer who may not see residents sees no read of their fobs.
create policy residents on event as restrictive for select to lintel_site
  using ((select current_resident_access() <> 'hidden') or fob_id is null or fob_id in (select fob_id from fob));

-- Gives the month of an instant a partition, and moves into it what has landed in the default one.
create function add_event_partition(instant timestamptz) returns void language plpgsql set timezone = 'UTC' as $$
declare
  first timestamptz := date_trunc('month', instant);
  next timestamptz := first + interval '1 month';
  name text := 'event_' || to_char(first, 'YYYY_MM');
begin
  if to_regclass(name) is not null then return; end if;
  lock table event;
  if to_regclass(name) is not null then return; end if;

  execute format('create table %I (like event)', name);
  execute format(
    'with moved as (delete from event_default where date_time >= $1 and date_time < $2 returning *)
     insert into %I select * from moved', name) using first, next;
  execute format('alter table event attach partition %I for values from (%L) to (%L)', name, first, next);
end $$;
