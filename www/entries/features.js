// The only file that names a feature. To remove one, delete its folder and its line.
export { default as play } from "../features/play/feature.js";
export { default as train } from "../features/train/feature.js";
export { default as analyse } from "../features/analyse/feature.js";
export { default as online } from "../features/online/feature.js";
export { default as publish } from "../features/publish/feature.js";
export { default as records } from "../features/records/feature.js";
export { default as settings } from "../features/settings/feature.js";
