import { config } from 'zod';

// The content policy forbids eval, and zod looks for it as soon as a schema is declared.
config({ jitless: true });
