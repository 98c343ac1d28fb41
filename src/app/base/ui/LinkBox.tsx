import { useMemo, useRef, useState, type ClipboardEvent, type ReactNode } from 'react';
import { encode } from 'uqr';
import { LIMITS } from '../../../core/limits.ts';
import { LONG_LINK } from '../../../formats/link-address.ts';
import { shareMessages } from '../../../messages/page/share.ts';
import { linkedPage, movedTo, nameHostedCopy } from '../ui/hosted-copy.ts';
import { copyText } from './clipboard.ts';
import { useMessages } from './language.ts';
import { LinkReach } from './LinkReach.tsx';
import { Loading } from './Loading.tsx';
import { ProblemNote } from './Sentence.tsx';
import { useAsync } from './use-async.ts';

/** The most that a QR code holds. */
const QR_BYTES = 2953;
/** Laying out more would hold the page up. The box then shows the start, and copying from it gives the whole. */
const LONGEST_SHOWN = 100_000;

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={modules} fill="#000" />
    </svg>
  );
}

/** A link as text that can be selected, since the clipboard needs a secure context. */
export function LinkBox({ make, asQr = false }: { make(): string | Promise<string>; asQr?: boolean }): ReactNode {
  const m = useMessages(shareMessages);
  const [named, setNamed] = useState<object>();
  const { value: made, problem, loading } = useAsync(async () => make(), [make]);
  const page = useAsync(linkedPage, [named]).value;
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; worked: boolean }>();
  const [showsQr, setShowsQr] = useState(asQr);
  if (problem) return <ProblemNote problem={problem} />;
  if (made === undefined || page === undefined) return <Loading />;
  const text = movedTo(page, made);
  if (text.length > LIMITS.linkLength)
    return (
      <p className="note broken" role="alert">
        {m.tooLong(text.length)}
      </p>
    );
  const isCut = text.length > LONGEST_SHOWN;
  const copyWhole = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData.setData('text/plain', text);
  };
  const fitsQr = text.length <= QR_BYTES && !text.startsWith('<');
  const copy = async (): Promise<void> => {
    box.current?.select();
    setCopied({ text, worked: await copyText(text) });
  };
  return (
    <>
      {showsQr && fitsQr && !loading ? (
        <QrCode text={text} label={m.qr} />
      ) : (
        <textarea
          ref={box}
          className="mono link-box"
          rows={4}
          readOnly
          aria-label={m.link}
          value={loading ? '' : isCut ? `${text.slice(0, LONG_LINK)}…` : text}
          onCopy={isCut ? copyWhole : undefined}
          onFocus={({ target }) => target.select()}
        />
      )}
      <div className="row">
        <button className="primary" disabled={loading} onClick={copy}>
          {m.copy}
        </button>
        <button
          disabled={!fitsQr}
          title={fitsQr ? undefined : m.noQr}
          aria-pressed={showsQr && fitsQr}
          onClick={() => setShowsQr(!showsQr)}
        >
          {m.qr}
        </button>
        <small role="status">
          {copied?.text === text ? (copied.worked ? m.copied : m.copyByHand) : m.length(text.length)}
        </small>
      </div>
      <LinkReach page={page} onName={(url) => (nameHostedCopy(url), setNamed({}))} />
      {text.length > LONG_LINK && <p className="note pending">{m.long}</p>}
    </>
  );
}
