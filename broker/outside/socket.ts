// The byte stream to a broker. MQTT.js's own leave Nagle's delay on, and send five WebSocket frames a packet.

import { connect as connectTcp, isIP } from 'node:net';
import { Duplex } from 'node:stream';
import { connect as connectTls } from 'node:tls';
import { WebSocket } from 'ws';
import type { OutsideSettings } from './settings.ts';

const MQTT_PORT = 1883;
const MQTTS_PORT = 8883;

export function openSocket({ url, ca }: OutsideSettings): Duplex {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (url.protocol === 'mqtt:')
    return connectTcp({ host, port: Number(url.port || MQTT_PORT), noDelay: true });
  if (url.protocol !== 'mqtts:')
    return streamOf(new WebSocket(url, 'mqtt', { ca, perMessageDeflate: false }));
  const servername = isIP(host) ? undefined : host;
  return connectTls({ host, port: Number(url.port || MQTTS_PORT), servername, ca }).setNoDelay();
}

/** All that was written while it was corked goes in one frame. */
function streamOf(socket: WebSocket): Duplex {
  const stream = new Duplex({
    read: () => socket.resume(),
    writev(chunks, done) {
      const send = (): void => socket.send(Buffer.concat(chunks.map(({ chunk }) => chunk)), done);
      if (socket.readyState === WebSocket.CONNECTING) socket.once('open', send);
      else send();
    },
    final(done) {
      socket.close();
      done();
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });
  socket.on('message', (data) => stream.push(data) || socket.pause());
  socket.on('error', (error) => stream.destroy(error));
  socket.on('close', () => stream.destroy());
  return stream;
}
