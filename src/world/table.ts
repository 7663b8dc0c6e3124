export enum Column {
  Cooldown,
  Count,
}
