import { type ReactElement, useMemo } from 'react';
import { encode } from 'uqr';
import type { ServerInfo } from '../../server/base/protocol.ts';
import { usePolledApi } from '../connection/use-api.ts';
import { useTable } from '../connection/use-table.ts';
import { LinkField } from '../ui/link-field.tsx';
import { originToShare, reachOf } from './addresses.ts';
import './seats.css';

/** Who can open the link, and what to do if that is too few. */
function Reach({ origin, server }: { origin: string; server?: ServerInfo }): ReactElement | undefined {
  const { share, publicUrl } = server ?? {};
  if (share && origin === publicUrl) {
    return (
      <>
        {share === 'silent' && (
          <p className="problem">This link does not answer the server's own check. Try it on a phone with Wi-Fi off.</p>
        )}
        <p className="soft">
          Play through this link passes through Cloudflare, which can read it. The address changes each time that
          Makimono starts. Seats are kept: at the new address, paste a saved seat link, or ask for the seat back.
        </p>
      </>
    );
  }
  const reach = reachOf(origin);
  if (reach === 'beyond') return undefined;
  return (
    <p className={reach === 'machine' || share ? 'problem' : 'soft'}>
      This address works on {reach === 'machine' ? 'this computer' : 'your own network'} only.{' '}
      {share === 'opening' && 'The link for friends far away will be here in a few seconds.'}
      {share === 'closed' &&
        "The tunnel for friends far away is down, and is being tried again. Makimono's terminal says why."}
      {!share && (
        <>
          For friends far away, start Makimono with <code>--share</code>
          {reach === 'machine' && (
            <>
              ; for phones on your network, with <code>--lan</code>
            </>
          )}
          .
        </>
      )}
    </p>
  );
}

function QrCode({ text }: { text: string }): ReactElement {
  const { data, size } = useMemo(() => encode(text, { border: 3 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={path} />
    </svg>
  );
}

/** A link to this table with `secret` after its #, to scan or copy. */
export function ShareLink({
  label,
  secret,
}: {
  label: string;
  secret: Record<string, string>;
}): ReactElement | undefined {
  const { id } = useTable();
  const { answer: server, failure } = usePolledApi<ServerInfo>('server');
  if (!server && !failure) return undefined;
  const origin = originToShare(location.origin, server);
  const link = new URL(`/t/${id}#${new URLSearchParams(secret)}`, origin).href;

  return (
    <>
      <QrCode text={link} />
      <LinkField label={label} link={link} />
      <div className="stack" role="status">
        <Reach origin={origin} server={server} />
      </div>
    </>
  );
}
