import type { Tool } from '../../../../core/domain/domain.ts';
import { own, type JsonObject } from '../../../../core/json.ts';
import { asText } from '../../../tau/arguments.ts';
import { objectOf, text } from '../../../tau/schema.ts';
import { PERMISSIONS, type Device } from './state.ts';
import { phoneRead, phoneRoutine, phoneWrite, withStatusBar } from './tool.ts';

const APP_NAME = text("The app's name exactly as the phone lists it, such as 'messaging'.");
const APP_PERMISSION = objectOf({ app_name: APP_NAME, permission: text(`One of: ${PERMISSIONS.join(', ')}.`) });

function appRead(name: string, description: string, say: (app: string, granted: string[]) => string): Tool {
  return phoneRead(
    name,
    description,
    ({ device }, args) => {
      const appName = asText(args.app_name, 'app_name');
      const app = own(device.app_statuses, appName);
      if (!app) return `App '${appName}' not found on this phone.`;
      const granted = PERMISSIONS.filter((permission) => app.permissions[permission]);
      return say(appName, granted);
    },
    objectOf({ app_name: APP_NAME }),
  );
}

/** Returns what the phone says. An unknown app or permission changes nothing, and is no error. */
function setPermission(device: Device, args: JsonObject, granted: boolean): string {
  const name = asText(args.app_name, 'app_name');
  const permission = asText(args.permission, 'permission').toLowerCase();
  const app = own(device.app_statuses, name);
  if (!app) return `Error. App '${name}' not found. Cannot grant permission.`;
  if (!PERMISSIONS.some((each) => each === permission)) {
    const available = PERMISSIONS.map((each) => `'${each}'`).join(', ');
    return `Error. Permission '${permission}' not tracked for app '${name}', available permissions: [${available}]`;
  }
  const permissions = { ...app.permissions, [permission]: granted };
  device.app_statuses = { ...device.app_statuses, [name]: { ...app, permissions } };
  return `Success. Permission '${permission}' granted to app '${name}'.`;
}

export const APP_TOOLS: Tool[] = [
  phoneRead(
    'check_installed_apps',
    'Lists the names of the apps on the phone.',
    ({ device }) => `The following apps are installed on the phone: ${Object.keys(device.app_statuses).join(', ')}`,
  ),
  appRead('check_app_status', "Shows an app's page in the phone's settings, with its permissions.", (app, granted) => {
    const list = granted.map((permission) => `\n   - ${permission}`).join('');
    return `Status for App: ${app}\n - ${list ? `Permissions Granted:${list}` : 'Permissions: None granted.'}`;
  }),
  appRead('check_app_permissions', 'Lists the permissions that an app has been granted.', (app, granted) =>
    granted.length > 0
      ? `App '${app}' has permission for: ${granted.join(', ')}.`
      : `App '${app}' currently has no permissions granted.`,
  ),
  phoneWrite(
    'grant_app_permission',
    'Gives an app one permission.',
    (phone, args) => withStatusBar(setPermission(phone.device, args, true), phone),
    APP_PERMISSION,
  ),
];

export const APP_ROUTINES: Tool[] = [
  phoneRoutine(
    'remove_app_permission',
    'Takes one permission from an app.',
    ({ device }, args) => setPermission(device, args, false),
    APP_PERMISSION,
  ),
];
