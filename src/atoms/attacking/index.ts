export { AimAndShoot } from './aim-and-shoot.js';
export { Pose } from './pose.js';
export { PullTrigger } from './pull-trigger.js';
export { Snipe, type SnipeOptions } from './snipe.js';
export { Reload } from './reload.js';
export { Strike } from './strike.js';
export { Surround } from './surround.js';
export { TakeAim } from './take-aim.js';
export { Volley, type VolleyOptions } from './volley.js';
