export enum Column {
  Cooldown,
  NextLook,
  Count,
}
