import type { Recording } from "@hedgerow/shared/duel";
import { reviewBout } from "@hedgerow/shared/review";

addEventListener("message", ({ data }: MessageEvent<Recording>) => postMessage(reviewBout(data)));
