import { recordCalls } from './window';

/** Clicks a button that asks for a folder, and answers: in the system's dialog in the app, or by typing in a browser. */
export async function answerWithFolder({ app, page }, button, folder) {
  if (app) await recordCalls(app, 'dialog', { showOpenDialog: { filePaths: [folder] } });
  await button.click();
  if (app) return;
  const box = page.getByRole('textbox', { name: 'Path of the folder' });
  await box.fill(folder);
  await box.press('Enter');
}
