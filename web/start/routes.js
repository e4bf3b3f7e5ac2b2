// Every page. `#/game/abc?x=1` loads the row `game`, and shows its module's `Page` with
// `{params: ["abc"], query}`. The page's `h1` becomes the window's title.

const CLUB = ["games/games.css", "club/club.css"];

/** @type {Record<string, import("../shell/router.js").Route>} */
export const ROUTES = {
  armies: { load: () => import("../armies/page.js"), styles: ["armies/armies.css"] },
  home: {
    load: () => import("../home/page.js"),
    styles: ["home/home.css", "home/today.css", "games/games.css", "devices/code-form.css"],
  },
  more: { load: () => import("../home/more.js"), styles: ["home/more.css"] },
  new: { load: () => import("../setup/page.js"), styles: ["setup/setup.css"] },
  play: { load: () => import("../game/play-page.js") },
  game: { load: () => import("./game-page.js"), styles: ["game/game.css"] },
  games: {
    load: () => import("../games/page.js"),
    styles: ["games/games.css", "files/files.css"],
  },
  open: {
    load: () => import("../files/page.js"),
    styles: ["games/games.css", "files/files.css"],
  },
  openings: {
    load: () => import("../openings/page.js"),
    styles: ["games/games.css", "files/files.css"],
  },
  view: {
    load: () => import("../viewer/page.js"),
    styles: ["game/game.css", "viewer/viewer.css"],
  },
  sheet: {
    load: () => import("../sheet/page.js"),
    styles: ["games/games.css", "sheet/sheet.css"],
  },
  editor: { load: () => import("../editor/page.js"), styles: ["editor/editor.css"] },
  join: { load: () => import("../devices/page.js"), styles: ["devices/devices.css"], server: true },
  invite: {
    load: () => import("../devices/invite-page.js"),
    styles: ["setup/setup.css", "devices/devices.css"],
    server: true,
  },
  opponents: { load: () => import("../opponents/page.js"), styles: ["opponents/opponents.css"] },
  journey: {
    load: () => import("../journey/page.js"),
    styles: ["journey/journey.css", "journey/stars.css"],
  },
  welcome: { load: () => import("../welcome/page.js"), styles: ["story/tale.css"] },
  story: { load: () => import("../story/page.js"), styles: ["story/tale.css"] },
  challenge: {
    load: () => import("../challenge/page.js"),
    styles: ["story/tale.css", "lesson/lesson.css", "journey/stars.css"],
  },
  test: {
    load: () => import("../exam/page.js"),
    styles: ["story/tale.css", "lesson/lesson.css", "exam/exam.css"],
  },
  diploma: { load: () => import("../diploma/page.js"), styles: ["diploma/diploma.css"] },
  lesson: {
    load: () => import("../lesson/page.js"),
    styles: ["lesson/lesson.css", "journey/stars.css"],
  },
  parent: {
    load: () => import("../parent/page.js"),
    styles: ["parent/parent.css", "parent/skills.css"],
  },
  players: { load: () => import("../players/page.js"), styles: ["players/players.css"] },
  rules: { load: () => import("../rulebook/page.js"), styles: ["rulebook/rulebook.css"] },
  puzzles: { load: () => import("../puzzles/page.js"), styles: ["puzzles/puzzles.css"] },
  climb: { load: () => import("../puzzles/climb.js"), styles: ["puzzles/puzzles.css"] },
  worksheet: { load: () => import("../puzzles/worksheet.js"), styles: ["puzzles/worksheet.css"] },
  "import-puzzles": { load: () => import("../puzzles/import.js") },
  review: {
    load: () => import("../review/page.js"),
    styles: ["game/game.css", "viewer/viewer.css", "review/review.css"],
  },
  club: { load: () => import("../club/page.js"), styles: CLUB },
  class: { load: () => import("../club/class-page.js"), styles: CLUB },
  pupil: { load: () => import("../club/pupil-page.js"), styles: CLUB },
  tournament: { load: () => import("../club/tournament-page.js"), styles: CLUB },
  homework: { load: () => import("../club/answer.js"), styles: CLUB },
  cards: { load: () => import("../club/cards.js"), styles: CLUB, server: true },
  card: { load: () => import("../club/sign-in.js"), styles: CLUB, server: true },
  projector: { load: () => import("../club/projector.js"), styles: CLUB, server: true },
  question: { load: () => import("../club/answer.js"), styles: CLUB, server: true },
  together: { load: () => import("../club/together.js"), styles: CLUB, server: true },
  settings: { load: () => import("../settings/page.js") },
};
