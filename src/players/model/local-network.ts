const LOOPBACK = /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\])$/;
const PRIVATE = /^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|.+\.local)$/;

/** Whether the browser's Local Network Access permission keeps this page from an address. */
export async function isLocalAccessDenied(baseUrl: string): Promise<boolean> {
  const { hostname } = new URL(baseUrl);
  const name = LOOPBACK.test(hostname) ? 'loopback-network' : PRIVATE.test(hostname) && 'local-network';
  // Only a public page is asked, and a page that is not secure is never given a permission.
  if (!name || !globalThis.isSecureContext || LOOPBACK.test(location.hostname)) return false;
  // A browser that has no such permission rejects its name.
  const status = await navigator.permissions.query({ name: name as PermissionName }).catch(() => undefined);
  return status?.state === 'denied';
}
