import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';

// A lock is a local socket that the job listens on. The system takes it back when the job ends, however that happens.

/** By its folder and name, since a file that is put in order is replaced by another. */
function addressOf(file: string): string {
  const real = existsSync(file) ? realpathSync.native(file) : file;
  const { dev, ino } = statSync(dirname(real), { bigint: true });
  const name = `rehearsal-${createHash('sha256')
    .update(`${dev} ${ino} ${basename(real)}`)
    .digest('hex')
    .slice(0, 24)}`;
  if (process.platform === 'linux') return `\0${name}`;
  return process.platform === 'win32' ? `\\\\?\\pipe\\${name}` : join(tmpdir(), `${name}.lock`);
}

/** The code of the error that a socket meets before this event, if it meets one. */
const failureOf = (socket: NodeJS.EventEmitter, event: string): Promise<string | undefined> =>
  once(socket, event).then(
    () => undefined,
    (error: NodeJS.ErrnoException) => error.code,
  );

/**
 * Takes a file for this process, and tells whether it could: not while another job has it. Its folder must exist. Where
 * the system allows no lock, the job goes on without.
 */
export async function lockOutput(file: string, address = addressOf(file)): Promise<boolean> {
  const isFree = async (): Promise<boolean> => {
    const server = createServer((socket) => socket.destroy());
    return (await failureOf(server.listen(address).unref(), 'listening')) !== 'EADDRINUSE';
  };
  if (await isFree()) return true;
  if (address.startsWith('\0')) return false;
  // A socket that is a file, as on macOS, outlives a job that was killed. Nothing answers there.
  const probe = connect(address);
  const isLeftOver = (await failureOf(probe, 'connect')) === 'ECONNREFUSED';
  probe.destroy();
  if (isLeftOver) rmSync(address, { force: true });
  return isLeftOver && isFree();
}
