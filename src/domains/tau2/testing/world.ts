import { loadImage } from '../../../core/world/image.ts';
import type { Tau2DomainName } from '../../tau/data.ts';
import { openWorld } from '../../tau/testing/world.ts';
import { assembleTau2Domain } from '../index.ts';

/** Gives a way to open fresh worlds of a domain on a small `db.json` of the test's own. */
export function worldsOf(name: Tau2DomainName, database: object) {
  const image = loadImage(assembleTau2Domain(name, () => JSON.stringify(database)));
  return async () => openWorld(await image);
}
