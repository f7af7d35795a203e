// What the exported level.js declares.
declare const DIORAMA_LEVEL: Level & { hero?: HeroSettings; camera: CameraSettings };
