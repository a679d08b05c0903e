-- A request reads its rights afresh, but a hub stays open. So every table that rights depend on tells the hubs to
-- check again, and no new way to edit rights can forget to.

-- Its argument names the column that says whose rights: a user's id or a client's. With none, they are everyone's.
create function announce_rights() returns trigger language plpgsql as $$
begin
  perform pg_notify('lintel',
    json_build_object('name', 'rights-changed', 'payload', to_jsonb(coalesce(old, new)) -> tg_argv[0])::text);
  return null;
end $$;

create trigger announce_rights after delete or update of working_client_id, method on session
  for each row execute function announce_rights('user_id');
create trigger announce_rights after update of force_change_password, is_disabled, two_factor_type on "user"
  for each row execute function announce_rights('user_id');
create trigger announce_rights after insert or update or delete on user_role
  for each row execute function announce_rights('user_id');
create trigger announce_rights after insert or update or delete on user_site_limit
  for each row execute function announce_rights('user_id');
create trigger announce_rights after update on role
  for each row execute function announce_rights('client_id');
create trigger announce_rights after update on client
  for each row execute function announce_rights('client_id');
create trigger announce_rights after insert or update or delete on relationship
  for each row execute function announce_rights('client_id');
create trigger announce_rights after insert or update or delete on appointment
  for each row execute function announce_rights('client_id');
create trigger announce_rights after delete or update of secret_digest, permissions, site_ids, valid_to on api_key
  for each row execute function announce_rights('api_key_id');
create trigger announce_rights after update on identity_provider
  for each row execute function announce_rights('client_id');
create trigger announce_rights after update or delete on feature
  for each row execute function announce_rights();

-- A relationship's row is used again if the same firm is let back in, and the keys of its last stay must not wake.
create function cut_off_api_keys() returns trigger language plpgsql security definer set search_path = public as $$
begin
  update api_key set owner_relationship_id = null where owner_relationship_id = old.relationship_id;
  return null;
end $$;

create trigger cut_off_api_keys after update of ended_at on relationship
  for each row when (new.ended_at is not null) execute function cut_off_api_keys();

-- These three are strict and are never inlined, so that they cost a list nothing for the rows that have no mark.

-- A confined transaction sees one client, and a record may name another: the installer or contractor that it belongs to.
create function other_client_name(id uuid) returns text language sql stable strict security definer set search_path = public
  return (
    select client.name from relationship join client on client.client_id = relationship.other_client_id
    where relationship_id = id and relationship.client_id = current_client_id());

-- Between which dates a relationship's own fobs work, by controller. At one that is left out they do not.
create function relationship_terms(id uuid) returns json language sql stable strict
  return (
    select coalesce(json_object_agg(controller_id, json_build_object('validFrom', start_date, 'validTo', end_date)), '{}')
    from relationship
    join controller using (client_id)
    left join appointment using (relationship_id, site_id)
    where relationship_id = id and ended_at is null and (kind <> 'engineer' or start_date is not null));

-- The same as one state, for showing: current if they work at any site.
create function relationship_state(id uuid, at timestamptz) returns text language sql stable strict security definer
  set search_path = public
  return (
    select case
      when ended_at is not null then 'expired'
      when kind <> 'engineer' or 'current' = any(states) then 'current'
      when 'not-yet-valid' = any(states) then 'not-yet-valid'
      else 'expired' end
    from relationship, lateral (
      select array_agg(validity_state(start_date, end_date, at, time_zone)) as states
      from appointment join area on area.area_id = appointment.site_id where appointment.relationship_id = id) appointments
    where relationship_id = id and client_id = current_client_id());

-- Whether the provider manages a client, whose own transactions cannot see which client the provider is.
create function is_managed_service(id uuid) returns boolean language sql stable security definer set search_path = public
  return exists (
    select from relationship join client on client.client_id = relationship.other_client_id
    where relationship.client_id = id and is_provider and kind = 'managing' and ended_at is null and not is_setting_up);
