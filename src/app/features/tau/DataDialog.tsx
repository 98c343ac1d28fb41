import DataRequest from './DataRequest.tsx';

interface DataDialogProps {
  domain: string;
  onReady(): void;
  onClose(): void;
}

export default function DataDialog({ domain, onReady, onClose }: DataDialogProps): ReactNode {
  return (
    <Dialog title={useMessages(importMessages).dataTitle(domain)} onClose={onClose}>
      <DataRequest domain={domain} onReady={onReady} />
    </Dialog>
  );
}
