// Starts gridpress and Chromium, and fails any test whose page logs an error or calls another site.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

const touch = { hasTouch: true, isMobile: true };
export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 375, height: 667 }, ...touch },
  sideways: { viewport: { width: 667, height: 375 }, ...touch },
};

const binary =
  process.env.GRIDPRESS ?? fileURLToPath(new URL("../../target/release/gridpress", import.meta.url));
const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
assert.ok(executablePath, "chromium is on PATH");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

const cleanups = new WeakMap();

/** Cleans up in reverse order, so that a page closes before the server or files that it may still be asking for. */
export function defer(t, cleanup) {
  if (!cleanups.has(t)) {
    cleanups.set(t, []);
    t.after(async () => {
      const failures = [];
      for (const each of cleanups.get(t).reverse()) {
        await Promise.resolve()
          .then(each)
          .catch((failure) => failures.push(failure));
      }
      if (failures.length > 0) throw failures[0];
    });
  }
  cleanups.get(t).push(cleanup);
}

export function gridpress(...args) {
  return execFileSync(binary, args, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] }).trim();
}

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "gridpress-"));
  defer(t, () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts `gridpress play` for the length of a test, and returns its address. */
export async function serve(t, ...args) {
  const server = spawn(binary, ["play", "--port", "0", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  defer(t, () => server.kill());
  const failed = once(server, "exit").then(() => []);
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), failed]);
  assert.ok(address, `play ${args.join(" ")} starts`);
  return address;
}

export async function visit(t, address, screen = "desktop") {
  const context = await browser.newContext({ ...SCREENS[screen], reducedMotion: "reduce" });
  const home = address.startsWith("file:") ? "file:" : `${new URL(address).origin}/`;
  const faults = [];
  await context.route(
    (url) => !url.href.replace(/^blob:/, "").startsWith(home),
    (route) => {
      faults.push(`a request for ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
  );
  page.on("pageerror", (error) => faults.push(error.stack));
  defer(t, async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return player(page, Boolean(SCREENS[screen].hasTouch));
}

export async function play(t, screen, ...args) {
  return visit(t, await serve(t, ...args), screen);
}

/** What a person does and sees, by finger or by mouse. */
function player(page, byTouch) {
  const hit = (target) => (byTouch ? target.tap() : target.click());
  const cell = (index) => page.locator(`[data-cell="${index}"]`);
  const named = (role, name) => page.getByRole(role, { name, exact: true });
  const self = {
    page,
    cell,
    select: (index) => hit(cell(index)),
    press: (name) => hit(named("button", name).last()),
    tab: (name) => hit(named("tab", name)),
    flip: (name) => hit(named("switch", name)),
    choose: (name, value) => named("combobox", name).last().selectOption(value),
    count: (selector) => page.locator(selector).count(),
    sees: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    told: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
    marks: async (index) => (await cell(index).locator(".mark").allTextContents()).join(""),
    grid: () =>
      page.$$eval(".cell", (cells) =>
        cells.map((it) => it.querySelector(".digit")?.textContent ?? ".").join(""),
      ),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async write(index, digit) {
      await self.select(index);
      await self.press(String(digit));
    },
    /** Saves a screenshot if GRIDPRESS_SHOTS names a folder. */
    async shot(name) {
      const folder = process.env.GRIDPRESS_SHOTS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      await page.mouse.move(0, 0);
      await page.screenshot({ path: join(folder, `${name}.png`) });
    },
  };
  return self;
}
