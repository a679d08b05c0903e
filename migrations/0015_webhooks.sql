-- Alarms and changes are queued for webhooks in the transaction that makes them, so none is lost or told of before it is
-- true, and no module has to remember to. Each function runs once for a whole statement. They run as the owner, since
-- whoever makes a change may not see webhooks. The lock passes over a webhook that is being deleted, where the foreign
-- key would otherwise fail the change.

create function announce_webhooks(client uuid) returns void language sql
  return pg_notify('lintel', json_build_object('name', 'webhooks-due', 'payload', client)::text);

-- The actions that are left out change nothing: a PIN revealed, a door unlocked, an export.
create function webhook_type_of(entity text, action text) returns text language sql immutable
  return entity || case
    when action = 'create' then '.created'
    when action in ('delete', 'erase') then '.deleted'
    when action in ('update', 'activate', 'deactivate', 'edit-activation', 'set-access-doors', 'move-in', 'move-out',
      'record-consent', 'withdraw-consent', 'accept-on-phone', 'remove-from-phone', 'move-to-new-phone', 'revoke-phone',
      'transfer') then '.updated'
  end;

create function queue_changes() returns trigger language plpgsql security definer set search_path = public as $$
declare
  hook webhook;
begin
  for hook in select * from webhook where client_id in (select client_id from added) for key share loop
    insert into webhook_delivery
      (client_id, webhook_id, kind, type, site_id, record_id, audit_entry_id, happened_at, created_at, due_at)
    select client_id, hook.webhook_id, 'change', webhook_type_of(entity, action), site_id, record_id, audit_entry_id, at, at, at
    from added
    where client_id = hook.client_id and record_id is not null and webhook_type_of(entity, action) = any(hook.types)
      and (hook.site_ids is null or site_id = any(hook.site_ids));
    if found then perform announce_webhooks(hook.client_id); end if;
  end loop;
  return null;
end $$;

create trigger queue_changes after insert on audit_entry referencing new table as added
  for each statement execute function queue_changes();

create function queue_new_alarms() returns trigger language plpgsql security definer set search_path = public as $$
declare
  hook webhook;
begin
  for hook in
    select * from webhook where client_id in (select client_id from added) and 'alarm.raised' = any(types) for key share
  loop
    insert into webhook_delivery (client_id, webhook_id, kind, type, site_id, record_id, happened_at, created_at, due_at)
    select client_id, hook.webhook_id, 'alarm', 'alarm.raised', site_id, event_alarm_id, raised_at, raised_at, raised_at
    from added where client_id = hook.client_id and (hook.site_ids is null or site_id = any(hook.site_ids));
    if found then perform announce_webhooks(hook.client_id); end if;
  end loop;
  return null;
end $$;

create trigger queue_new_alarms after insert on event_alarm referencing new table as added
  for each statement execute function queue_new_alarms();

-- One that becomes more urgent is raised again.
create function queue_changed_alarms() returns trigger language plpgsql security definer set search_path = public as $$
declare
  hook webhook;
begin
  for hook in select * from webhook where client_id in (select client_id from changed) for key share loop
    insert into webhook_delivery (client_id, webhook_id, kind, type, site_id, record_id, happened_at, created_at, due_at)
    select changed.client_id, hook.webhook_id, 'alarm', news.type, changed.site_id, event_alarm_id, news.at, news.at, news.at
    from changed join held using (event_alarm_id), lateral (
      select 'alarm.raised', changed.raised_at where changed.alarm_priority > held.alarm_priority
      union all
      select 'alarm.acknowledged', changed.acknowledged_at
      where held.acknowledged_at is null and changed.acknowledged_at is not null
    ) news (type, at)
    where changed.client_id = hook.client_id and news.type = any(hook.types)
      and (hook.site_ids is null or changed.site_id = any(hook.site_ids));
    if found then perform announce_webhooks(hook.client_id); end if;
  end loop;
  return null;
end $$;

create trigger queue_changed_alarms after update on event_alarm referencing old table as held new table as changed
  for each statement execute function queue_changed_alarms();
