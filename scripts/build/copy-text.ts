// The entry point of the process that puts its argument on the clipboard. It fails if that does.
import { writeText } from 'tinyclip';

await writeText(process.argv[2]!);
