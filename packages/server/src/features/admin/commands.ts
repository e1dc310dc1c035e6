import { isIP } from "node:net";
import { matchMaker } from "@colyseus/core";
import { clean, foldName } from "@hedgerow/shared/text";
import { YARD_ROOM } from "@hedgerow/shared/yard";
import { version } from "../../../../../package.json";
import { causeOf, Failure } from "../../base/failure.ts";
import type { Attendee, Moderated, Order } from "../../base/moderation.ts";
import type { Services } from "../../base/services.ts";
import { rateLimitKey } from "../../http/addresses.ts";
import type { Archive } from "../../storage/archive.ts";

export const ORDERS_CHANNEL = "host:orders";
const RECENT_RESULTS = 10;
/** In characters. It has to fit under a bout on a phone. */
const NOTICE_LIMIT = 120;

type Description = ReturnType<Moderated["describe"]>;
type Found = Attendee & { room: string };

async function rooms() {
  const listed = (await matchMaker.query({})).filter(({ name }) => name === "duel" || name === YARD_ROOM);
  const described = listed.map(({ roomId, name }) =>
    matchMaker.remoteRoomCall<Moderated>(roomId, "describe").then(
      (room: Description) => ({ code: roomId, kind: name, ...room }),
      // It has just closed, or its process has died.
      () => ({ code: roomId, kind: name, stage: "silent", attendees: [] as Attendee[] }),
    ),
  );
  return Promise.all(described);
}

const everyone = async (): Promise<Found[]> =>
  (await rooms()).flatMap(({ code, attendees }) => attendees.map((one) => ({ ...one, room: code })));

/** By id, or by a whole name that only one person has. */
async function find(who: string): Promise<Found> {
  const people = await everyone();
  const named = people.filter(({ name }) => name !== "" && foldName(name) === foldName(who));
  const found = people.find(({ id }) => id === who) ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  if (named.length === 0)
    throw new Failure(`nobody here is called ${who}; \`hedgerow status\` lists who is.`);
  throw new Failure(
    `${named.length} people are called ${who}; give one of their ids: ${named.map(({ id }) => id).join(", ")}.`,
  );
}

/** An address as typed or as `status` shows it. */
function addressIn(text: string): string | undefined {
  const address = text.replace(/\/64$/, "");
  return isIP(address) ? rateLimitKey(address) : undefined;
}

export type AdminCommands = ReturnType<typeof adminCommands>;

/** What the host can do to the whole site, through any one process. A `Failure` is passed on to the host as it is. */
export function adminCommands({ log, moderation }: Services, archive: Archive) {
  const tellEveryProcess = async (order: Order) => {
    // This one's own copy of the message may come after the command has answered.
    moderation.apply(order);
    await matchMaker.presence.publish(ORDERS_CHANNEL, { order, from: matchMaker.processId });
  };
  const remove = ({ room, id }: Found) => matchMaker.remoteRoomCall<Moderated>(room, "removeAttendee", [id]);
  const after = (minutes: number) => Date.now() + minutes * 60_000;
  const unsaved = (error: unknown): never => {
    throw new Failure(
      `that is done, but a restart will undo it, since the database failed: ${causeOf(error)}.`,
    );
  };

  return {
    async status() {
      const waiting = (await matchMaker.query({ name: "quick" })).reduce(
        (sum, room) => sum + room.clients,
        0,
      );
      const { notice, blocks } = moderation;
      // While the database is down, `problem` says why there are none.
      const results = await archive.recent(RECENT_RESULTS).catch(() => []);
      return { version, ...archive.status, rooms: await rooms(), waiting, results, notice, blocks };
    },

    async remove(who: string) {
      const found = await find(who);
      await remove(found);
      log.info({ address: found.address }, "the host removed somebody");
      return found;
    },

    async block(who: string, minutes: number) {
      const address = addressIn(who) ?? (await find(who)).address;
      const until = after(minutes);
      await tellEveryProcess({ kind: "block", address, until });
      const removed = (await everyone()).filter((one) => one.address === address);
      await Promise.allSettled(removed.map(remove));
      log.info({ address, minutes, removed: removed.length }, "the host blocked an address");
      await archive.expiring.put("block", [{ key: address, value: "", expiresAt: until }]).catch(unsaved);
      return { address, until, removed };
    },

    async unblock(typed: string) {
      const address = addressIn(typed);
      if (!address || !moderation.refusal(address))
        throw new Failure(`${typed} is not blocked; \`hedgerow status\` lists what is.`);
      await tellEveryProcess({ kind: "block", address, until: 0 });
      log.info({ address }, "the host lifted a block");
      await archive.expiring.remove("block", address).catch(unsaved);
      return { address };
    },

    async notice(typed: string, minutes: number) {
      const words = clean(typed);
      if ([...words].length > NOTICE_LIMIT)
        throw new Failure(`a notice may have at most ${NOTICE_LIMIT} characters.`);
      const until = after(minutes);
      await tellEveryProcess({ kind: "notice", words, until });
      log.info({ words, minutes }, "the host posted a notice");
      await archive.expiring.put("notice", [{ key: "all", value: words, expiresAt: until }]).catch(unsaved);
      return { words, until };
    },
  };
}
