import { useEffect } from 'react';

/** For a dialog whose subject has gone. If it only drew nothing, it would spring open again when that came back. */
export function useCloseWhen(isGone: boolean, onClose: () => void): void {
  useEffect(() => {
    if (isGone) onClose();
  }, [isGone, onClose]);
}
