import { expect, test } from 'vitest';
import { pageUrlIn, reachOf } from './hosted-copy.ts';

test.each([
  ['machine', ['localhost:4173', 'app.localhost', '127.0.0.1', '127.1.2.3:80', '[::1]:4173', '0.0.0.0:4173']],
  ['network', ['192.168.1.20:4173', '10.0.0.5', '172.20.1.1', 'teacher-laptop:4173', 'mac.local', '[fd00::1]']],
  ['anywhere', ['example.org', '172.32.0.1', '127.0.0.1.example.org', 'localhost.example.org', '[2001:db8::1]']],
])('links that open on this %s', (reach, hosts) => {
  expect(hosts.map((host) => reachOf(`http://${host}/`))).toEqual(hosts.map(() => reach));
});

test('a pasted link gives its page, and what is no web address gives none', () => {
  expect(pageUrlIn(' https://example.org/rehearsal/#run=2.abc\n')).toBe('https://example.org/rehearsal/');
  expect(pageUrlIn('https://example.org/a"><b')).toBe('https://example.org/a%22%3E%3Cb');
  for (const text of ['', 'example.org', 'javascript:alert(1)', 'file:///index.html', 'https://me:secret@example.org/'])
    expect(pageUrlIn(text)).toBeUndefined();
});
