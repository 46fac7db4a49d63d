import { messages } from "../../base/text.js";
import { MATCH_TEXT } from "../../game/match.js";

export const ONLINE_TEXT = messages({
  ...MATCH_TEXT,
  pitch: [
    "Make a room, and send its link to a friend. Nobody needs an account.",
    "创建房间，把链接发给朋友即可对战，无需注册。",
  ],
  nickname: ["Nickname", "昵称"],
  create: ["Create room", "创建房间"],
  paste: ["Or paste an invite", "或粘贴收到的邀请"],
  join: ["Join", "加入"],
  notAnInvite: [
    "There is no invite in that. Paste the whole link.",
    "这段文字里没有邀请，请粘贴完整的链接。",
  ],
  cutShort: ["That invite was cut short. Ask for the whole link.", "这个邀请不完整，请向对方要完整的链接。"],
  offline: [
    "There is no connection. Playing friends needs the internet.",
    "网络连接不上。和朋友联机需要联网。",
  ],
  newHere: ["New here? Learn in 30 seconds", "第一次玩？30 秒学会"],
  noRelay: [
    "This site has no relay, the server that carries online games. Its owner can run one with npx stackwell, and name it in the relay attribute or STACKWELL_RELAY.",
    "本站没有用于联机的中继服务器。站长可以用 npx stackwell 运行一个，再在 relay 属性或 STACKWELL_RELAY 中填写它的地址。",
  ],
  badRelay: [
    'relay must be a web address, such as https://relay.example.org, not "{0}".',
    "relay 必须是网址（例如 https://relay.example.org），而不是“{0}”。",
  ],
  unreachable: [
    "No relay answers at {0}. Check that it is running, and that this page may connect to it.",
    "{0} 上的中继服务器没有响应。请确认它正在运行，且本页面允许连接它。",
  ],
  insecure: [
    "A secure page cannot reach {0}. The relay needs an https address.",
    "HTTPS 页面无法连接 {0}，中继服务器需要使用 https 地址。",
  ],
  noSocket: [
    "The relay answers, but its WebSocket does not. It may be full, or a proxy or this page's policy may block it.",
    "中继服务器在线，但 WebSocket 连不上。可能是连接数已满，或被代理、页面的安全策略拦截。",
  ],
  busy: [
    "The relay has all the rooms that it can hold. Try again soon.",
    "中继服务器的房间已满，请稍后再试。",
  ],

  otherRelay: ["Use another relay?", "使用其他中继服务器？"],
  linkNames: [
    "This link plays through a server that is not this site’s own:",
    "这个链接要使用本站以外的服务器：",
  ],
  relayLearns: [
    "Whoever runs it will see your IP address, nickname and moves.",
    "它的运营者会看到你的 IP 地址、昵称和操作。",
  ],
  connect: ["Connect", "连接"],
  stayAway: ["Don’t connect", "不连接"],

  connecting: ["Joining the room", "正在加入房间"],
  stillTrying: ["No relay answers at {0}. Still trying.", "{0} 上的中继服务器没有响应，仍在尝试。"],
  closed: ["This room has closed.", "这个房间已关闭。"],
  full: ["This room has been in use for too long, and holds no more.", "这个房间使用太久，已无法继续。"],
  crowded: ["This room has all the watchers that it can hold.", "这个房间的观众已满。"],
  replaced: [
    "Your seat is in use in another tab, or was taken while you were away.",
    "你的座位正在另一个标签页中使用，或在你离开时被别人坐了。",
  ],
  refused: [
    "The relay refused this page ({0}). Reload to update it.",
    "中继服务器拒绝了本页面（{0}），请刷新以更新。",
  ],
  newRoom: ["Make a new one", "新建一个"],
  playHere: ["Join here", "在这里加入"],

  invite: ["Invite link", "邀请链接"],
  localOnly: [
    "This link works only on this computer. For other devices, start the server with HOST=0.0.0.0 and open the address that it prints.",
    "这个链接只能在本机打开。要让其他设备加入，请用 HOST=0.0.0.0 启动服务器，并打开它显示的地址。",
  ],
  firstTo: ["Rounds to win", "获胜局数"],
  emptySeat: ["Empty seat", "空位"],
  gone: ["away", "暂离"],
  readied: ["✓ ready", "✓ 已准备"],
  ready: ["Ready", "准备"],
  notYet: ["Wait, not yet", "取消准备"],
  rematch: ["Rematch", "再来一场"],
  takeSeat: ["Ask for a seat", "尝试入座"],
  takeBack: ["Take your seat back", "回到你的座位"],
  waitingForFriend: ["Send the link to a friend.", "把链接发给朋友吧。"],
  seatEmpty: ["The other seat is empty.", "对面的座位空了。"],
  waitingFor: ["Waiting for {0}…", "正在等待 {0}…"],
  isReady: ["{0} wants to play.", "{0} 已准备。"],
  isAway: ["{0} is away.", "{0} 暂时离开了。"],
  watching: ["You are watching.", "你正在观战。"],
  leave: ["Leave", "离开"],
  toRoom: ["Back to the room", "返回房间"],

  begun: ["Your match has begun.", "你的对战已经开始。"],
  reconnecting: ["Reconnecting…", "正在重新连接…"],
  awayFor: ["Away {0} s", "掉线 {0} 秒"],
  clickHere: ["Click here to play on", "点击这里继续操作"],
  toppedOut: ["Topped out", "已触顶"],
  leaveTitle: ["Leave the match?", "要离开对战吗？"],
  leaveAbout: ["It does not pause: your pieces are still falling.", "对战不会暂停，方块仍在下落。"],
  playOn: ["Play on", "继续对战"],
  forfeit: ["Leave and forfeit", "认输并离开"],

  calledOff: ["No result", "比赛无效"],
  away: ["{0} was away for 20 seconds.", "{0} 掉线超过 20 秒。"],
  bothAway: ["Both players were away for 20 seconds.", "双方都掉线超过 20 秒。"],
  left: ["{0} left the match.", "{0} 离开了对战。"],
  builds: [
    "There are different versions of the game in this room. Everyone should open the invite, and reload it twice.",
    "房间里有不同版本的游戏。请所有人打开邀请链接，并刷新两次。",
  ],
  impossible: ["{0} sent moves that no game could have made.", "{0} 发来了不可能的操作。"],
  dodged: ["{0} never took the garbage that was sent.", "{0} 一直没有接收垃圾行。"],
});
