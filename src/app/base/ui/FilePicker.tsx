import { useRef, type ReactNode } from 'react';

export function FilePicker({
  label,
  primary,
  folder,
  onPick,
}: {
  label: string;
  primary?: boolean;
  /** It picks a folder, and gives the files in it. */
  folder?: boolean;
  onPick(files: File[]): unknown;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const pick = (): void => {
    const files = [...input.current!.files!];
    input.current!.value = '';
    if (files.length > 0) onPick(files);
  };
  return (
    <>
      <button className={primary ? 'primary' : undefined} onClick={() => input.current!.click()}>
        {label}
      </button>
      <input ref={input} type="file" multiple hidden {...(folder && { webkitdirectory: '' })} onChange={pick} />
    </>
  );
}
