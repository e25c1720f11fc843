// A real task on each page of the studio.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { FIELD, inStudio } from "./harness.js";

const PAGES = ["generate", "domain", "check", "variety", "stage", "play"];
const press = (page, name, role = "button") =>
  page.getByRole(role, { name, exact: true }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();

inStudio(
  "an impossible cell is mended by form, generated and printed",
  "field",
  FIELD,
  async ({ page, file, settled }) => {
    await page.addInitScript(
      () => (window.print = () => (window.top.printed = document.body.innerHTML)),
    );
    await page.goto("/check");
    await see(page, "can train nothing in office");
    await press(page, "clear up, office, beginner: impossible");
    await see(page, "The smallest fix");
    await settled("check-cell");
    await press(page, "Add an object that offers wiping", "link");
    await page.getByLabel("Name").fill("rag");
    await page.getByLabel("What people call it").fill("<img src=x onerror=alert(1)> rag");
    fs.utimesSync(file, 1, 1);
    await page.waitForResponse("**/api/state");
    await settled("domain-form");
    await press(page, "Add");
    await page
      .getByRole("button", { name: "clear up, office, beginner: can be trained" })
      .waitFor();
    assert.equal(fs.readFileSync(file, "utf8").replace(/ {2}rag: .*\n/, ""), FIELD);
    await press(page, "Generate this", "link");
    await see(page, "<img src=x onerror=alert(1)> rag");
    await press(page, "Print the pack");
    assert.match(
      await (await page.waitForFunction(() => window.printed)).jsonValue(),
      /Dry the floor with the &lt;img/,
    );
    assert.equal(await page.locator("main img").count(), 0);
    await page.goto("/check");
    await page.getByLabel("Query").fill("offers(O, wiping)");
    await page.keyboard.press("Enter");
    await page.getByRole("cell", { name: "rag", exact: true }).waitFor();
  },
);

inStudio(
  "impossible cells are told of even if their note is turned off",
  "field",
  `${FIELD}\nchecks: {impossible-cell: off, unused-service: off}\n`,
  async ({ page }) => {
    await page.goto("/check");
    await see(page, "No findings, but 2 cells are impossible.");
  },
);

inStudio(
  "a drill is picked and read, an object banned, and the address gives it again",
  "first-aid",
  null,
  async ({ page, settled }) => {
    await page.goto("/generate?task=treat_burn&level=advanced&setting=home&seed=3");
    await settled("generate");
    await press(page, "Floor plan");
    await page.locator("svg.plan").waitFor();
    await press(page, "Why these");
    assert.match(await page.locator("pre").textContent(), /treat_burn/);
    await press(page, "Order");
    await page.locator(".diagram path").first().waitFor({ state: "attached" });
    await settled("generate-order");
    const ban = await page.getByRole("button", { name: /^Ban .*phone/ }).getAttribute("aria-label");
    await press(page, ban);
    await see(page, "Banned:");
    await settled();
    assert.equal(await page.getByRole("button", { name: ban, exact: true }).count(), 0);
    await page.getByRole("button", { name: "Another" }).focus();
    await page.keyboard.press("Enter");
    await page.waitForURL((url) => !["3", null].includes(url.searchParams.get("seed")));
    await settled();
    assert.equal(await page.evaluate(() => document.activeElement.id), "another");
    const read = await page.locator(".diagram").innerText();
    await page.reload();
    await press(page, "Order");
    assert.equal(await page.locator(".diagram").innerText(), read);
    await page.goto("/generate?task=treat_burn&without=thing");
    await see(page, "No scenario exists");
  },
);

inStudio(
  "a file is edited with findings at their lines, and follows another editor",
  "field",
  FIELD,
  async ({ page, file, settled }) => {
    await page.goto("/domain");
    await press(page, "domain.yaml", "link");
    const area = page.locator("textarea");
    await area.fill(FIELD.replace("offers: wiping", "offers: wipng"));
    await page.locator(".notes .error").waitFor();
    assert.equal(await page.locator(".notes .error").getAttribute("style"), "top: 6em");
    await settled("domain-editor");
    await area.fill(`${FIELD}# mine\n`);
    await page.keyboard.press("Control+s");
    await see(page, "Saved.");
    assert.equal(fs.readFileSync(file, "utf8"), `${FIELD}# mine\n`);
    fs.writeFileSync(file, `${FIELD}# from elsewhere\n`);
    await page.waitForFunction(() =>
      document.querySelector("textarea")?.value.includes("elsewhere"),
    );
    await area.fill(`${FIELD}# mine again\n`);
    fs.writeFileSync(file, `${FIELD}# theirs\n`);
    await press(page, "Save");
    await see(page, "has been changed elsewhere");
    assert.match(fs.readFileSync(file, "utf8") + (await area.inputValue()), /theirs[^]*mine again/);
    await press(page, "Revert");
  },
);

inStudio(
  "a built-in domain is browsed, copied, and given an offer",
  "first-aid",
  null,
  async ({ page, folder, settled }) => {
    await page.goto("/domain?section=tasks&name=treat_burn");
    await settled("domain");
    await page.locator("#pick-section").selectOption("objects");
    await page.getByLabel("Search").fill("standpi");
    await press(page, "standpipe", "link");
    await page.locator(".diagram").getByRole("link", { name: "campsite" }).waitFor();
    await press(page, "Make a copy");
    await see(page, "Copied to the folder");
    await press(page, "standpipe", "link");
    await press(page, "Add an offer", "link");
    await page.getByLabel("It offers").selectOption("phone");
    await press(page, "Add");
    await page.locator(".diagram").getByRole("link", { name: "phone" }).waitFor();
    assert.match(
      fs.readFileSync(path.join(folder, "my-first-aid/domain.yaml"), "utf8"),
      /standpipe: \{offers: phone\}/,
    );
    await press(page, "Check", "link");
    await see(page, "Coverage");
    await settled("check");
  },
);

inStudio(
  "a dot in the variety plot leads to a scenario with so many steps",
  "first-aid",
  null,
  async ({ page, settled }) => {
    await page.goto("/variety?task=treat_burn&setting=home&samples=100");
    await settled("variety");
    const dot = page.getByRole("link", { name: /steps at difficulty/ }).last();
    const steps = Number((await dot.getAttribute("aria-label")).match(/with (\d+)/)[1]);
    await dot.focus();
    await page.keyboard.press("Enter");
    await press(page, "Order");
    assert.equal(await page.locator(".node.step, .node.critical").count(), steps);
  },
);

inStudio(
  "a story's room is changed by pointer and keyboard, drawn anew and laid out",
  "first-aid",
  null,
  async ({ page, settled }) => {
    await page.goto("/stage?story=castle");
    await page.locator("#room-dining_hall").click();
    await page.getByLabel("Time point").fill("14");
    await page.locator("#item-kings_cup").waitFor();
    const shape = (id) => page.locator(`#item-${id} polygon`).getAttribute("points");
    const moved = (id, from) =>
      page.waitForFunction(
        ([own, points]) =>
          document.querySelector(`#item-${own} polygon`)?.getAttribute("points") !== points,
        [id, from],
      );
    const before = await shape("chair_1");
    const chair = page.locator("#item-chair_1");
    await chair.hover();
    const box = await chair.boundingBox();
    await page.mouse.down();
    await page.mouse.move(box.x + box.width / 2 + 10, box.y + box.height / 2 + 30);
    await page.mouse.up();
    await moved("chair_1", before);
    const dragged = await shape("chair_1");
    await page.keyboard.press("r");
    await moved("chair_1", dragged);
    await page.keyboard.press("f");
    await page.keyboard.press("ArrowLeft");
    await see(page, /is frozen/);
    for (let undone = 0; undone < 3; undone++) await press(page, "Undo");
    await page.locator("#undo:disabled").waitFor();
    assert.equal(await shape("chair_1"), before);
    await page.locator("#item-kings_cup").focus();
    await page.keyboard.press("Delete");
    await see(page, "is required and missing");
    assert.match(await page.locator("ol.rows li").first().innerText(), /kings cup/);
    await settled("stage");
    await page.keyboard.press("Control+z");
    await page.locator("#item-kings_cup").focus();
    await page.keyboard.press("Delete");
    await press(page, "Add kings cup");
    await page.locator("#item-kings_cup").waitFor();
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "lone.pddl", mimeType: "text/plain", buffer: Buffer.from("(define") });
    await see(page, "domain, problem and plan together");
    await page.locator("#item-kings_cup").waitFor();
    await press(page, "Draw the room");
    await page.locator("svg.board").click();
    assert.match(await page.getByLabel("Corners").inputValue(), /^[\d.]+,[\d.]+$/);
    await page.getByLabel("Corners").fill("0,0 10,0 10,4 8,7 0,7");
    await settled("stage-drawing");
    await press(page, "Use this shape");
    await see(page, "(10.0 × 7.0 m)");
    await press(page, "Show four layouts");
    await page.getByRole("button", { name: "Use option 4" }).waitFor();
    await settled("stage-options");
    await press(page, "Use option 2");
    await see(page, "laid out afresh");
    assert.equal(await page.locator(".findings").count(), 0);
  },
);

inStudio(
  "a new trainee plays with hints, and their progress shows it",
  "dispatch",
  null,
  async ({ page, settled }) => {
    await page.goto("/play?seed=1");
    await page.getByLabel("New trainee").fill("Ada <b>");
    await page.keyboard.press("Enter");
    await see(page, "No results yet");
    for (let asked = 1; asked <= 3; asked++) {
      await press(page, "Hint");
      await see(page, `hints used: ${asked}`);
    }
    const [, unit, place] = (await page.locator(".log li").last().innerText()).match(
      /Send (.*) to (.*)\./,
    );
    await press(page, "Send a unit");
    await page.getByLabel("Unit").selectOption({ label: unit });
    await page.getByLabel("Place").selectOption({ label: place });
    await press(page, "Do it");
    await page.locator(".log .right").waitFor();
    await press(page, "Domain", "link");
    await page.getByLabel("Search").waitFor();
    await page.goBack();
    await page.locator(".log .right").waitFor();
    await settled("play");
    await press(page, "Stop");
    await see(page, "1 of 7 steps done. Hints used: 3.");
    await see(page, "Results from");
    await settled("play-debrief");
    await page.getByRole("heading", { name: "Ada <b>" }).waitFor();
  },
);

const objects = Array.from(
  { length: 3000 },
  (_, number) => `  cloth_${number}: {offers: wiping, size: [0.3, 0.3, 0.1]}\n`,
).join("");
for (const [name, yaml, expected] of [
  ["empty", null, /no domain yet|cannot be read/],
  ["bare", "name: bare\n", /no templates|nothing to train|Nothing else/i],
  [
    "broken",
    FIELD.replace("offers: wiping", "offers: wipng").replace("steps: dry", "step: dry"),
    /wipng/,
  ],
  [
    "large",
    FIELD.replace("objects:\n", `objects:\n${objects}`),
    /Print the pack|clear up|How many differ|What to add|What do you do/,
  ],
]) {
  inStudio(
    `every page says something of use for a domain that is ${name}`,
    "field",
    yaml,
    async ({ page, settled }) => {
      for (const address of PAGES) {
        await page.goto(`/${address}`);
        await settled(`${name}-${address}`);
        assert.match(await page.locator("main").innerText(), expected, address);
      }
    },
  );
}
