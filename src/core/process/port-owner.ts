// Who listens on a local port, as Linux tells it in /proc. Elsewhere no listener is found.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** Set in a server's environment, where it outlasts a launcher that has exited. */
export const SERVER_MARK = 'PASSK_SERVER';

/** The addresses that serve each host, as /proc/net/tcp and tcp6 write them. */
const SERVED_BY: Record<string, RegExp> = {
  '127.0.0.1': /^0+$|0100007F$/,
  '[::1]': /^0{32}$|^0{24}01000000$/,
  localhost: /^0+$|0100007F$|^0{24}01000000$/,
};
/** A container's port is held by the engine, which no server command starts. */
const CONTAINER_TOOL = /docker|podman|nerdctl|rootless|slirp4netns|pasta/;

interface Running {
  pid: number;
  parent: number;
  session: number;
  name: string;
  mark: string | undefined;
}

/** Whether the URL's port is known to be held by a program that this server's command did not start. */
export function isHeldByAnother(host: string, port: number, server: { pid?: number; mark: string }): boolean {
  const sockets = listeners(host, port);
  if (sockets.length === 0) return false;
  const all = processes();
  const own = new Set(all.filter(({ session, mark }) => session === server.pid || mark === server.mark));
  for (const { pid } of own) for (const other of all) if (other.parent === pid) own.add(other);
  const ownFiles = [...own].map(openFiles);
  return sockets.some(({ file, user }) => {
    if (ownFiles.some((files) => files?.includes(file))) return false;
    const holders = all.filter((other) => openFiles(other)?.includes(file));
    if (holders.some(({ mark }) => mark !== undefined && mark !== server.mark)) return true;
    // The command may have asked a service or an engine to listen for it, or have changed its user.
    const isHandedOver =
      own.size === 0 ||
      ownFiles.includes(undefined) ||
      (user === 0 && process.getuid?.() !== 0) ||
      [...own, ...holders].some(({ name }) => CONTAINER_TOOL.test(name));
    return !isHandedOver;
  });
}

function listeners(host: string, port: number): { file: string; user: number }[] {
  const rows = ['tcp', 'tcp6'].flatMap((table) => read(`/proc/net/${table}`).split('\n'));
  return rows.flatMap((row) => {
    const [, local = '', , state, , , , user, , inode] = row.trim().split(/ +/);
    const [address = '', hexPort = ''] = local.split(':');
    const isListener = state === '0A' && Number.parseInt(hexPort, 16) === port;
    return isListener && SERVED_BY[host]?.test(address)
      ? { file: `socket:[${inode}]`, user: Number(user) }
      : [];
  });
}

function processes(): Running[] {
  return readdirSync('/proc').flatMap((entry) => {
    // A zombie (Z) holds nothing.
    const stat = /^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+) /s.exec(
      /^\d+$/.test(entry) ? read(`/proc/${entry}/stat`) : '',
    );
    if (!stat) return [];
    const [, pid, name = '', parent, session] = stat;
    const mark = new RegExp(`(?:^|\0)${SERVER_MARK}=([^\0]+)`).exec(read(`/proc/${pid}/environ`))?.[1];
    return { pid: Number(pid), parent: Number(parent), session: Number(session), name, mark };
  });
}

/** Undefined for a process that we may not look into. */
function openFiles({ pid }: Running): (string | undefined)[] | undefined {
  const folder = `/proc/${pid}/fd`;
  try {
    return readdirSync(folder).map((name) => unlessGone(() => readlinkSync(`${folder}/${name}`)));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES' ? undefined : [];
  }
}

function read(file: string): string {
  return unlessGone(() => readFileSync(file, 'latin1')) ?? '';
}

function unlessGone(look: () => string): string | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
