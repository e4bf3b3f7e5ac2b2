import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import {
  assertAccessible,
  browserTest,
  callApi,
  choose,
  clickMove,
  coachSays,
  PLAIN_HOST,
  play,
  plyPlayed,
  press,
  screenshot,
  serverTest,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

const GUEST = { guest: true, host: PLAIN_HOST };

/** Restarts the server with a public name that leads to loopback, so that no test needs a network. */
async function share(server) {
  await server.kill();
  server.args = ["--public-url", `http://${PLAIN_HOST}:${server.port}`];
  await server.start();
}

/** Gives a way to cut a page off with no warning, as a tunnel does: its socket stays open, and mute. */
async function unreliable(page) {
  let cut = false;
  await page.routeWebSocket("**/socket", (socket) => {
    if (cut) return;
    socket.connectToServer().onMessage((message) => cut || socket.send(message));
  });
  return (value) => {
    cut = value;
    return page.context().setOffline(value);
  };
}

const presence = (page, state) => page.locator(`.presence.${state}`).waitFor();
const movesOf = (page) => page.locator(".move-list [data-ply]").allTextContents();
const linkOf = async (page) => new URL(await page.getByLabel("The invitation’s link").inputValue());

browserTest(
  "two browsers play a game through a disconnection and a restart",
  async ({ open, server }) => {
    await share(server);
    const host = await open("#/join", { host: PLAIN_HOST });
    await screenshot(host, "devices", { fullPage: true });
    await host.getByRole("link", { name: "Invite someone" }).click();
    await host.getByLabel("Your first name").fill("Léa");
    await screenshot(host, "invite-new");
    await press(host, "Make the invitation");
    const code = await host.locator(".invite-code").textContent();
    await host.reload();
    assert.equal(await host.locator(".invite-code").textContent(), code);
    assert.equal(await host.evaluate(() => isSecureContext), false);
    await press(host, "Copy");
    await host.getByText("Copied!").waitFor();
    await assertAccessible(host);
    await screenshot(host, "invite");
    const { hash } = await linkOf(host);

    const guest = await open("#/", { ...GUEST, size: "phone", lang: "fr" });
    const cutOff = await unreliable(guest);
    await guest.reload();
    await guest.getByRole("textbox").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    assert.equal(await guest.getByRole("button", { name: "Jouer à deux" }).count(), 0);
    await assertAccessible(guest);
    await screenshot(guest, "guest-home");
    await press(guest, "Rejoindre");
    await guest.getByText("Léa t’invite à une partie").waitFor();
    await guest.getByLabel("Ton prénom").fill("Tom");
    await assertAccessible(guest);
    await screenshot(guest, "join");
    const late = await open(hash, GUEST);
    await late.getByLabel("Your first name").fill("Sam");
    await press(guest, "Prendre place");
    await Promise.all([presence(host, "here"), presence(guest, "here")]);
    await press(late, "Sit down");
    await press(late, "Watch the game");
    await host.getByText("1 person is watching").waitFor();

    await play(host, "e2e4");
    await plyPlayed(guest, 1);
    await play(guest, "e7e5");
    await plyPlayed(host, 2);
    await cutOff(true);
    await play(host, "f1c4");
    assert.equal((await movesOf(guest)).length, 2);
    await cutOff(false);
    await standsOn(guest, "c4", "silver-bishop");

    await server.kill();
    await coachSays(host, /connection is lost/);
    await clickMove(guest, "b8c6");
    await server.start();
    await Promise.all([plyPlayed(host, 4), plyPlayed(guest, 4)]);

    await choose(host, "Offer a draw");
    await coachSays(guest, /Léa propose/);
    await screenshot(guest, "guest-offer");
    await press(guest, "Non, merci");
    await coachSays(host, /There is no draw/);
    await play(host, "a2a3");
    await press(host, "Take back");
    await guest.locator(".board-page-actions .primary").click();
    await standsOn(host, "a2", "silver-pawn");

    const address = guest.url();
    await visit(guest, "#/");
    await presence(host, "away");
    await play(host, "d1h5");
    await guest.locator(".home-continue a").click();
    await presence(host, "here");
    const tab = await guest.context().newPage();
    await tab.goto(address);
    await plyPlayed(tab, 5);
    await play(tab, "g8f6");
    await plyPlayed(guest, 6);
    await tab.close();
    await plyPlayed(host, 6);
    await play(host, "h5f7");
    await Promise.all([coachSays(guest, /Échec et mat/), coachSays(late, /Checkmate/)]);
    assert.deepEqual(await movesOf(host), ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]);
    assert.deepEqual(await movesOf(guest), ["e4", "e5", "Fc4", "Cc6", "Dh5", "Cf6", "Dxf7#"]);

    await press(guest, "Revanche");
    await press(host, "I agree");
    await guest.waitForURL((url) => url.href !== address);
    await standsOn(guest, "d1", "silver-queen");
    await play(guest, "d2d4");
    await standsOn(host, "d4", "silver-pawn");
  },
);

browserTest(
  "a game under way is handed over, and bad invitations are explained",
  async ({ open, server }) => {
    await share(server);
    const host = await open("#/", { host: PLAIN_HOST, size: "phone" });
    await host.clock.install();
    await startGame(host, { moves: ["e2e4"], bronze: { name: "Tom" } });
    await press(host, "Menu");
    await host.getByRole("link", { name: "Play on two devices" }).click();
    await host.locator(".invite-seats").waitFor();
    await screenshot(host, "invite-seats");
    await press(host, "Tom");
    const { hash } = await linkOf(host);
    await screenshot(host, "invite-phone", { fullPage: true });
    await host.clock.fastForward("16:00");
    await host.getByText("The code is too old").waitFor();
    await press(host, "New code");
    const code = await host.locator(".invite-code").textContent();
    await press(host, "Go to the game");
    await presence(host, "vacant");
    await host.getByRole("link", { name: "Invite", exact: true }).click();
    await press(host, "Cancel the invitation");
    await coachSays(host, /Your turn, Tom/);

    const guest = await open(hash, { ...GUEST, size: "phone" });
    await guest.getByText("This invitation no longer works").waitFor();
    for (const [typed, answer] of [
      ["BCD", "A code has six letters"],
      ["BCDF0G", "no number and no vowel"],
      [code, "No game has this code"],
    ]) {
      await guest.getByRole("textbox").fill(typed);
      await press(guest, "Join");
      await guest.getByText(answer).waitFor();
    }
    await assertAccessible(guest);
    await screenshot(guest, "join-refused");
  },
);

browserTest("the host turns sharing on and off, and chooses who starts games", async ({ open }) => {
  const host = await open("#/invite");
  const guest = await open("#/join", { guest: true });
  const guestMayInvite = async () => {
    await guest.reload();
    await guest.getByText("I have a code").waitFor();
    assert.equal(await guest.getByRole("switch").count(), 0);
    return guest.getByRole("link", { name: "Invite someone" }).isVisible();
  };
  const saving = (action) => Promise.all([host.waitForResponse("**/api/sharing"), action]);
  await press(host, "Make the invitation");
  await host.getByText("To invite someone").waitFor();
  await screenshot(host, "invite-turn-on");
  await press(host, "Turn sharing on");
  await host.locator(".qr").or(host.getByText("not on a network")).waitFor();
  assert.equal(await guestMayInvite(), false);

  await visit(host, "#/join");
  await host.getByLabel("Guests too").waitFor();
  await saving(host.getByLabel("Guests too").click());
  assert.equal(await guestMayInvite(), true);
  await assertAccessible(host);
  await host.getByRole("switch").click();
  await host.getByText("Only this computer").waitFor();
  const { on, addresses } = await callApi(host, "GET", "/api/sharing");
  assert.deepEqual({ on, addresses }, { on: false, addresses: [] });
});

browserTest(
  "a guest hears the terms, is offered only what she may do, and learns that the host has gone",
  async ({ open, server }) => {
    await share(server);
    const host = await open("#/", { host: PLAIN_HOST });
    const clock = { initialMs: 300_000, incrementMs: 2000 };
    const id = await startGame(host, { silver: { name: "Léa", odds: "queen" }, bronze: { clock } });
    const { code } = await callApi(host, "POST", `/api/games/${id}/invitation`, { side: "bronze" });
    const guest = await open(`#/join/${code}`, GUEST);
    await guest.getByText("The other player will start with one queen fewer.").waitFor();
    await guest.getByText("5 minutes on your clock. Each move adds 2 seconds.").waitFor();
    await guest.getByText("The other player will have no clock.").waitFor();
    await press(guest, "Sit down");
    await play(host, "e2e4");
    await plyPlayed(guest, 1);
    assert(await guest.getByRole("button", { name: "Take back" }).isDisabled());
    await press(guest, "Menu");
    assert.equal(await guest.getByRole("link", { name: /New game|Invite/ }).count(), 0);
    await press(guest, "Close");

    await visit(host, "#/games");
    await press(host, "Delete");
    await host.getByText("If you delete it, you resign").waitFor();
    await host.locator("dialog").getByRole("button", { name: "Delete" }).click();
    await coachSays(guest, /you have won.*Léa has left the table for good/);
    assert.equal(await guest.getByRole("button", { name: /Rematch|Reopen/ }).count(), 0);
    await visit(guest, "#/new");
    await guest.getByText("only the host starts games").waitFor();
  },
);

const onNetwork = Object.values(networkInterfaces())
  .flat()
  .some(({ family, internal }) => family === "IPv4" && !internal);

(onNetwork ? serverTest : test.skip)(
  "a shared game goes on after sharing is turned off and on",
  async ({ open }) => {
    const host = await open("#/join");
    const sharing = host.getByRole("switch");
    await sharing.click();
    await host.getByText("Anneau’s address:").waitFor();
    const id = await startGame(host);
    const { links } = await callApi(host, "POST", `/api/games/${id}/invitation`, {
      side: "bronze",
    });
    const { hostname, hash } = new URL(links[0].link);
    const guest = await open(hash, { guest: true, host: hostname });
    await press(guest, "Sit down");
    await play(host, "e2e4");
    await plyPlayed(guest, 1);
    await play(guest, "e7e5");

    await visit(host, "#/join");
    await sharing.click();
    await coachSays(guest, /connection is lost/);
    await visit(host, `#/game/${id}`);
    await presence(host, "away");
    await play(host, "g1f3");
    assert.equal((await movesOf(guest)).length, 2);

    await visit(host, "#/join");
    await sharing.click();
    await plyPlayed(guest, 3);
    await coachSays(guest, /^Your turn/);
    await play(guest, "b8c6");
    await visit(host, `#/game/${id}`);
    await standsOn(host, "c6", "bronze-knight");
    await presence(host, "here");
  },
);
