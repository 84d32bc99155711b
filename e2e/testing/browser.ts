import { AxeBuilder } from '@axe-core/playwright';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { findChromium, NO_CHROMIUM } from './programs.ts';
import { pressUnhurriedly } from './unhurried.ts';

/** With `hasty`, presses reach the page as fast as they are made: for tests of the guard against second taps. */
export type Device = BrowserContextOptions & { hasty?: boolean };

export const DESKTOP: Device = { viewport: { width: 1440, height: 900 } };
export const PHONE: Device = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** What Chromium itself reports while a test has the server down. */
const SERVER_DOWN = /WebSocket connection to .* failed/;

/** Somebody at a browser of their own. Everything is found as a person would: by its role and its label. */
export class Person {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  get actions(): Locator {
    return this.region('Actions');
  }

  get questions(): Locator {
    return this.region('Questions');
  }

  /** On a phone that is showing the table, the last few entries. */
  get log(): Locator {
    return this.region('Log').or(this.region('Latest'));
  }

  region(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** The first of that name: in the open dialog, if there is one. */
  button(name: string | RegExp, within?: Locator): Locator {
    const scope = within ?? this.page.locator('dialog[open], body:not(:has(dialog[open]))').last();
    return scope.getByRole('button', { name, exact: true }).first();
  }

  press(name: string | RegExp, within?: Locator): Promise<void> {
    return this.button(name, within).click();
  }

  fill(label: string, value: string | number): Promise<void> {
    return this.page.getByLabel(label, { exact: true }).fill(`${value}`);
  }

  /** Waits until the text is on the screen. */
  sees(text: string | RegExp, within: Locator = this.page.locator('.table, .page, dialog, .notice')): Promise<void> {
    return within.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async menu(item: string): Promise<void> {
    await this.press('Menu');
    await this.press(item, this.page.getByRole('navigation', { name: 'Menu' }));
    await this.dialog.waitFor();
  }

  /** Presses a button that closes the dialog, and waits until it has. */
  async finish(name: string | RegExp = 'Close'): Promise<void> {
    await this.press(name, this.dialog);
    await this.dialog.waitFor({ state: 'detached' });
  }

  /** On a phone with no GM: reads the story's pages, however many, until `next` is on the screen. */
  async readUntil(next: Locator): Promise<void> {
    const story = this.region('The story');
    for (;;) {
      await story.or(next).filter({ visible: true }).first().waitFor();
      if (!(await story.isVisible())) return;
      await this.press('Go on', story);
    }
  }

  async say(line: string): Promise<void> {
    await this.fill('Chat', line);
    await this.page.keyboard.press('Enter');
  }

  /** From the home page to a new table. Gives the invitation link. */
  async openTable(url: string, game: string, name: string): Promise<string> {
    await this.page.goto(url);
    await this.press(`New table of ${game}`);
    await this.fill('Table name', name);
    await this.finish('Open the table');
    return this.invitation();
  }

  /** As the GM: has their characters' decisions put to them. */
  async decideForOwn(): Promise<void> {
    await this.menu('Settings');
    await this.dialog.getByLabel("Ask me for my characters' decisions").click();
    await this.finish();
  }

  async invitation(): Promise<string> {
    await this.menu('Invite players');
    const link = await this.page.getByLabel('Invitation link').inputValue();
    await this.finish();
    return link;
  }

  async join(link: string, name: string): Promise<void> {
    await this.page.goto(link);
    await this.fill('Your name', name);
    await this.press('Take a seat');
    await this.actions.waitFor();
  }

  /** The three taps: action, target, roll. */
  async attack(action: string | RegExp, target: string): Promise<void> {
    await this.press(action, this.actions);
    await this.actions.getByRole('radio', { name: target }).check();
    await this.press('Roll', this.actions);
  }

  /** What axe finds wrong with the screen as it stands, in both themes. */
  async violations(): Promise<string[]> {
    const found: string[] = [];
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await this.page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      // There are no frames, so axe need not open a second page to gather their results.
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
      found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}: ${id}: ${html}`)));
    }
    return found;
  }
}

/** One test's people. `close` sends them away, and throws if any of their pages logged an error. */
export class TestBrowser {
  readonly errors: string[] = [];
  private readonly allowed = [SERVER_DOWN];
  private readonly contexts: BrowserContext[] = [];
  private readonly chromium: Browser;

  constructor(chromium: Browser) {
    this.chromium = chromium;
  }

  async person({ hasty, ...options }: Device = DESKTOP): Promise<Person> {
    const context = await this.chromium.newContext(options);
    this.contexts.push(context);
    context.setDefaultTimeout(30_000);
    if (!hasty) await pressUnhurriedly(context);
    const page = await context.newPage();
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !this.allowed.some((allowed) => allowed.test(message.text())))
        this.errors.push(`${message.text()} (${message.location().url})`);
    });
    return new Person(page);
  }

  /** Chromium logs every request that is refused or lost, also where the test means it to be. */
  allow(logged: RegExp): void {
    this.allowed.push(logged);
  }

  /** What each page shows, as text. */
  screens(): Promise<string[]> {
    const pages = this.contexts.flatMap((context) => context.pages());
    return Promise.all(pages.map((page) => page.locator('body').ariaSnapshot({ timeout: 5_000 }).catch(String)));
  }

  async close(): Promise<void> {
    await Promise.all(this.contexts.map((context) => context.close()));
    if (this.errors.length) throw new Error(`The browser logged errors:\n${this.errors.join('\n')}`);
  }
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath });
}
