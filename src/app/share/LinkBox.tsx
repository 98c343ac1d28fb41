import { useMemo, useRef, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { toProblem, type Problem } from '../../core/problem.ts';
import { LONG_LINK } from '../../formats/link-address.ts';
import { shareMessages } from '../../messages/page/share.ts';
import { useMessages } from '../ui/language.ts';
import { ProblemNote } from '../ui/Sentence.tsx';
import { copyText } from './copy.ts';

/** The most that a QR code holds. */
const QR_BYTES = 2953;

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

function attempt(make: () => string): { text?: string; problem?: Problem } {
  try {
    return { text: make() };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

/** A link as text that can be selected, since the clipboard needs a secure context. */
export function LinkBox({ make }: { make(): string }): ReactNode {
  const m = useMessages(shareMessages);
  const { text, problem } = useMemo(() => attempt(make), [make]);
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; worked: boolean }>();
  const [showsQr, setShowsQr] = useState(false);
  if (text === undefined) return <ProblemNote problem={problem} />;
  const fitsQr = text.length <= QR_BYTES && !text.startsWith('<');
  const copy = async (): Promise<void> => {
    box.current?.select();
    setCopied({ text, worked: await copyText(text) });
  };
  return (
    <>
      {showsQr && fitsQr ? (
        <QrCode text={text} label={m.qr} />
      ) : (
        <textarea
          ref={box}
          className="mono link-box"
          rows={4}
          readOnly
          aria-label={m.link}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
      <div className="row">
        <button className="primary" onClick={copy}>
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
      {text.length > LONG_LINK && <p className="note pending">{m.long}</p>}
    </>
  );
}
