/** Without Discord there is one server with one channel, run by whoever is at the keyboard. */
export const LOCAL_PLAYER = {
  playerId: "you",
  guildId: "terminal",
  channelId: "terminal",
  canManageMessages: true,
  canManageServer: true,
};
