import { ASIDES, type Readout } from "./readout.ts";

/** The live region reads these out, so they are hidden from screen readers here. */
export function Calls({ readout }: { readout: Readout }) {
  const call = readout.call.value;
  const talk = readout.talk.value;
  return (
    <div class="calls may-name" aria-hidden="true">
      {talk && (
        <p class="talk" key={talk.untilMs}>
          {talk.words}
        </p>
      )}
      {call && (
        <div class={`call ${call.seat ?? ""} ${ASIDES.includes(call.key) ? "aside" : ""}`} key={call.key}>
          <p class="call-heading">{call.heading}</p>
          {call.remark && <p class="call-remark">{call.remark}</p>}
        </div>
      )}
    </div>
  );
}
