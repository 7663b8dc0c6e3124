/** The columns of a world's table. */
export enum Column {
  /** Its velocity by its own clock, and how fast that clock goes. */
  Vx,
  Vy,
  Rate,
  /** Where its neighbours push it, as a share of its speed, and from how near. */
  PushX,
  PushY,
  Separation,
  /** The claims that count, as `Motors` notes them. */
  Steering,
  SteerX,
  SteerY,
  Speed,
  Aiming,
  AimX,
  AimY,
  /** Seconds until it may fire, and until it next looks round. */
  Cooldown,
  NextLook,
  Count,
}
