import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const source = join(dirname(createRequire(import.meta.url).resolve("phaser/package.json")), "src");
const file = (path: string): string => JSON.stringify(join(source, `${path}.js`));

/** Modules that register themselves with Phaser when they are loaded. A scene cannot start without them. */
const PLUGINS = [
  "events/EventEmitter",
  "cameras/2d/CameraManager",
  "gameobjects/DisplayList",
  "gameobjects/UpdateList",
  "gameobjects/GameObjectCreator",
  "gameobjects/image/ImageFactory",
  "scene/ScenePlugin",
];

/** All that the client takes from "phaser" at run time. To use more of it, add that here. */
const ENTRY = `
${PLUGINS.map((path) => `import ${file(path)};`).join("\n")}
import constants from ${file("const")};
import Extern from ${file("gameobjects/extern/Extern")};
import FilterMode from ${file("textures/const")};
export { default as Game } from ${file("core/Game")};
export { default as Scene } from ${file("scene/Scene")};
export const CANVAS = constants.CANVAS;
export const GameObjects = { Extern };
export const Textures = { FilterMode };
`;

/** The switches that Phaser's source leaves for a custom build. */
const FEATURES = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

const ID = "\0phaser-canvas";

/** Builds Phaser from its source without WebGL, physics, sound or loaders. Its own bundle cannot be tree-shaken. */
export const phaserCanvas = (): Plugin => ({
  name: "phaser-canvas",
  apply: "build",
  enforce: "pre",
  config: () => ({
    define: Object.fromEntries(Object.entries(FEATURES).map(([name, on]) => [`typeof ${name}`, String(on)])),
  }),
  resolveId: (id) => (id === "phaser" ? ID : null),
  load: (id) => (id === ID ? ENTRY : null),
});
