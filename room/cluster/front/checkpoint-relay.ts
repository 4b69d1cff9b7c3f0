// What the front keeps of a match that runs on a worker: it passes each write to the store once, and holds on
// to the latest, which is what the next owner will start from.

import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { SignedLine } from '#room/store/chat-log.ts';
import type { Recovered, SavedText } from '../../match/persistence/checkpoint.ts';
import type { MatchServices } from '../../match/services.ts';
import { checkpointMap } from '../../store/checkpoints.ts';
import type { Placement } from '../../store/placements.ts';
import type { ChatChange, SentEntry } from '../messages.ts';

export class CheckpointRelay {
  chat: readonly SignedLine[];

  readonly #services: MatchServices;
  readonly #address: MatchAddress;
  #placement: Placement;
  #checkpoint: { readonly state: string; readonly map: string } | undefined;

  constructor(
    services: MatchServices,
    address: MatchAddress,
    placement: Placement,
    recovered: Recovered | undefined,
  ) {
    this.#services = services;
    this.#address = address;
    this.#placement = placement;
    this.#checkpoint = recovered && {
      state: JSON.stringify(recovered.kept),
      map: checkpointMap(recovered.map).json,
    };
    this.chat = recovered?.chat ?? [];
  }

  /** Undefined while nobody is seated. */
  get saved(): SavedText | undefined {
    return this.#checkpoint && { ...this.#checkpoint, chat: this.chat };
  }

  /** The serial is stored with the entry, so that a front which has restarted knows one that comes again. */
  keep({ serial, checkpoint, opening, chunk, ending }: SentEntry): void {
    if (serial <= this.#placement.serial) return;
    this.#placement = { ...this.#placement, serial };
    if (checkpoint === null) this.#checkpoint = undefined;
    if (checkpoint)
      this.#checkpoint = {
        state: checkpoint.state,
        map: checkpoint.map?.json ?? this.#checkpoint?.map ?? '',
      };
    this.#services.writeQueue.put({
      address: this.#address,
      placement: this.#placement,
      checkpoint,
      opening,
      chunk: chunk && { ...chunk, frames: Buffer.from(chunk.frames, 'base64') },
      ending,
    });
  }

  /** Rejects if the disk refuses. */
  async change(change: ChatChange): Promise<void> {
    const { chatLog } = this.#services;
    const topic = topics.chat(this.#address);
    if (change.type === 'clear') {
      await chatLog.clear(topic).finally(() => (this.chat = []));
      return;
    }
    const { at } = change.line;
    await (change.type === 'add' ? chatLog.add(topic, change.line) : chatLog.delete(topic, change.line));
    const others = this.chat.filter((line) => line.at !== at);
    this.chat = change.type === 'add' ? [...others, change.line].slice(-CHAT_HISTORY) : others;
  }
}
