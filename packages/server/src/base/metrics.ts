import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export type LimitReason =
  | "rooms"
  | "rooms_per_address"
  | "room_rate"
  | "sockets_per_address"
  | "traffic_per_address"
  | "requests"
  | "wrong_codes"
  | "connections"
  | "archive"
  | "message_size"
  | "message_rate"
  | "malformed"
  | "backlog"
  | "blocked"
  | "draining";

/** What `/metrics` shows. Gauges are read when it is asked for, so the game pays nothing between scrapes. */
export class Metrics {
  readonly registry = new Registry();
  readonly #refusals = new Counter({
    name: "hedgerow_refusals_total",
    help: "Requests and sockets turned away, by reason.",
    labelNames: ["reason"],
    registers: [this.registry],
  });

  constructor() {
    // The default samples the event loop a hundred times a second.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `hedgerow_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  /** For a running total that its owner keeps as a plain number. */
  counter(name: string, help: string, read: () => number): void {
    new Counter({
      name: `hedgerow_${name}_total`,
      help,
      registers: [this.registry],
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  }

  /** Gives the function that records a value. */
  histogram(name: string, help: string, buckets: number[]): (value: number) => void {
    const histogram = new Histogram({ name: `hedgerow_${name}`, help, buckets, registers: [this.registry] });
    return (value) => histogram.observe(value);
  }

  refused(reason: LimitReason): void {
    this.#refusals.inc({ reason });
  }
}
