import { toProblem } from '../problem.ts';
import { Host, type FindDomain } from './host.ts';
import type { Connect, Reply, Request } from './protocol.ts';

/** The answering side of an engine. */
export function serve(findDomain: FindDomain, reply: (reply: Reply) => void): (request: Request) => void {
  let ticket = 0;
  const host = new Host(findDomain, (busy) => reply(busy ? { ticket, type: 'busy', busy } : { ticket, type: 'idle' }));
  // One at a time, so that whatever hangs is known to belong to the request in hand.
  let queue = Promise.resolve();
  return (request) => {
    queue = queue.then(async () => {
      ticket = request.ticket;
      // A sign of life, before the work begins.
      reply({ ticket, type: 'idle' });
      try {
        const value = await (host[request.method] as (...args: unknown[]) => unknown)(...request.args);
        reply({ ticket, type: 'value', value });
      } catch (error) {
        reply({ ticket, type: 'problem', problem: toProblem(error) });
      }
    });
  };
}

/** For domains whose tools are functions, which cannot cross to a thread. Nothing can stop a call that hangs. */
export function inProcess(findDomain: FindDomain): Connect {
  return (receive) => ({ send: serve(findDomain, receive), terminate: () => {} });
}
