import { useQuery } from '../../base/routes/route.ts';

/** One of some names, chosen in the address. `usual` stands in where the address has none of them. */
export function useChoice(key: string, names: readonly string[], usual: string): [string, (name: string) => void] {
  const [chosen, choose] = useQuery(key);
  return [chosen !== undefined && names.includes(chosen) ? chosen : usual, choose];
}
