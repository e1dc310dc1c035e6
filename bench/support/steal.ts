import { readFileSync } from "node:fs";

function cpuTimes() {
  const [user = 0, nice = 0, system = 0, , , irq = 0, softIrq = 0, steal = 0] = readFileSync(
    "/proc/stat",
    "utf8",
  )
    .split(/\s+/, 9)
    .slice(1)
    .map(Number);
  return { ran: user + nice + system + irq + softIrq, steal };
}

/** Gives a function that reads the share of the processor time wanted since now that a hypervisor withheld. NaN off Linux. */
export function watchSteal(): () => number {
  if (process.platform !== "linux") return () => Number.NaN;
  const from = cpuTimes();
  return () => {
    const { ran, steal } = cpuTimes();
    return (steal - from.steal) / (ran - from.ran + steal - from.steal);
  };
}
