import type { Permission } from './permissions.ts'

export interface NamedTable {
  needs: Permission
  /** A record's page is under this path. */
  page: string
  /** Its columns, where they are not `name` and `<table>_id`. */
  name?: string
  id?: string
}

/** The tables whose records are named when they keep another from being deleted. Any other's are only counted. */
export const NAMED_TABLES: Record<string, NamedTable> = {
  alert_person: { needs: 'ALERTPERSON_READ', page: '/monitoring/alert-person' },
  alert_trigger: { needs: 'ALERTTRIGGER_READ', page: '/monitoring/alert-trigger' },
  area: { needs: 'AREA_READ', page: '/administration/area', name: 'full_name' },
  camera: { needs: 'CAMERA_READ', page: '/settings/camera' },
  comm_device: { needs: 'COMMDEVICE_READ', page: '/management/comm-device' },
  controller: { needs: 'CONTROLLER_READ', page: '/management/controller' },
  door: { needs: 'DOOR_READ', page: '/management/door' },
  door_entry_link_door: {
    needs: 'DOORENTRYCONFIGURATION_READ',
    page: '/management/door-entry-link-door',
    name: 'description',
  },
  door_group: { needs: 'DOORGROUP_READ', page: '/administration/door-group' },
  fob: { needs: 'FOB_READ', page: '/administration/fob' },
  group: { needs: 'GROUP_READ', page: '/administration/group' },
  input: { needs: 'CONTROLLER_READ', page: '/management/input' },
  node: { needs: 'CONTROLLER_READ', page: '/management/node' },
  notice_board: {
    needs: 'DIGITALNOTICEBOARD_READ',
    page: '/management/notice-board',
    id: 'digital_notice_board_id',
  },
  notice_message: { needs: 'NOTICEMESSAGE_READ', page: '/administration/notice-message', name: 'title' },
  notice_theme: { needs: 'DIGITALNOTICEBOARD_READ', page: '/management/notice-board-theme', id: 'theme_id' },
  output: { needs: 'CONTROLLER_READ', page: '/management/output' },
  person: { needs: 'PERSON_READ', page: '/administration/person' },
  reader: { needs: 'CONTROLLER_READ', page: '/management/reader' },
  scheduled_report: { needs: 'SCHEDULEDREPORT_READ', page: '/monitoring/scheduled-report' },
  sim: { needs: 'SIM_READ', page: '/management/sim' },
  site_plan: { needs: 'SITEPLAN_READ', page: '/administration/site-plan' },
  user: { needs: 'USER_READ', page: '/settings/user', name: 'display_name' },
  zone: { needs: 'ZONE_READ', page: '/administration/zone' },
}

/** A row that has no page of its own is known by the record that it is a part of. */
export const PARTS_OF: Record<string, readonly string[]> = {
  activation: ['fob', 'person'],
  alert_recipient: ['alert_trigger'],
  door_group_member: ['door_group'],
  group_grant: ['group'],
  handset: ['door_entry_link_door'],
  report_recipient: ['scheduled_report'],
  user_role: ['user'],
  user_site_limit: ['user'],
}
