// Written by `npm run fit`.
import type { LanguageFile } from '../language-file';
import en from './en.json';
import de from './de.json';
import es from './es.json';
import fr from './fr.json';
import it from './it.json';
import nl from './nl.json';
import pt from './pt.json';
import ru from './ru.json';

export const LANGUAGE_FILES: Record<string, LanguageFile> = { en, de, es, fr, it, nl, pt, ru };
