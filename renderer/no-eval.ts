import { z } from 'zod';

// Zod would probe for eval as soon as a schema is made, and the page's policy reports that as a violation.
z.config({ jitless: true });
