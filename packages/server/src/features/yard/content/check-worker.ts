import { parentPort, workerData } from "node:worker_threads";
import { checkFolder, readFolder } from "./folder.ts";

const { dir, stockDir } = workerData as { dir: string; stockDir: string };
parentPort?.postMessage(await checkFolder(await readFolder(dir), stockDir));
