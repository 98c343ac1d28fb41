export default function ReadingDialog({ onStop }: { onStop(): void }): ReactNode {
  const { reading } = useMessages(importMessages);
  const { stop } = useMessages(shellMessages);
  return (
    <Dialog title={reading} onClose={onStop}>
      <progress aria-label={reading} />
      <div className="row right">
        <button onClick={onStop}>{stop}</button>
      </div>
    </Dialog>
  );
}
