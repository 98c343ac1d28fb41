import { onTestFinished } from 'vitest';
import { executeCall } from '../../../core/world/execute-call.ts';
import { loadImage, type Image } from '../../../core/world/image.ts';
import { World } from '../../../core/world/world.ts';
import { readTauFiles } from '../../../testing/tau.ts';
import { domainFinder } from '../../find.ts';
import type { TauDomainName } from '../data.ts';

const images: Partial<Record<TauDomainName, Promise<Image>>> = {};

export function tauImage(domain: TauDomainName) {
  return (images[domain] ??= domainFinder(async () => readTauFiles(domain))(domain).then(loadImage));
}

/** A fresh world that lasts as long as the current test. */
export function openWorld(image: Image) {
  const world = new World(image);
  onTestFinished(() => world.close());
  return {
    world,
    call: (tool: string, args: object) => executeCall(world, { tool, args: JSON.stringify(args) }),
    at: (path: string) => world.state.at(path.split('.')),
  };
}

export const openTau = async (domain: TauDomainName) => openWorld(await tauImage(domain));
